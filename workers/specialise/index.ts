export { specialise } from './program.ts';
export { Unsupported } from './source.ts';
