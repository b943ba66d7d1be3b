export { specialise } from './program.ts';
export { Template } from './template.ts';
