/** The book's bolt-ons (pp. 116-118). In a model, a set of them has a bit for each. */
export const DEVICES = [
  'asphyxiator',
  'burner',
  'datadrac',
  'fairy-duster',
  'hailmary',
  'hyperbaric-emitter',
  'inertial-sequencers',
  'kinetic-exciter',
  'kinetic-trougher',
  'peacefist',
  'proton-dampener',
  'proton-pathwayer',
  'recursive-flagger',
  'scorpion-rider',
  'sparkler',
  'synchron-charger',
  'tractor-beam',
  'translight-spiker',
  'whomper',
  'zoomer',
] as const;
export type Device = (typeof DEVICES)[number];

export const BIT = Object.fromEntries(DEVICES.map((device, at) => [device, 1 << at])) as Record<Device, number>;

export function bitsOf(devices: readonly Device[]): number {
  return devices.reduce((bits, device) => bits | BIT[device], 0);
}
