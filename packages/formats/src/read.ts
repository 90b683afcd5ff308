import { resultsOf, SabotError, shoeProblems, type SavedShoe } from '@sabot/engine';
import { checkLimit } from './limits.ts';
import { startReading, type FoundShoe, type Reading } from './reading.ts';
import { unsupported } from './refusals.ts';
import { parseSabot, readSabot } from './sabot/read.ts';
import { cleanText } from './sources/clean.ts';
import { decodeText } from './sources/encoding.ts';
import { looksLikeJson } from './sources/json-tree.ts';
import { readJson } from './sources/json.ts';
import { readText } from './sources/text.ts';
import { readXlsx } from './sources/xlsx.ts';
import type { Duplicate, FileProblem, ReadFormat, ReadOptions, ShoeFile } from './types.ts';

/** The share of the progress bar that reading takes; checking the coups takes the rest. */
const READING = 0.8;
/** Shorter shoes are too often alike by chance. */
const SHORTEST_DUPLICATE = 12;

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function throttled(onProgress: ReadOptions['onProgress']): (fraction: number) => void {
  let next = 0;
  return (fraction) => {
    if (fraction < next) return;
    next = fraction === 1 ? Infinity : Math.min(1, fraction + 0.01);
    onProgress?.(fraction);
  };
}

function readAnyText(source: string, start: () => Reading): [Reading, ReadFormat] {
  const text = cleanText(source);
  if (!looksLikeJson(text)) return readText(text, start);
  const reading = start();
  const sabot = parseSabot(text);
  if (sabot) readSabot(sabot, reading);
  else readJson(text, reading);
  return [reading, sabot ? 'sabot' : 'json'];
}

function readAny(
  input: Uint8Array | string,
  label: string | undefined,
  start: () => Reading,
): [Reading, ReadFormat, string | null] {
  if (typeof input === 'string') return [...readAnyText(input, start), null];
  if (startsWith(input, 0xd0, 0xcf, 0x11, 0xe0)) throw unsupported('xls');
  if (startsWith(input, 0x1f, 0x8b)) throw unsupported('gzip');
  if (startsWith(input, 0x50, 0x4b, 0x03, 0x04)) {
    const reading = start();
    readXlsx(input, reading);
    return [reading, 'xlsx', null];
  }
  const { text, encoding } = decodeText(input, label);
  return [...readAnyText(text, start), encoding];
}

function findProblems(
  shoes: readonly FoundShoe[],
  report: (fraction: number) => void,
): FileProblem[] {
  return shoes.flatMap(({ record, lines }, index) => {
    report(READING + ((1 - READING) * index) / shoes.length);
    return shoeProblems(record).map(({ coup, code, details, message }) => ({
      shoe: index + 1,
      coup: coup + 1,
      ...(lines && { line: lines[coup] }),
      code,
      details,
      message,
    }));
  });
}

function findDuplicates(shoes: readonly FoundShoe[]): Duplicate[] {
  const firsts = new Map<string, number>();
  return shoes.flatMap(({ record }, index) => {
    if (record.coups.length < SHORTEST_DUPLICATE) return [];
    const results = resultsOf(record);
    const sameAs = firsts.get(results);
    if (sameAs === undefined) firsts.set(results, index + 1);
    return sameAs === undefined ? [] : [{ shoe: index + 1, sameAs }];
  });
}

function noCoups(): SabotError {
  return new SabotError(
    'no-coups',
    'no coups were found: a file needs winners such as B, P and T, or both totals, or both hands',
  );
}

/**
 * Reads shoes from text, CSV, TSV, xlsx, JSON, JSON Lines or `.sabot`, telling the format and
 * encoding by content. It reads the whole file or throws a `SabotError`. It does not yield, so a
 * page calls it in a worker.
 */
export function readShoes(input: Uint8Array | string, options: ReadOptions = {}): ShoeFile {
  checkLimit('bytes', input.length);
  const report = throttled(options.onProgress);
  const start = (): Reading => startReading(options, (fraction) => report(fraction * READING));
  const [reading, format, encoding] = readAny(input, options.encoding, start);
  if (reading.shoes.length === 0 && format !== 'sabot') throw noCoups();
  const problems = findProblems(reading.shoes, report);
  const shoes = reading.shoes.map(({ lines, id, ...found }, index): SavedShoe => ({
    id: id ?? options.newId?.() ?? String(index + 1),
    source: 'imported',
    table: '',
    tags: [],
    notes: '',
    ...found,
  }));
  report(1);
  return {
    format,
    encoding,
    shoes,
    coups: shoes.reduce((sum, { record }) => sum + record.coups.length, 0),
    problems,
    skipped: reading.skipped,
    warnings: reading.warnings,
    duplicates: findDuplicates(shoes),
    columns: reading.columns,
  };
}
