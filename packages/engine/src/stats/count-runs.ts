import type { Coup } from '../record.ts';
import { DERIVED_ROADS, derivedColour, LOOK_BACK, type Colour } from '../roads/derived.ts';
import { bump } from './tables.ts';

/** Lengths from this one up share the last bin. */
export const LONGEST_BIN = 12;

/** A shoe's decisions as runs, ties left out. Banker is side 0 and Player side 1. */
export interface Runs {
  readonly firstSide: number;
  readonly lengths: readonly number[];
  readonly longest: number;
  readonly longestSide: number;
  /** The coup at which the first of the longest runs began. */
  readonly longestStart: number;
}

export function runsOf(coups: readonly Pick<Coup, 'winner'>[]): Runs {
  const lengths: number[] = [];
  const runs = { firstSide: 0, lengths, longest: 0, longestSide: 0, longestStart: 0 };
  let current = -1;
  let length = 0;
  let start = 0;
  for (let coup = 0; coup < coups.length; coup++) {
    const { winner } = coups[coup] as Coup;
    if (winner === 'tie') continue;
    const side = winner === 'banker' ? 0 : 1;
    if (side !== current) {
      if (current < 0) runs.firstSide = side;
      else lengths.push(length);
      current = side;
      length = 0;
      start = coup;
    }
    if (++length <= runs.longest) continue;
    runs.longest = length;
    runs.longestSide = side;
    runs.longestStart = start;
  }
  if (length > 0) lengths.push(length);
  return runs;
}

/** Visits the length of each chop: the number of times in a row that the winner changed. */
export function eachChop({ lengths }: Runs, visit: (changes: number) => void): void {
  let changes = 0;
  for (let run = 1; run < lengths.length; run++) {
    changes++;
    if (lengths[run] === 1 && run < lengths.length - 1) continue;
    visit(changes);
    changes = 0;
  }
}

/** `'streak'` backs the last winner. A derived road backs the side that would repeat its colour. */
export const FOLLOWED = ['streak', ...DERIVED_ROADS] as const;

export interface RunCounts {
  /** By length, from 1. */
  readonly bankerStreaks: Float64Array;
  readonly playerStreaks: Float64Array;
  readonly chops: Float64Array;
  /** Shoes, by their longest streak. */
  readonly dragons: Float64Array;
  /** For each of `FOLLOWED`: Banker bets lost and won, then Player bets lost and won. */
  readonly followed: Float64Array;
  /** The runs, and their mean and variance given each shoe's wins. */
  readonly runsTest: Float64Array;
}

export function noRuns(): RunCounts {
  return {
    bankerStreaks: new Float64Array(LONGEST_BIN),
    playerStreaks: new Float64Array(LONGEST_BIN),
    chops: new Float64Array(LONGEST_BIN),
    dragons: new Float64Array(LONGEST_BIN),
    followed: new Float64Array(FOLLOWED.length * 4),
    runsTest: new Float64Array(3),
  };
}

function bin(length: number): number {
  return Math.min(length, LONGEST_BIN) - 1;
}

/** Counts the bets made during a run of `side`: the won ones backed it, the lost ones the other. */
function countBets(
  followed: Float64Array,
  method: number,
  side: number,
  won: number,
  lost: number,
): void {
  bump(followed, method * 4 + side * 2 + 1, won);
  bump(followed, method * 4 + (1 - side) * 2, lost);
}

/**
 * The two sides always give opposite colours, so a bet wins just when the colour repeats. After a
 * run's first mark all are red, but for one blue at the depth where the compared run ended; so the
 * changes of colour can be counted without a visit to each mark.
 */
function followRoad(
  followed: Float64Array,
  method: number,
  lookBack: number,
  { lengths, firstSide }: Runs,
): void {
  let last: Colour | null = null;
  for (let run = lookBack; run < lengths.length; run++) {
    const length = lengths[run] as number;
    const blueAt = lengths[run - lookBack] as number;
    const first = derivedColour(lookBack, lengths, run, 0);
    let bets = last === null ? 0 : 1;
    let lost = last === null || first === last ? 0 : 1;
    last = first;
    if (length > 1) {
      // The road's first run has no first mark, and so no bet on its second.
      bets += first === null ? length - 2 : length - 1;
      if (first === (blueAt === 1 ? 'red' : 'blue')) lost++;
      if (blueAt > 1 && blueAt < length) lost++;
      if (blueAt < length - 1) lost++;
      last = blueAt === length - 1 ? 'blue' : 'red';
    }
    countBets(followed, method, (firstSide + run) & 1, bets - lost, lost);
  }
}

/** Adds a shoe's runs, and gives its number of decisions. */
export function countRuns(counts: RunCounts, runs: Runs): number {
  const { lengths, firstSide, longest } = runs;
  if (longest === 0) return 0;
  let banker = 0;
  let decisions = 0;
  for (let run = 0; run < lengths.length; run++) {
    const length = lengths[run] as number;
    const side = (firstSide + run) & 1;
    bump(side === 0 ? counts.bankerStreaks : counts.playerStreaks, bin(length));
    countBets(counts.followed, 0, side, length - 1, run > 0 ? 1 : 0);
    if (side === 0) banker += length;
    decisions += length;
  }
  eachChop(runs, (changes) => bump(counts.chops, bin(changes)));
  bump(counts.dragons, bin(longest));
  DERIVED_ROADS.forEach((road, at) => followRoad(counts.followed, at + 1, LOOK_BACK[road], runs));
  const mean = 1 + (2 * banker * (decisions - banker)) / decisions;
  bump(counts.runsTest, 0, lengths.length);
  bump(counts.runsTest, 1, mean);
  if (mean > 1) bump(counts.runsTest, 2, ((mean - 1) * (mean - 2)) / (decisions - 1));
  return decisions;
}
