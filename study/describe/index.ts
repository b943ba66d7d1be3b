export { type Example, listExamples } from './examples.ts';
export * from './game.ts';
export { editorSchema, type JsonSchema } from './json-schema.ts';
export type { KeyRow } from './keys.ts';
