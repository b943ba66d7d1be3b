import { Session } from 'node:inspector';
import { type AnyNode, type Function as FunctionNode, type Property, parseExpressionAt } from 'acorn';
import { full } from 'acorn-walk';
import { Unsupported } from '../unsupported.ts';

export type Callable = (...args: never[]) => unknown;

export interface Source {
  readonly node: FunctionNode;
  /** The variables that it mentions, `this` among them, and those that it assigns to. */
  readonly mentioned: ReadonlySet<string>;
  readonly assigned: ReadonlySet<string>;
}

const METHOD = /^(?!function\b)(?:[gs]et )?[\w$]+\(/;
const byText = new Map<string, Source>();
const byFunction = new WeakMap<Callable, Source | undefined>();

/** A built-in or bound function has none. */
export function sourceOf(fn: Callable): Source | undefined {
  if (byFunction.has(fn)) return byFunction.get(fn);
  const text = String(fn);
  const source = text.endsWith('{ [native code] }') ? undefined : (byText.get(text) ?? parse(text));
  if (source) byText.set(text, source);
  byFunction.set(fn, source);
  return source;
}

function parse(text: string): Source {
  const parsed = parseExpressionAt(METHOD.test(text) ? `{${text}}` : text, 0, { ecmaVersion: 'latest' });
  const node = (parsed.type === 'ObjectExpression' ? (parsed.properties[0] as Property).value : parsed) as AnyNode;
  return { node: node as FunctionNode, ...variablesIn(node) };
}

export function variablesIn(root: AnyNode): Omit<Source, 'node'> {
  const [mentioned, assigned] = [new Set<string>(), new Set<string>()];
  const assign = (target: AnyNode): unknown => target.type === 'Identifier' && assigned.add(target.name);
  full(root, (node) => {
    if (node.type === 'Identifier') mentioned.add(node.name);
    if (node.type === 'ThisExpression' || node.type === 'Super') mentioned.add('this');
    if (node.type === 'AssignmentExpression') assign(node.left);
    if (node.type === 'UpdateExpression') assign(node.argument);
  });
  return { mentioned, assigned };
}

type Scopes = { object: Record<string, unknown> }[];

/** Reads the variables that functions close over, which only the inspector shows. It opens no port. */
export class Closures {
  private readonly session = new Session();
  private readonly known = new Map<Callable, Scopes>();
  /** Values cross to and from the inspector through this. */
  private readonly hatch: { fn?: Callable; scopes?: Scopes } = {};
  private readonly hatchId: string;

  constructor() {
    this.session.connect();
    Object.assign(globalThis, { salvoHatch: this.hatch });
    this.hatchId = this.post('Runtime.evaluate', { expression: 'salvoHatch' }).result.objectId;
    Reflect.deleteProperty(globalThis, 'salvoHatch');
  }

  lookUp(fn: Callable, name: string): unknown {
    const scopes = this.known.get(fn) ?? this.scopesOf(fn);
    this.known.set(fn, scopes);
    const scope = scopes.find(({ object }) => name in object);
    if (!scope) throw new Unsupported(`the variable ${name}`);
    return scope.object[name];
  }

  close(): void {
    this.session.disconnect();
  }

  private scopesOf(fn: Callable): Scopes {
    const atHatch = (functionDeclaration: string, ...args: object[]) =>
      this.post('Runtime.callFunctionOn', { objectId: this.hatchId, functionDeclaration, arguments: args });
    this.hatch.fn = fn;
    const { objectId } = atHatch('function () { return this.fn; }').result;
    const { internalProperties } = this.post('Runtime.getProperties', { objectId, ownProperties: true });
    const scopes = internalProperties.find(({ name }) => name === '[[Scopes]]');
    atHatch('function (scopes) { this.scopes = scopes; }', { objectId: scopes?.value.objectId });
    return Array.from(this.hatch.scopes as Scopes);
  }

  /** A session on its own thread answers at once. */
  private post(method: string, params: object): Reply {
    let answer: { error: Error | null; reply?: object } | undefined;
    this.session.post(method, params, (error, reply) => {
      answer = { error, reply };
    });
    if (answer?.error) throw answer.error;
    return answer?.reply as Reply;
  }
}

export function withClosures<Result>(use: (closures: Closures) => Result): Result {
  const closures = new Closures();
  try {
    return use(closures);
  } finally {
    closures.close();
  }
}

interface Reply {
  result: { objectId: string };
  internalProperties: { name: string; value: { objectId: string } }[];
}
