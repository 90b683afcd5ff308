import { ANY_SCORE, NO_PAIRS } from '../bets/definition.ts';
import { isDealable, PAIR_PATTERNS, SCORES, type Outcome } from '../bets/outcome.ts';
import { sum } from '../money.ts';
import { fullShoe } from '../odds/composition.ts';
import { pairWays } from '../odds/pair-ways.ts';
import { scoreWays } from '../odds/score-ways.ts';
import { bump, FACT_TABLE_NAMES, FACT_TABLES, noFacts, type FactCounts } from './tables.ts';

type Kind = 'score' | 'pairs';

/** The outcomes that differ in one kind of fact, each with its place in that kind's ways. */
export function outcomesOf(kind: Kind): { outcome: Outcome; index: number }[] {
  if (kind === 'pairs')
    return PAIR_PATTERNS.map((pairs, index) => ({ outcome: { ...ANY_SCORE, ...pairs }, index }));
  return SCORES.flatMap((score, index) =>
    isDealable(score) ? [{ outcome: { ...score, ...NO_PAIRS }, index }] : [],
  );
}

const CHANCES = new Map<number, FactCounts>();

/** The chance of each cell of each table, off the top of a shoe. */
export function cellChances(decks: number): FactCounts {
  const cached = CHANCES.get(decks);
  if (cached) return cached;
  const shoe = fullShoe(decks);
  const ways = { score: scoreWays(shoe.byValue, shoe.unseen), pairs: pairWays(shoe) };
  const chances = noFacts();
  for (const name of FACT_TABLE_NAMES) {
    const { about, cell } = FACT_TABLES[name];
    const all = sum(ways[about]);
    for (const { outcome, index } of outcomesOf(about)) {
      bump(chances[name], cell(outcome), (ways[about][index] as number) / all);
    }
  }
  CHANCES.set(decks, chances);
  return chances;
}

/** The chance that Banker wins a coup that is not tied. */
export function bankerShare(decks: number): number {
  const [banker = 0, player = 0] = cellChances(decks).wins;
  return banker / (banker + player);
}

/** The mean number of streaks of `length` or more in `n` decisions, for a side with chance `p`. */
export function streaksAtLeast(length: number, n: number, p: number): number {
  return length > n ? 0 : p ** length * (1 + (n - length) * (1 - p));
}

/** The mean number of chops with `changes` or more changes in `n` decisions. */
export function chopsAtLeast(changes: number, n: number, p: number): number {
  if (changes >= n) return 0;
  const from = (first: number): number => {
    const alternating =
      first ** Math.ceil((changes + 1) / 2) * (1 - first) ** Math.floor((changes + 1) / 2);
    return alternating * (1 + (n - changes - 1) * first);
  };
  return from(p) + from(1 - p);
}

/** Indexed by the number of decisions up to `most`: the chance of a streak of `length` or more. */
export function dragonChances(length: number, most: number, p: number): Float64Array {
  const chances = new Float64Array(most + 1);
  // With no such streak so far, the chance that each side won the latest decision.
  const banker = new Float64Array(most + 1).fill(1, 0, 1);
  const player = banker.slice();
  const [bankerStreak, playerStreak] = [p ** length, (1 - p) ** length];
  for (let n = 1; n <= most; n++) {
    const before = chances[n - 1] as number;
    const byBanker = n < length ? 0 : bankerStreak * (player[n - length] as number);
    const byPlayer = n < length ? 0 : playerStreak * (banker[n - length] as number);
    banker[n] = Math.max(0, p * (1 - before) - byBanker);
    player[n] = Math.max(0, (1 - p) * (1 - before) - byPlayer);
    chances[n] = Math.min(1, before + byBanker + byPlayer);
  }
  return chances;
}
