/*
 * The engine's exact counts of deals, for two compositions at once: every number here is a vector
 * of two doubles. All are whole and below 2^53, so nothing rounds.
 */

import { TEN_RANKS } from '../src/layout';
import { BANKER_STANDS } from './resolve';

export const SCORES = 400;
export const PATTERNS = 13;
/** The unseen cards by face. */
export const UNSEEN = memory.data(64 * 16, 16);
/** Ordered six-card deals by score, then ordered four-card starts by pair pattern. */
export const WAYS = memory.data((SCORES + PATTERNS) * 16, 16);

// A pool is cards by value, then two-card hands by total, then four-card starts by both totals.
const HANDS = 10;
const STARTS = 20;
const WHOLE = memory.data(120 * 16, 16);
const LESS_ONE = memory.data(120 * 16, 16);
const LESS_TWO = memory.data(120 * 16, 16);
const SCRATCH = memory.data(100 * 16, 16);
/** Twice the cards by value, written three times so that sums and differences need no modulo. */
const DOUBLED = memory.data(30 * 16, 16);
/** Six-card coups by both sums before the modulo, 16 to a row. */
const SIX_CARDS = memory.data(256 * 16, 16);
const HIGHEST_STAND = 7;

let playerStands = 0;
let bankerStandsAlone = 0;
/** Totals from here on never draw. */
let drawsBelow = 0;

export function setWays(player: i32, bankerAlone: i32): void {
  playerStands = player;
  bankerStandsAlone = bankerAlone;
  drawsBelow = player;
  for (let third = 0; third < 10; third++) drawsBelow = max(drawsBelow, bankerStands(third));
}

function bankerStands(third: i32): i32 {
  return load<u8>(third, BANKER_STANDS);
}

export function get(table: usize, index: i32): v128 {
  return v128.load(table + <usize>index * 16);
}

function set(table: usize, index: i32, value: v128): void {
  v128.store(table + <usize>index * 16, value);
}

function add(table: usize, index: i32, value: v128): void {
  set(table, index, f64x2.add(get(table, index), value));
}

function twice(value: v128): v128 {
  return f64x2.add(value, value);
}

export function less(value: v128, amount: f64): v128 {
  return f64x2.sub(value, f64x2.splat(amount));
}

/** The ordered ways to draw two. */
export function two(cards: v128): v128 {
  return f64x2.mul(cards, less(cards, 1));
}

function modTen(sum: i32): i32 {
  return select(sum - 10, sum, sum >= 10);
}

function rankCount(rank: i32): v128 {
  const spadesHearts = f64x2.add(get(UNSEEN, rank), get(UNSEEN, rank + 16));
  return f64x2.add(spadesHearts, f64x2.add(get(UNSEEN, rank + 32), get(UNSEEN, rank + 48)));
}

/** The cards that make `total` with one of `value`, once that one is out. */
function partners(pool: usize, total: i32, value: i32): v128 {
  return less(get(pool, modTen(total + 10 - value)), f64(modTen(value * 2) === total));
}

function fillWhole(): void {
  memory.fill(WHOLE, 0, STARTS * 16);
  for (let rank = 0; rank < 13; rank++) {
    const value = max(0, rank + 1 - TEN_RANKS);
    add(WHOLE, value, rankCount(rank));
  }
  for (let total = 0; total < 10; total++) {
    for (let value = 0; value < 10; value++) {
      set(SCRATCH, total * 10 + value, partners(WHOLE, total, value));
      add(WHOLE, HANDS + total, f64x2.mul(get(WHOLE, value), get(SCRATCH, total * 10 + value)));
    }
  }
  for (let a = 0; a < 10; a++) {
    for (let b = a; b < 10; b++) {
      let shared = f64x2.splat(0);
      for (let value = 0; value < 10; value++) {
        const both = f64x2.mul(get(SCRATCH, a * 10 + value), get(SCRATCH, b * 10 + value));
        shared = f64x2.add(shared, f64x2.mul(get(WHOLE, value), both));
      }
      const others = less(get(WHOLE, HANDS + b), a === b ? -2 : 0);
      const count = f64x2.sub(f64x2.mul(get(WHOLE, HANDS + a), others), twice(twice(shared)));
      set(WHOLE, STARTS + a * 10 + b, count);
      set(WHOLE, STARTS + b * 10 + a, count);
    }
  }
}

