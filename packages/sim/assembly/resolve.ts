/*
 * Deals 16 shuffled shoes in step. A coup takes at least four cards, so in each group of four rows
 * a lane starts one coup or none; `offset` is how far into the group its next coup starts.
 */

import { KEYS, LANES, TEN_RANKS } from '../src/layout';
import { CARDS, MAX_CARDS } from './shuffle';

/** By the value of Player's third card, the lowest total on which Banker stands. */
export const BANKER_STANDS = memory.data(16, 16);
/** By the rank of a shoe's first card, the place where its first coup starts. */
export const FIRST_COUP = memory.data(16, 16);
/** For each group and lane, four times a key. Where no coup starts, the upper byte is 0. */
export const RESOLVED = memory.data((MAX_CARDS / 4 + 1) * LANES * 2, 64);
/** How often each key has come up. */
export const KEY_COUNTS = memory.data(KEYS * 4, 64);

const CONSTANTS = memory.data<u8>([1, <u8>TEN_RANKS - 1, 4, 7, 10, 15, 0, 0]);
const PLAYER_STANDS = 6;
const BANKER_STANDS_ALONE = 7;

let suited = false;
/** A coup is a shoe's last if it starts at `lastStart` or later, or ends beyond `lastEnd`. */
let lastStart = 0;
let lastEnd = 0;

export function setResolver(
  playerStands: u8,
  bankerStandsAlone: u8,
  start: i32,
  end: i32,
  withSuits: bool,
): void {
  store<u8>(CONSTANTS, playerStands, PLAYER_STANDS);
  store<u8>(CONSTANTS, bankerStandsAlone, BANKER_STANDS_ALONE);
  lastStart = start;
  lastEnd = end;
  suited = withSuits;
}

function modTen(sum: v128, ten: v128): v128 {
  return i8x16.min_u(sum, i8x16.sub(sum, ten));
}

function near(distance: i32): v128 {
  return i8x16.splat(<i8>max(-1, min(distance, 100)));
}

/** The rows' cards moved up by `by` in the lanes of `mask`. */
function shifted(row: usize, by: usize, mask: v128): v128 {
  return v128.bitselect(v128.load(row + by * LANES), v128.load(row), mask);
}

