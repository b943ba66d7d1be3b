export { specialise } from './program.ts';
export { Unsupported } from './source.ts';
export { Template } from './template.ts';
