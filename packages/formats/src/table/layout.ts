import type { Place } from '../refusals.ts';
import type { ColumnRole, ReadOptions } from '../types.ts';
import { looksLikeDate } from '../words/dates.ts';
import { readInteger, readTotal, ResultReader } from './cells.ts';
import { findWinners, hasBothSides, nameSides, type Roles } from './outcome.ts';
import { Column, fits, type Row } from './profile.ts';

/** How a table holds its coups. */
export interface Layout {
  /**
   * `'coup'`: a row a coup. `'runs'`: a row a run such as B3. `'shoe'`: a row a shoe, in one cell
   * or a cell a coup. `'columns'`: a column a shoe.
   */
  readonly shape: 'coup' | 'runs' | 'shoe' | 'columns';
  readonly columns: readonly Column[];
  readonly roles: Roles;
  /** Every column that holds results. */
  readonly winners: readonly Column[];
  readonly results: ResultReader;
}

function assignByName(columns: readonly Column[], roles: Roles, results: ResultReader): void {
  const given = new Set(roles.values());
  // Of "id" and "hand", the one that counts coups wins; otherwise the leftmost does.
  const ordered = columns.toSorted((first, second) => coupRank(second) - coupRank(first));
  for (const column of ordered) {
    if (given.has(column)) continue;
    const role = column.hint.roles.find((choice) => fits(column, choice, results));
    if (role !== undefined && role !== 'winner' && !roles.has(role)) roles.set(role, column);
  }
  settleMarks(roles);
  // Some programs count a hand's cards from 0.
  for (const side of ['player', 'banker'] as const) {
    const zeroth = columns.find(
      ({ hint }) => hint.ordinal === 0 && hint.roles[0] === `${side}Cards`,
    );
    const [first, second] = [roles.get(`${side}Card1`), roles.get(`${side}Card2`)];
    if (!zeroth || !first || roles.has(`${side}Card3`)) continue;
    for (const [role, column] of roles) if (column === zeroth) roles.delete(role);
    roles.set(`${side}Card1`, zeroth).set(`${side}Card2`, first);
    if (second) roles.set(`${side}Card3`, second);
  }
}

function coupRank(column: Column): number {
  if (!column.hint.roles.includes('coup')) return 0;
  const restarts = column.distinct.length < column.values.length;
  return (column.counting > 0.5 ? 2 : 0) + (restarts ? 1 : 0);
}

/** Under "Player" and "Banker", a 1 may be a tick or a total: the two columns tell together. */
function settleMarks(roles: Roles): void {
  const totalBeside = roles.has('playerTotal') || roles.has('bankerTotal');
  for (const side of ['player', 'banker'] as const) {
    const column = roles.get(`${side}Win`);
    if (!column || !totalBeside || roles.has(`${side}Total`)) continue;
    roles.delete(`${side}Win`);
    if (column.mostly((value) => readTotal(value) !== null)) roles.set(`${side}Total`, column);
  }
  if (roles.has('playerWin') && roles.has('bankerWin')) return;
  for (const role of ['playerWin', 'bankerWin', 'tieWin'] as const) roles.delete(role);
}

/** A shoe's number stays for many rows and then moves on by one. */
function numbersShoes(column: Column): boolean {
  const runs = column.values.filter((value, index) => value !== column.values[index - 1]);
  const numbers = runs.map((value) => readInteger(value.replace(/^\D{1,8}/, '')) ?? NaN);
  const step = (numbers[1] ?? NaN) - (numbers[0] ?? NaN);
  const steady = numbers.every((number, index) => number === (numbers[0] ?? 0) + index * step);
  return Math.abs(step) === 1 && steady && column.cells.length >= 2 * runs.length;
}

function assignByContent(free: readonly Column[], roles: Roles): void {
  const tests: readonly (readonly [ColumnRole, (column: Column) => boolean])[] = [
    ['date', (column) => column.mostly(looksLikeDate)],
    ['shoe', (column) => !roles.has('session') && numbersShoes(column)],
    ['coup', (column) => column.counting > 0.6],
  ];
  for (const column of free) {
    const [role] = tests.find(([name, test]) => !roles.has(name) && test(column)) ?? [];
    if (role !== undefined) roles.set(role, column);
  }
}

function shapeOf(winners: readonly Column[], roles: Roles, results: ResultReader): Layout['shape'] {
  const [column, another] = winners;
  if (column === undefined) return 'coup';
  if (another !== undefined) {
    const byShoe = winners.every(({ hint }) => hint.roles.includes('shoe'));
    const counter = roles.get('coup');
    const byCoup = counter?.hint.roles.includes('cards') === true && !roles.has('shoe');
    return byShoe || byCoup ? 'columns' : 'shoe';
  }
  if (hasBothSides(roles)) return 'coup';
  const isRun = (value: string): boolean => /^\p{L}+\d+$/u.test(value);
  // Runs alternate. Where one winner follows itself, the 8 of "B8" is its total.
  const letters = column.values.map((value) => results.sequence(value)?.coups[0]?.winner);
  const alternates = letters.every((letter, index) => letter !== letters[index - 1]);
  if (column.mostly(isRun)) return alternates ? 'runs' : 'coup';
  const long = (value: string): boolean => !results.result(value) && !!results.sequence(value);
  return column.share(long) >= 0.3 ? 'shoe' : 'coup';
}

/** Works out what each column holds from its name and content. Null if no coups are there. */
export function inferLayout(
  names: readonly string[],
  body: readonly Row[],
  options: ReadOptions,
  place: (column: Column) => Place,
): Layout | null {
  const width = body.reduce((widest, row) => Math.max(widest, row.cells.length), names.length);
  const columns = Array.from(
    { length: width },
    (_, index) => new Column(index, names[index] ?? '', body),
  );
  const roles: Roles = new Map();
  for (const [role, number] of Object.entries(options.columns ?? {})) {
    const column = columns[number - 1];
    if (column === undefined) return null;
    roles.set(role as ColumnRole, column);
  }
  const plain = new ResultReader();
  const free = (): Column[] => {
    const taken = new Set(roles.values());
    return columns.filter((column) => !taken.has(column) && !column.hint.aside);
  };
  assignByName(columns, roles, plain);
  assignByContent(
    free().filter((column) => column.hint.roles.length === 0),
    roles,
  );
  const { winners, results } = findWinners(free(), roles, options, place);
  if (winners[0]) roles.set('winner', winners[0]);
  const rest = free().filter((column) => column.values.length > 0 && !column.hint.roles.length);
  const shape = shapeOf(winners, roles, results);
  if (shape === 'coup') nameSides(rest, roles, results, place);
  if (winners.length === 0 && !hasBothSides(roles)) return null;
  return { shape, columns, roles, winners, results };
}
