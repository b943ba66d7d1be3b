import type { NextFunction, Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import type * as z from 'zod';
import { BadInput } from '../../study/scenario/problems.ts';
import { Refusal } from '../refusal.ts';
import { SERVER_LIMITS } from './limits.ts';

/** Another site may point its own name at 127.0.0.1, or have the user's browser send requests here. */
export function refuseStrangers(request: Request, _: Response, next: NextFunction): void {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = request.headers;
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
    throw new Refusal(403, 'Salvo answers only at 127.0.0.1 and localhost.');
  // A link from elsewhere may open the page, but only the page may use the API.
  const isOwn = site === 'none' || site === 'same-origin' || request.path === '/';
  if (origin !== `http://${host}` || !isOwn) throw new Refusal(403, 'Salvo answers only its own pages.');
  next();
}

export const securityHeaders: RequestHandler = helmet({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // A chart becomes a PNG by way of an image.
      imgSrc: ["'self'", 'data:', 'blob:'],
      // The browser itself sets these when the user types over a selection in the editor.
      styleSrcAttr: ["'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
  },
});

/** A request's body or query, which must fit `schema`. */
export function checked<Data>(schema: z.ZodType<Data>, sent: unknown): Data {
  const { data, error } = schema.safeParse(sent);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Refusal(400, `The request is malformed${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}.`);
}

/** Express's own handler would show the stack. */
export function answerFailure(error: Error & { status?: number }, _: Request, response: Response, __: unknown): void {
  const status = error instanceof BadInput ? 400 : (error.status ?? 500);
  const tooLarge = `A request may hold at most ${SERVER_LIMITS.requestBytes.toLocaleString('en')} bytes.`;
  if (response.headersSent) response.destroy();
  else response.status(status).json({ error: status === 413 ? tooLarge : error.message });
}
