import { loadPlugins, parseScenario } from '../../study/index.ts';

export const shelf = await loadPlugins(['test/toy.ts']);

/** A scenario of the toy game, whose answers are known. */
export const toy = (setup = {}, more = {}) =>
  parseScenario({ system: 'toy', kind: 'throws', setup, ...more }, { shelf });