/** Both flags are literals at each call, so every variant compiles without the others' work. */
function resolveGroups(
  from: i32,
  to: i32,
  offset: v128,
  alive: v128,
  nearEnd: bool,
  withSuits: bool,
): v128 {
  const one = v128.load8_splat(CONSTANTS);
  const tens = v128.load8_splat(CONSTANTS, 1);
  const four = v128.load8_splat(CONSTANTS, 2);
  const seven = v128.load8_splat(CONSTANTS, 3);
  const ten = v128.load8_splat(CONSTANTS, 4);
  let place = from;
  while (nearEnd ? v128.any_true(alive) : place < to) {
    const row = CARDS + <usize>place * LANES;
    const byTwo = i8x16.gt_s(offset, one);
    const byOne = i8x16.eq(v128.and(offset, one), one);
    const s0 = shifted(row, 2, byTwo);
    const s1 = shifted(row + 1 * LANES, 2, byTwo);
    const s2 = shifted(row + 2 * LANES, 2, byTwo);
    const s3 = shifted(row + 3 * LANES, 2, byTwo);
    const s4 = shifted(row + 4 * LANES, 2, byTwo);
    const s5 = shifted(row + 5 * LANES, 2, byTwo);
    const s6 = shifted(row + 6 * LANES, 2, byTwo);
    let p1 = v128.bitselect(s1, s0, byOne);
    let b1 = v128.bitselect(s2, s1, byOne);
    let p2 = v128.bitselect(s3, s2, byOne);
    let b2 = v128.bitselect(s4, s3, byOne);
    let fifth = v128.bitselect(s5, s4, byOne);
    let sixth = v128.bitselect(s6, s5, byOne);

    // A true comparison is -1, so these count down: -1 for a pair, -2 for a perfect one.
    let playerPair = i8x16.eq(p1, p2);
    let bankerPair = i8x16.eq(b1, b2);
    let pattern = one;
    if (withSuits) {
      const rank = v128.load8_splat(CONSTANTS, 5);
      p1 = v128.and(p1, rank);
      b1 = v128.and(b1, rank);
      p2 = v128.and(p2, rank);
      b2 = v128.and(b2, rank);
      fifth = v128.and(fifth, rank);
      sixth = v128.and(sixth, rank);
      const twins = v128.and(v128.and(i8x16.eq(p1, p2), i8x16.eq(b1, b2)), i8x16.eq(p1, b1));
      playerPair = i8x16.add(playerPair, i8x16.eq(p1, p2));
      bankerPair = i8x16.add(bankerPair, i8x16.eq(b1, b2));
      pattern = v128.bitselect(i8x16.add(seven, playerPair), one, twins);
    }
    const pairs = i8x16.add(i8x16.add(playerPair, playerPair), i8x16.add(playerPair, bankerPair));
    pattern = i8x16.sub(pattern, pairs);

    const player = modTen(i8x16.add(i8x16.sub_sat_u(p1, tens), i8x16.sub_sat_u(p2, tens)), ten);
    const banker = modTen(i8x16.add(i8x16.sub_sat_u(b1, tens), i8x16.sub_sat_u(b2, tens)), ten);
    fifth = i8x16.sub_sat_u(fifth, tens);
    sixth = i8x16.sub_sat_u(sixth, tens);
    const natural = i8x16.gt_s(i8x16.max_u(player, banker), seven);
    const playerLow = i8x16.gt_s(v128.load8_splat(CONSTANTS, PLAYER_STANDS), player);
    const bankerStands = v128.bitselect(
      i8x16.swizzle(v128.load(BANKER_STANDS), fifth),
      v128.load8_splat(CONSTANTS, BANKER_STANDS_ALONE),
      playerLow,
    );
    const playerDraws = v128.andnot(playerLow, natural);
    const bankerDraws = v128.andnot(i8x16.gt_s(bankerStands, banker), natural);
    const playerSum = i8x16.add(player, v128.and(fifth, playerDraws));
    const bankerThird = v128.and(v128.bitselect(sixth, fifth, playerDraws), bankerDraws);
    const draws = i8x16.add(playerDraws, bankerDraws);

    let starts = i8x16.gt_s(four, offset);
    const next = i8x16.sub(offset, v128.bitselect(draws, four, starts));
    if (nearEnd) {
      starts = v128.and(starts, alive);
      const late = i8x16.ge_s(offset, near(lastStart - place));
      const long = i8x16.gt_s(i8x16.add(next, four), near(lastEnd - place));
      alive = v128.andnot(alive, v128.and(starts, v128.or(late, long)));
    }
    offset = next;

    // No byte overflows, so shifting pairs of them is safe.
    const bankerSum = i16x8.shl(i8x16.add(banker, bankerThird), 2);
    const low = i16x8.shl(i8x16.sub(bankerSum, i8x16.add(draws, playerDraws)), 2);
    const high = v128.and(v128.or(i16x8.shl(pattern, 4), playerSum), starts);
    const out = <usize>place * 8;
    v128.store(out, zipLow(low, high), RESOLVED);
    v128.store(out, zipHigh(low, high), RESOLVED + 16);
    place += 4;
  }
  if (nearEnd) resolvedBytes = <usize>place * 8;
  return offset;
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** How much of RESOLVED is in use. */
export let resolvedBytes: usize = 0;

export function resolve(): void {
  const all = i8x16.splat(-1);
  const first = i8x16.swizzle(v128.load(FIRST_COUP), v128.and(v128.load(CARDS), i8x16.splat(15)));
  // No coup that starts before this place can be a shoe's last.
  const safe = min(lastStart, lastEnd - 5) & ~3;
  if (suited) {
    const offset = inline.always(resolveGroups(0, safe, first, all, false, true));
    inline.always(resolveGroups(safe, 0, offset, all, true, true));
  } else {
    const offset = inline.always(resolveGroups(0, safe, first, all, false, false));
    inline.always(resolveGroups(safe, 0, offset, all, true, false));
  }
}

function countKey(scaled: usize): void {
  store<u32>(scaled, load<u32>(scaled, KEY_COUNTS) + 1, KEY_COUNTS);
}

function countFour(at: usize): void {
  const keys = load<u64>(at, RESOLVED);
  countKey((<usize>keys) & 0xffff);
  countKey((<usize>keys) >> 16);
  countKey((<usize>(keys >> 32)) & 0xffff);
  countKey(<usize>(keys >> 48));
}

/** Counts the coups of the first `lanes` shoes. Empty slots fall below the lowest real key. */
export function countKeys(lanes: usize): void {
  const end = resolvedBytes;
  for (let lane = lanes; lane < <usize>LANES; lane++) {
    for (let at = lane * 2; at < end; at += LANES * 2) store<u16>(at, 0, RESOLVED);
  }
  let at: usize = 0;
  do {
    countFour(at);
    countFour(at + 8);
    at += 16;
  } while (at < end);
}
