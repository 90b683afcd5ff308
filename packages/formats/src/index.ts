export { LIMITS } from './limits.ts';
export { readNotation, writeNotation, type NotationOptions } from './notation/index.ts';
export { parseCodeMap, type CodeMap } from './words/winners.ts';
