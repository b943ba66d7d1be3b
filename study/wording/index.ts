export { findName, toId } from '../../sim/names.ts';
export * from './adventure.ts';
export * from './analyses.ts';
export * from './labels.ts';
export * from './numbers.ts';
export * from './sentences.ts';
