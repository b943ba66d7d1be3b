export * from './labels.ts';
export * from './numbers.ts';
export * from './sentences.ts';
