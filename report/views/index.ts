// Whole answers, as pure functions of plain data. Their style is in ../styles/index.css.

export * from './first.tsx';
