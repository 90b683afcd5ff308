import type { BetDefinition } from '../bets/definition.ts';
import { SCORES } from '../bets/outcome.ts';
import { allBets } from '../bets/rules.ts';
import { SabotError } from '../errors.ts';
import { RANKS, WINNERS, type Rank, type Winner } from '../types.ts';
import { compileBet, type CompiledBet } from './compile.ts';
import {
  cardRefusal,
  compositionsThrough,
  removeCards,
  type CardRecord,
  type Composition,
} from './composition.ts';
import { jointWays, orderedDraws, pairWays } from './pair-ways.ts';
import { scoreWays } from './score-ways.ts';

/** The most cards that a coup takes, and so the fewest for which odds exist. */
export const MIN_CARDS_FOR_ODDS = 6;

/** What one unit on a bet is worth, commission included and before any rounding. */
export interface BetOdds {
  /** The chance of winning. */
  readonly chance: number;
  readonly push: number;
  /** The chance of each pay line, in the bet's order. */
  readonly lines: readonly number[];
  /** Expected value, pushes included. */
  readonly ev: number;
  /** Standard deviation. */
  readonly sd: number;
  /** Whether the expected value is above zero. Close cases are decided in whole numbers. */
  readonly positive: boolean;
  /** The bet depends on suits or ranks that were not recorded. */
  readonly estimate: boolean;
}

export interface Odds {
  /** Ordered six-card deals. */
  readonly combinations: Readonly<Record<Winner | 'total', bigint>>;
  /** By bet id. */
  readonly bets: Readonly<Record<string, BetOdds>>;
}

/** Adds whole numbers whose sum may pass 2^53. */
function exactSum(ways: readonly number[], entries: readonly number[]): bigint {
  let total = 0n;
  let part = 0;
  for (const entry of entries) {
    const count = ways[entry] as number;
    if (part + count > Number.MAX_SAFE_INTEGER) {
      total += BigInt(part);
      part = 0;
    }
    part += count;
  }
  return total + BigInt(part);
}

/** The expected value as an exact fraction, rounded only at the end. */
function exactValue({ lines }: CompiledBet, ways: readonly number[]): number {
  const all = exactSum(ways, [...ways.keys()]);
  let [gain, scale] = [-all, 1n];
  for (const { entries, pays } of lines) {
    const [paid, staked] = [BigInt(pays[0]), BigInt(pays[1])];
    gain = gain * staked + exactSum(ways, entries) * (paid + staked) * scale;
    scale *= staked;
  }
  const precision = 10n ** 60n;
  return Number((gain * precision) / (scale * all)) / Number(precision);
}

/** Far above the rounding error of a sum of doubles, even at the highest pay-out. */
const TOO_CLOSE_TO_CALL = 1e-9;

function priceBet(bet: CompiledBet, ways: number[], all: number, estimate: boolean): BetOdds {
  const lines: number[] = [];
  let chance = 0;
  let push = 0;
  let mean = 0;
  let square = 0;
  for (const { entries, gain } of bet.lines) {
    let count = 0;
    for (let at = 0; at < entries.length; at++) count += ways[entries[at] as number] as number;
    const share = count / all;
    lines.push(share);
    if (gain > 0) chance += share;
    else push += share;
    mean += share * gain;
    square += share * gain * gain;
  }
  const loss = 1 - chance - push;
  const close = Math.abs(mean - loss) < TOO_CLOSE_TO_CALL;
  const ev = close && !estimate ? exactValue(bet, ways) : mean - loss;
  const sd = Math.sqrt(Math.max(0, square + loss - ev * ev));
  return { chance, push, lines, ev, sd, positive: ev > 0 && !(close && estimate), estimate };
}

const [BANKER_WINS = [], PLAYER_WINS = [], TIES = []] = WINNERS.map((winner) =>
  SCORES.flatMap((score, index) => (score.winner === winner ? [index] : [])),
);

/** Exact odds of the next Punto Banco coup; by default of every bet at the standard table. */
export function computeOdds(
  composition: Composition,
  bets: readonly BetDefinition[] = allBets(),
): Odds {
  const { unseen, unsuited, unranked } = composition;
  if (unseen < MIN_CARDS_FOR_ODDS) {
    const message = `odds need at least six cards in the shoe, and it has only ${unseen} left`;
    throw new SabotError('too-few-cards', message, { left: unseen });
  }
  const scores = scoreWays(composition.byValue, unseen);
  const deals = orderedDraws(unseen, 6);
  let pairs: number[] | undefined;
  let joint: number[] | undefined;
  const priced: Record<string, BetOdds> = {};
  for (const definition of bets) {
    const bet = compileBet(definition);
    const { needs } = bet;
    const estimate = (needs.pairs && unranked > 0) || (needs.suits && unsuited > 0);
    const pairsAlone = needs.pairs && !needs.score;
    let ways = scores;
    if (pairsAlone) ways = pairs ??= pairWays(composition);
    else if (needs.pairs) ways = joint ??= jointWays(composition);
    const all = pairsAlone ? orderedDraws(unseen, 4) : deals;
    priced[definition.id] = priceBet(bet, ways, all, estimate);
  }
  const banker = exactSum(scores, BANKER_WINS);
  const player = exactSum(scores, PLAYER_WINS);
  const tie = exactSum(scores, TIES);
  return { combinations: { banker, player, tie, total: banker + player + tie }, bets: priced };
}

/** By bet id and then rank, how the expected value moves when one such card is seen. */
export type RemovalEffects = Readonly<Record<string, Readonly<Record<Rank, number | null>>>>;

/** An effect is null where no such card is left, or too few cards would remain. */
export function effectsOfRemoval(
  composition: Composition,
  bets: readonly BetDefinition[] = allBets(),
): RemovalEffects {
  const before = computeOdds(composition, bets).bets;
  const after = RANKS.map((rank) =>
    composition.unseen > MIN_CARDS_FOR_ODDS && cardRefusal(composition, rank) === null
      ? computeOdds(removeCards(composition, [rank]), bets).bets
      : null,
  );
  const effects = (id: string): Record<Rank, number | null> => {
    const changes = RANKS.map((rank, index) => {
      const [from, to] = [before[id], after[index]?.[id]];
      return [rank, from && to ? to.ev - from.ev : null];
    });
    return Object.fromEntries(changes) as Record<Rank, number | null>;
  };
  return Object.fromEntries(bets.map(({ id }) => [id, effects(id)]));
}

/** By bet id, the expected value before each coup and after the last; null below six cards. */
export function valuesThroughShoe(
  shoe: CardRecord,
  bets: readonly BetDefinition[] = allBets(),
): Record<string, (number | null)[]> {
  let last: { unseen: number; bets: Odds['bets'] } | undefined;
  const steps = compositionsThrough(shoe).map((composition) => {
    const { unseen } = composition;
    if (unseen < MIN_CARDS_FOR_ODDS) return null;
    if (last?.unseen !== unseen) last = { unseen, bets: computeOdds(composition, bets).bets };
    return last.bets;
  });
  return Object.fromEntries(bets.map(({ id }) => [id, steps.map((at) => at?.[id]?.ev ?? null)]));
}
