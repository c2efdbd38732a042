/** The Spanish catalogue, for both Spain and Latin America. */
export * from './classroom.ts';
export * from './daily.ts';
export * from './editor.ts';
export * from './frame.ts';
export { decimal, formatNumber as number, percent } from './grammar.ts';
export * from './match.ts';
export * from './menu.ts';
export * from './modes.ts';
export * from './plain.ts';
export { problem } from './problems.ts';
export * from './quest.ts';
export { reader } from './reader.ts';
export * from './review.ts';
export * from './round.ts';
export * from './settings.ts';
export * from './sprint.ts';
export * from './statistics.ts';
