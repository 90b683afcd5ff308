import {
  cardRank,
  cardSuit,
  dealShoe,
  DECK,
  isPair,
  resolveRules,
  shuffleShoe,
  type Card,
  type DealtCoup,
  type TableRulesInput,
} from '@sabot/engine';
import { PAIR_PATTERNS, SCORES } from '@sabot/engine/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANES } from '../layout.ts';
import { procedures, seeds } from '../testing/arbitraries.ts';
import { findingsOf, runHere } from '../testing/runs.ts';
import { facesOf, FIRST_KEY, outcomeOfKey } from './cards.ts';
import { compileKernel } from './compile.ts';
import { bytesAt } from './exports.ts';
import { instantiate, writeDealing } from './runner.ts';

const FACES = facesOf(true);
const FIELDS = Object.keys({ ...SCORES[0], ...PAIR_PATTERNS[0] });
const DECK_COUNTS = Array.from({ length: 12 }, (_, index) => index + 1);
const firstShoes = fc.oneof(
  fc.nat(1000),
  fc.constantFrom(2 ** 31 - 5, 2 ** 32 - 5, Number.MAX_SAFE_INTEGER - 64),
);

/** Reads the shoes straight out of the kernel's memory. */
async function openKernel(input: TableRulesInput, seed: bigint, suited: boolean) {
  const rules = resolveRules(input);
  const kernel = await instantiate((await compileKernel())!);
  writeDealing(kernel, rules, seed, suited);
  const [cards, resolved] = [bytesAt(kernel, kernel.CARDS), bytesAt(kernel, kernel.RESOLVED)];
  const keys = new Uint16Array(
    resolved.buffer,
    resolved.byteOffset,
    (rules.decks * 13 + 1) * LANES,
  );
  const lanes = LANES;
  return {
    deal(first: number) {
      keys.fill(0);
      kernel.deal(first, LANES, 1, false);
    },
    faceAt: (lane: number, place: number) => cards[place * lanes + lane]!,
    outcomes: (lane: number) =>
      [...keys.filter((key, at) => at % LANES === lane && key >> 2 >= FIRST_KEY)]
        .map((key) => outcomeOfKey(key >> 2))
        .map((outcome) => ({
          ...SCORES[outcome % 400],
          ...PAIR_PATTERNS[Math.floor(outcome / 400)],
        })),
  };
}

function outcomeOf({ player, banker, ...score }: DealtCoup, suited: boolean) {
  const perfect = (hand: readonly Card[]) =>
    isPair(hand) && cardSuit(hand[0]!) === cardSuit(hand[1]!);
  const twins = isPair(player) && isPair(banker) && cardRank(player[0]!) === cardRank(banker[0]!);
  return {
    ...score,
    playerCardCount: player.length,
    bankerCardCount: banker.length,
    playerPair: isPair(player),
    bankerPair: isPair(banker),
    playerPerfectPair: suited && perfect(player),
    bankerPerfectPair: suited && perfect(banker),
    twinPairs: suited && twins,
  };
}

describe.each([
  ['with suits', true],
  ['by rank alone', false],
])('the kernel %s', (_, suited) => {
  test.each(DECK_COUNTS)('deals the engine’s cards and coups from %i decks', async (decks) => {
    const property = fc.asyncProperty(seeds, firstShoes, procedures(decks), async (...given) => {
      const [seed, first, procedure] = given;
      const kernel = await openKernel({ decks, procedure }, seed, suited);
      kernel.deal(first);
      for (let lane = 0; lane < LANES; lane++) {
        const options = { seed, shoe: first + lane, decks, procedure };
        const cards = shuffleShoe(options);
        const wanted = cards.map((card) => FACES[DECK.indexOf(card)]! & (suited ? 63 : 15));
        expect(cards.map((_, place) => kernel.faceAt(lane, place)).join()).toBe(wanted.join());
        const coups = dealShoe(options).coups.map((coup) => outcomeOf(coup, suited));
        expect(JSON.stringify(kernel.outcomes(lane), FIELDS)).toBe(JSON.stringify(coups, FIELDS));
      }
    });
    await fc.assert(property, { seed: decks + Number(suited) * 100, numRuns: 5 });
  });
});

