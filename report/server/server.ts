import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import express from 'express';
import { BadInput, type Shelf, Workers } from '../../study/index.ts';
import { installed } from '../../study/install.ts';
import { Refusal } from '../refusal.ts';
import { answerRoutes } from './answers.ts';
import { gameRoutes } from './games.ts';
import { answerFailure, refuseStrangers, securityHeaders } from './guard.ts';
import { SERVER_LIMITS } from './limits.ts';
import { runRoutes } from './runs.ts';
import { scenarioRoutes } from './scenarios.ts';
import { Turns } from './turns.ts';

const FIRST_PORT = 7258;
const PORTS_TRIED = 100;

export interface ServeOptions {
  /** By default the first free one from 7258 on; 0 is any. */
  readonly port?: number;
  /** The only folders that are read and written. */
  readonly scenarios: string;
  readonly results: string;
  readonly shelf: Shelf;
  /** Threads; one a core by default. */
  readonly workers?: number;
}

export interface Dashboard {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the dashboard on 127.0.0.1. Rejects with `BadInput` if the port that was asked for is taken. */
export async function serve(options: ServeOptions): Promise<Dashboard> {
  const { shelf } = options;
  const [scenarios, results] = [resolve(options.scenarios), resolve(options.results)];
  const pool = new Workers(options.workers);
  const app = express()
    .use(securityHeaders, refuseStrangers, express.json({ limit: SERVER_LIMITS.requestBytes }))
    .use('/api/games', gameRoutes(shelf))
    .use('/api/scenarios', scenarioRoutes(scenarios))
    .use('/api/runs', runRoutes(results))
    .use('/api/answers', answerRoutes({ shelf, scenarios, results, turns: new Turns(pool) }))
    .use(express.static(installed('dist', 'web')))
    .use(() => {
      throw new Refusal(404, 'There is nothing at this address.');
    })
    .use(answerFailure);

  const server = await listen(createServer(app), options.port);
  await pool.start();
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address}:${port}/`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
      await pool.close();
    },
  };
}

async function listen(server: Server, asked: number | undefined): Promise<Server> {
  for (let port = asked ?? FIRST_PORT; ; port++) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return server;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (asked !== undefined || port >= FIRST_PORT + PORTS_TRIED)
        throw new BadInput(`port ${port} is in use; choose another with --port`);
    }
  }
}