/** Fills `into` with `from` less one card of `value`, for totals below `limit`. */
function removeCard(from: usize, value: i32, into: usize, limit: i32): void {
  const left = less(get(from, value), 1);
  for (let at = 0; at < 10; at++) {
    const cards = v128.bitselect(left, get(from, at), i32x4.splat(-i32(at === value)));
    const total = modTen(at + value);
    set(into, at, cards);
    set(DOUBLED, at, twice(cards));
    set(DOUBLED, at + 10, twice(cards));
    set(DOUBLED, at + 20, twice(cards));
    set(into, HANDS + total, f64x2.sub(get(from, HANDS + total), twice(cards)));
  }
  // Take away the starts in which the card lay in one hand beside a mate, and the other lacked both.
  const mates = DOUBLED + <usize>(10 - value) * 16;
  const middle = DOUBLED + <usize>(10 + value) * 16;
  for (let a: usize = 0; a < <usize>limit * 16; a += 16) {
    const matesA = v128.load(mates + a);
    const handsA = v128.load(into + a, HANDS * 16);
    const row = a * 10;
    let b: usize = 0;
    do {
      const inA = f64x2.sub(v128.load(into + b, HANDS * 16), v128.load(middle + b - a));
      const inB = f64x2.sub(handsA, v128.load(middle + a - b));
      const using = f64x2.add(f64x2.mul(matesA, inA), f64x2.mul(v128.load(mates + b), inB));
      const count = f64x2.sub(v128.load(from + row + b, STARTS * 16), using);
      v128.store(into + row + b, count, STARTS * 16);
      v128.store(into + b * 10 + a, count, STARTS * 16);
      b += 16;
    } while (b <= a);
  }
  // Where the other hand could pair the mate with itself, it was taken from that hand once too often.
  for (let a = 0; a < limit; a++) {
    const b = modTen(modTen(a + 10 - value) * 2);
    if (b >= limit) continue;
    const more = f64x2.neg(twice(get(mates, a)));
    add(into, STARTS + a * 10 + b, more);
    add(into, STARTS + b * 10 + a, more);
  }
}

function addFiveCards(third: i32, weight: v128): void {
  for (let player = 0; player <= HIGHEST_STAND; player++) {
    const draws = player < playerStands;
    const end = draws ? HIGHEST_STAND + 1 : bankerStandsAlone;
    for (let banker = draws ? bankerStands(third) : 0; banker < end; banker++) {
      const score = draws
        ? 200 + modTen(player + third) * 10 + banker
        : 100 + player * 10 + modTen(banker + third);
      add(WAYS, score, f64x2.mul(weight, get(LESS_ONE, STARTS + player * 10 + banker)));
    }
  }
}

function addSixCards(playerThird: i32, bankerThird: i32, weight: v128): void {
  const players = playerStands;
  for (let banker = bankerStands(playerThird) - 1; banker >= 0; banker--) {
    let sums = SIX_CARDS + <usize>((banker + bankerThird) * 16 + playerThird) * 16;
    let starts = LESS_TWO + <usize>(STARTS + banker * 10) * 16;
    const end = starts + <usize>players * 16;
    do {
      add(sums, 0, f64x2.mul(weight, v128.load(starts)));
      sums += 16;
      starts += 16;
    } while (starts < end);
  }
}