test('every card has a face of its own', () => {
  expect(new Set(FACES).size).toBe(52);
});

test('every way to end a shoe gives the twin’s tally, down to a shoe of one coup', async () => {
  for (const lastCoup of ['one-more', 'finish'] as const) {
    for (let cutDepth = 0; cutDepth <= 26; cutDepth++) {
      const burn = (['by-value', 'none', 20] as const)[cutDepth % 3];
      const rules = { decks: 1, procedure: { burn, cutDepth, lastCoup } };
      const experiment = { seed: cutDepth, shoes: 203, rules };
      expect((await runHere(experiment)).tally).toEqual((await runHere(experiment, 'ts')).tally);
    }
  }
});

test('the tally is what counting the engine’s coups gives', async () => {
  const coups = Array.from({ length: 37 }, (_, shoe) => dealShoe({ seed: 9, shoe }).coups).flat();
  const count = (holds: (coup: DealtCoup) => unknown) => coups.filter(holds).length;
  const byTotal = (side: 'playerTotal' | 'bankerTotal') =>
    Array.from({ length: 10 }, (_, total) => count((coup) => coup[side] === total));
  const won = (winner: string) => count((coup) => coup.winner === winner);
  const took = (cards: number) =>
    count(({ player, banker }) => player.length + banker.length === cards);
  const result = await runHere({ seed: 9, shoes: 37 });
  expect(result).toMatchObject({
    coups: coups.length,
    wins: { banker: won('banker'), player: won('player'), tie: won('tie') },
    pairs: {
      player: count(({ player }) => isPair(player)),
      banker: count(({ banker }) => isPair(banker)),
    },
    totals: { player: byTotal('playerTotal'), banker: byTotal('bankerTotal') },
    cardCounts: { 4: took(4), 5: took(5), 6: took(6) },
  });
  expect(result.bets.banker).toBeCloseTo((0.95 * won('banker') - won('player')) / coups.length, 12);
  expect(result.bets['player-pair']).toBeCloseTo((12 * result.pairs.player) / coups.length - 1, 12);
  expect(findingsOf(await runHere({ seed: 9, shoes: 37 }, 'ts'))).toEqual(findingsOf(result));
});

describe('fairness at scale', () => {
  test('every rank is as likely in every place, and a bias of one shoe in 100 would show', async () => {
    const kernel = await openKernel({}, 5n, false);
    const [fair, biased] = [new Uint32Array(416 * 13), new Uint32Array(416 * 13)];
    const shoes = 48_000;
    for (let shoe = 0; shoe < shoes; shoe++) {
      if (shoe % LANES === 0) kernel.deal(shoe);
      const lane = shoe % LANES;
      for (let place = 0; place < 416; place++) {
        fair[place * 13 + kernel.faceAt(lane, place)]!++;
        biased[place * 13 + (shoe % 100 === 0 ? place >> 5 : kernel.faceAt(lane, place))]!++;
      }
    }
    const deviations = (counts: Uint32Array) => {
      const chiSquare = [...counts].reduce(
        (sum, n) => sum + (n - shoes / 13) ** 2 / (shoes / 13),
        0,
      );
      return Math.abs(chiSquare - 416 * 12) / Math.sqrt(2 * 416 * 12);
    };
    expect(deviations(fair)).toBeLessThan(4);
    expect(deviations(biased)).toBeGreaterThan(20);
  });

  test('80 million coups give the published chances, and 81.28 coups a shoe', async () => {
    const { coups, shoes, wins, pairs } = await runHere({ seed: 1, shoes: 1_000_000 });
    const deviations = (count: number, chance: number) =>
      Math.abs(count - coups * chance) / Math.sqrt(coups * chance * (1 - chance));
    expect(deviations(wins.banker, 0.458597)).toBeLessThan(4);
    expect(deviations(wins.player, 0.446247)).toBeLessThan(4);
    expect(deviations(wins.tie, 0.095156)).toBeLessThan(4);
    expect(deviations(pairs.banker, 31 / 415)).toBeLessThan(4);
    expect(deviations(pairs.player, 31 / 415)).toBeLessThan(4);
    expect(coups / shoes).toBeCloseTo(81.28, 2);
  });
});
