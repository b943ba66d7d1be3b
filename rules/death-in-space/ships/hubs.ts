import { defineCatalogue } from '../../shared/catalogue.ts';
import { entry, list, whole } from '../../shared/keys.ts';

const page = 'p. 120';

function hub(engine: string, output: number, crew: number, modules: string) {
  return { engine, output, crew, modules: modules.split(' ') };
}

const SPACECRAFT = {
  scavenger: hub('chemical-engine', 3, 5, 'shotgun-harpoon workshop cargo-cluster'),
  smuggler: hub('chemical-engine', 3, 2, 'hidden-module storage escape-pods'),
  explorer: hub('chemical-engine', 4, 6, 'named-ai cryopods cargo-bay'),
  salvager: hub('chemical-engine', 3, 4, 'modified-asteroid-drill scanners'),
  trucker: hub(
    'chemical-engine',
    5,
    1,
    'cargo-cluster fuel-tanks galactic-navigation-system deep-space-communication-dish',
  ),
  marshal: hub('diamagnetic-fusion-reactor', 6, 6, 'brig meeting-room interrogation-room named-ai medical-bay'),
};

const STATIONS = {
  'shuttle-hub': hub('industrial-generator', 3, 1, 'passenger-quarters merchant-deck'),
  'black-market': hub('photovoltaic-solar-panels', 6, 5, 'hidden-module vault merchant-deck surveillance-system'),
  'moon-lab': hub('adiabatic-dynamo', 6, 6, 'workshop science-lab hazard-chamber'),
  'marshal-satellite': hub('industrial-generator', 4, 4, 'brig surveillance-system deep-space-communication-dish'),
  'small-port': hub('adiabatic-dynamo', 6, 8, 'cargo-bay repair-bay'),
  'asteroid-bar': hub('industrial-generator', 2, 3, 'bar automaton-caretaker'),
};

export const HUBS = defineCatalogue({
  key: 'hubs',
  noun: 'hub',
  about: 'Non-player spacecraft and stations, without their frames.',
  keys: {
    engine: entry('Its power system', 'engines', { page, primary: true }),
    output: whole('Its output power', { page }),
    modules: list('Its modules', entry('A module', 'modules'), { page, primary: true }),
    crew: whole('How many are aboard', { min: 1, max: 100, page }),
  },
  entries: { ...SPACECRAFT, ...STATIONS },
  groups: { all: Object.keys(SPACECRAFT), stations: Object.keys(STATIONS) },
});
