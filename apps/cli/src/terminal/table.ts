import { stripVTControlCharacters } from 'node:util';
import { colours } from './output.ts';

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

function widthOf(cell: string): number {
  return stripVTControlCharacters(cell).replace(WIDE, '  ').length;
}

/** Lines up rows under their headings. Columns are set to the right unless listed in `left`. */
export function table(
  headings: readonly string[] | null,
  rows: readonly (readonly string[])[],
  left: readonly number[] = [0],
): string {
  const all = headings ? [headings.map((name) => name && colours.bold(name)), ...rows] : rows;
  const widths: number[] = [];
  for (const row of all) {
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, widthOf(cell))));
  }
  const pad = (cell: string, index: number): string => {
    const space = ' '.repeat((widths[index] ?? 0) - widthOf(cell));
    return left.includes(index) ? cell + space : space + cell;
  };
  return all.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** A block under its heading. */
export function section(heading: string, ...lines: readonly string[]): string {
  return [colours.bold(heading), ...lines.filter(Boolean)].join('\n');
}