export function countScores(unseen: v128): void {
  memory.fill(WAYS, 0, SCORES * 16);
  memory.fill(SIX_CARDS, 0, 256 * 16);
  fillWhole();
  const lastTwo = two(less(unseen, 4));
  for (let player = 0; player < 10; player++) {
    for (let banker = 0; banker < 10; banker++) {
      const stand = player >= playerStands && banker >= bankerStandsAlone;
      if (!stand && max(player, banker) <= HIGHEST_STAND) continue;
      const score = player * 10 + banker;
      set(WAYS, score, f64x2.mul(lastTwo, get(WHOLE, STARTS + score)));
    }
  }
  for (let first = 0; first < 10; first++) {
    removeCard(WHOLE, first, LESS_ONE, HIGHEST_STAND + 1);
    addFiveCards(first, f64x2.mul(get(WHOLE, first), less(unseen, 5)));
    for (let second = first; second < 10; second++) {
      const weight = f64x2.mul(get(WHOLE, first), get(LESS_ONE, second));
      removeCard(LESS_ONE, second, LESS_TWO, drawsBelow);
      addSixCards(first, second, weight);
      if (second !== first) addSixCards(second, first, weight);
    }
  }
  for (let sums = 0; sums < 256; sums++) {
    add(WAYS, 300 + modTen(sums & 15) * 10 + modTen(sums >> 4), get(SIX_CARDS, sums));
  }
}

/** Splits two pairs by which are perfect, given the ways with any, Player's and both so. */
function setTwoPairs(plain: i32, row: i32, any: v128, one: v128, both: v128): void {
  set(WAYS, SCORES + plain, f64x2.add(f64x2.sub(any, twice(one)), both));
  set(WAYS, SCORES + plain + 1, f64x2.sub(one, both));
  set(WAYS, SCORES + plain + row, f64x2.sub(one, both));
  set(WAYS, SCORES + plain + row + 1, both);
}

export function countPatterns(unseen: v128): void {
  const zero = f64x2.splat(0);
  let pairs = zero;
  let perfect = zero;
  // Both hands pairs, with none, Player's or both known to be perfect: of two ranks, and of one.
  let any = zero;
  let one = zero;
  let both = zero;
  let twinAny = zero;
  let twinOne = zero;
  let twinBoth = zero;
  for (let rank = 0; rank < 13; rank++) {
    const rankPairs = two(rankCount(rank));
    const rest = two(less(rankCount(rank), 2));
    let rankPerfect = zero;
    for (let face = rank; face < 64; face += 16) {
      const same = two(get(UNSEEN, face));
      const seconds = f64x2.add(twice(rankPerfect), two(less(get(UNSEEN, face), 2)));
      twinBoth = f64x2.add(twinBoth, f64x2.mul(same, seconds));
      rankPerfect = f64x2.add(rankPerfect, same);
    }
    twinAny = f64x2.add(twinAny, f64x2.mul(rankPairs, rest));
    twinOne = f64x2.add(twinOne, f64x2.mul(rankPerfect, rest));
    any = f64x2.add(any, twice(f64x2.mul(rankPairs, pairs)));
    one = f64x2.add(one, f64x2.add(f64x2.mul(rankPerfect, pairs), f64x2.mul(rankPairs, perfect)));
    both = f64x2.add(both, twice(f64x2.mul(rankPerfect, perfect)));
    pairs = f64x2.add(pairs, rankPairs);
    perfect = f64x2.add(perfect, rankPerfect);
  }
  setTwoPairs(4, 3, any, one, both);
  setTwoPairs(9, 2, twinAny, twinOne, twinBoth);
  const otherHand = two(less(unseen, 2));
  const doubles = f64x2.add(any, twinAny);
  const alone = f64x2.sub(f64x2.mul(pairs, otherHand), doubles);
  const perfectAlone = f64x2.sub(f64x2.mul(perfect, otherHand), f64x2.add(one, twinOne));
  for (let hand = 1; hand <= 3; hand += 2) {
    set(WAYS, SCORES + hand, f64x2.sub(alone, perfectAlone));
    set(WAYS, SCORES + hand * 2, perfectAlone);
  }
  const all = f64x2.mul(two(unseen), otherHand);
  set(WAYS, SCORES, f64x2.sub(all, f64x2.add(twice(alone), doubles)));
}
