import { Router } from 'express';
import { isNode, parseDocument } from 'yaml';
import {
  describeGame,
  type Example,
  type GameDescription,
  listExamples,
  loadScenario,
  type Shelf,
} from '../../study/index.ts';
import { kindsOf } from '../../study/scenario/schema.ts';
import { Refusal } from '../refusal.ts';
import { asText, YAML_OPTIONS } from './yaml.ts';

export interface GameHeading extends Pick<GameDescription, 'system' | 'name' | 'credit'> {
  readonly kinds: readonly string[];
}

export interface OpenedGame extends GameDescription {
  readonly examples: readonly Omit<Example, 'file'>[];
}

const NAMES_A_FILE = /\.(ya?ml|json|[ct]sv)"/i;

export function gameRoutes(shelf: Shelf): Router {
  const opened = new Map<string, Promise<OpenedGame>>();
  const open = async (system: string): Promise<OpenedGame> => {
    const examples = listExamples().filter((example) => example.system === system);
    return { ...(await describeGame(shelf, system)), examples: await Promise.all(examples.map(selfContained)) };
  };
  const headingOf = async (system: string): Promise<GameHeading> => {
    const game = await shelf.game(system);
    return { system, name: game.name, credit: game.credit, kinds: kindsOf(game) };
  };

  return Router()
    .get('/', async (_, response) => {
      response.json(await Promise.all(shelf.systems.map(headingOf)));
    })
    .get('/:system', async ({ params: { system } }, response) => {
      if (!shelf.systems.includes(system)) throw new Refusal(404, `There is no game "${system}" here.`);
      if (!opened.has(system)) opened.set(system, open(system));
      response.json(await opened.get(system));
    });
}

/** With what other files hold in place of their names, so that a copy works wherever it is saved. */
async function selfContained({ file, ...example }: Example): Promise<Omit<Example, 'file'>> {
  const document = parseDocument(example.text, YAML_OPTIONS);
  const refers = (node: unknown): boolean => NAMES_A_FILE.test(JSON.stringify(isNode(node) ? node.toJS(document) : ''));
  if (!refers(document.contents)) return example;
  const hasIncludes = document.delete('include');
  for (const [key, value] of Object.entries((await loadScenario(file)).standalone())) {
    const isLaidOver = hasIncludes && (key === 'rules' || key === 'effects' || !document.has(key));
    if (isLaidOver || refers(document.get(key, true))) document.set(key, document.createNode(asText(value)));
  }
  return { ...example, text: document.toString({ lineWidth: 0 }) };
}
