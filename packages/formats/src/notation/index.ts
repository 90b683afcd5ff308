export { readNotation, type NotationOptions } from './read.ts';
export { writeNotation } from './write.ts';
