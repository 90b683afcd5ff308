/*
 * The engine's shuffle for 16 shoes at once. A row of CARDS holds one place of every shoe, so a
 * card's address is 16 times its place plus its lane.
 */

import { LANES } from '../src/layout';

export const MAX_CARDS = 12 * 52;
/** The resolver reads a few rows past the last card. */
export const CARDS = memory.data((MAX_CARDS + 16) * LANES, 64);
/** The face of each card of the engine's deck. */
export const FACES = memory.data(52);

/** For every two places, and each lane, the addresses of both picks. */
const PICKS = memory.data(MAX_CARDS * LANES * 2, 64);
/** For every two places: each one's bound times 16, both bounds, and both rejection limits. */
const BOUNDS = memory.data(MAX_CARDS * 8, 64);
/** The words of the shoe numbers that differ between lanes. */
const NUMBERS = memory.data(LANES * 8, 16);
/** V8 rebuilds a literal vector at each use, but keeps a loaded one in a register. */
const CONSTANTS = memory.data<u32>([1, 0xffff, 0xfff0fff0], 16);

const WARM_UP = 16;
const STEP_BITS = 11;

let seedLow: i32 = 0;
let seedHigh: i32 = 0;
let decks: usize = 0;
/** Without suits the aces are all alike, so their picks are neither drawn nor made. */
let suited = false;

export function setShuffle(low: i32, high: i32, deckCount: usize, withSuits: bool): void {
  seedLow = low;
  seedHigh = high;
  decks = deckCount;
  suited = withSuits;
  for (let lower: u32 = 1; lower < <u32>MAX_CARDS; lower += 2) {
    const upper = lower + 1;
    const at = (lower - 1) * 8;
    store<u32>(at, lower * LANES, BOUNDS);
    store<u32>(at, upper * LANES, BOUNDS + 4);
    store<u32>(at, lower | (upper << 16), BOUNDS + 8);
    store<u32>(at, (0x10000 % lower) | ((0x10000 % upper) << 16), BOUNDS + 12);
  }
}

function nextA(b: v128): v128 {
  return v128.xor(b, i32x4.shr_u(b, 9));
}

function nextB(c: v128): v128 {
  return i32x4.add(c, i32x4.shl(c, 3));
}

function nextC(c: v128, word: v128): v128 {
  return i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), word);
}

/** Not zero in the lanes where either half of the word must be drawn again. */
function rejected(word: v128, at: usize): v128 {
  const fractions = i16x8.mul(word, v128.load32_splat(at, BOUNDS + 8));
  return i16x8.sub_sat_u(v128.load32_splat(at, BOUNDS + 12), fractions);
}

/** Draws the picks of the four shoes from `lane` on. */
function drawPicks(lane: usize): void {
  const one = v128.load32_splat(CONSTANTS);
  const lowHalf = v128.load32_splat(CONSTANTS, 4);
  const rowMask = v128.load32_splat(CONSTANTS, 8);
  const lanes = i16x8.add(i16x8.splat(<i16>lane), i16x8(0, 0, 1, 1, 2, 2, 3, 3));
  let a = i32x4.splat(seedLow);
  let b = i32x4.splat(seedHigh);
  let c = v128.load(lane * 4, NUMBERS);
  let counter = v128.load(lane * 4, NUMBERS + LANES * 4);
  for (let step = 0; step < WARM_UP; step++) {
    const word = i32x4.add(i32x4.add(b, counter), a);
    counter = i32x4.add(counter, one);
    a = nextA(b);
    b = nextB(c);
    c = nextC(c, word);
  }
  const last: usize = suited ? 0 : decks * 4 * 8;
  let at = decks * 52 * 8;
  let out = at * 4 + lane * 4;
  do {
    at -= 16;
    out -= 64;
    let word = i32x4.add(i32x4.add(b, counter), a);
    counter = i32x4.add(counter, one);
    a = nextA(b);
    b = nextB(c);
    c = nextC(c, word);
    let again = rejected(word, at);
    if (v128.any_true(again)) {
      do {
        // Only the rejected lanes step, as each shoe's own generator would.
        const keep = i32x4.eq(again, i32x4.splat(0));
        const fresh = i32x4.add(i32x4.add(b, counter), a);
        counter = i32x4.add(counter, v128.andnot(one, keep));
        a = v128.bitselect(a, nextA(b), keep);
        b = v128.bitselect(b, nextB(c), keep);
        c = v128.bitselect(c, nextC(c, fresh), keep);
        word = v128.bitselect(word, fresh, keep);
        again = rejected(word, at);
      } while (v128.any_true(again));
    }
    const lower = i32x4.mul(v128.and(word, lowHalf), v128.load32_splat(at, BOUNDS));
    const upper = i32x4.mul(i32x4.shr_u(word, 16), v128.load32_splat(at, BOUNDS + 4));
    const both = i16x8.shuffle(i32x4.shr_u(lower, 16), upper, 0, 9, 2, 11, 4, 13, 6, 15);
    v128.store(out, v128.or(v128.and(both, rowMask), lanes), PICKS);
  } while (at > last);
}

/**
 * Puts `face` at one row's picks and moves what lay there to the row. Stores are the bottleneck,
 * so the 16 moved cards are gathered and stored as one. Lanes must be literals, hence the length.
 */
function placeRow(row: usize, picks: usize, face: u32, faces: v128): void {
  v128.store(row, faces, CARDS);
  let moved = faces;
  let a: usize = load<u16>(picks, PICKS);
  let b: usize = load<u16>(picks, PICKS + 4);
  let c: usize = load<u16>(picks, PICKS + 8);
  let d: usize = load<u16>(picks, PICKS + 12);
  moved = v128.load8_lane(a, moved, 0, CARDS);
  moved = v128.load8_lane(b, moved, 1, CARDS);
  moved = v128.load8_lane(c, moved, 2, CARDS);
  moved = v128.load8_lane(d, moved, 3, CARDS);
  fillFour(a, b, c, d, face);
  a = load<u16>(picks, PICKS + 16);
  b = load<u16>(picks, PICKS + 20);
  c = load<u16>(picks, PICKS + 24);
  d = load<u16>(picks, PICKS + 28);
  moved = v128.load8_lane(a, moved, 4, CARDS);
  moved = v128.load8_lane(b, moved, 5, CARDS);
  moved = v128.load8_lane(c, moved, 6, CARDS);
  moved = v128.load8_lane(d, moved, 7, CARDS);
  fillFour(a, b, c, d, face);
  a = load<u16>(picks, PICKS + 32);
  b = load<u16>(picks, PICKS + 36);
  c = load<u16>(picks, PICKS + 40);
  d = load<u16>(picks, PICKS + 44);
  moved = v128.load8_lane(a, moved, 8, CARDS);
  moved = v128.load8_lane(b, moved, 9, CARDS);
  moved = v128.load8_lane(c, moved, 10, CARDS);
  moved = v128.load8_lane(d, moved, 11, CARDS);
  fillFour(a, b, c, d, face);
  a = load<u16>(picks, PICKS + 48);
  b = load<u16>(picks, PICKS + 52);
  c = load<u16>(picks, PICKS + 56);
  d = load<u16>(picks, PICKS + 60);
  moved = v128.load8_lane(a, moved, 12, CARDS);
  moved = v128.load8_lane(b, moved, 13, CARDS);
  moved = v128.load8_lane(c, moved, 14, CARDS);
  moved = v128.load8_lane(d, moved, 15, CARDS);
  fillFour(a, b, c, d, face);
  v128.store(row, moved, CARDS);
}

function fillFour(a: usize, b: usize, c: usize, d: usize, face: u32): void {
  store<u8>(a, face, CARDS);
  store<u8>(b, face, CARDS);
  store<u8>(c, face, CARDS);
  store<u8>(d, face, CARDS);
}

function placeCards(): void {
  const alike: usize = suited ? 1 : 4;
  const run = decks * alike * LANES;
  let row: usize = suited ? 0 : run;
  for (let at: usize = 0; at < row; at += LANES) v128.store(at, v128.load8_splat(FACES), CARDS);
  let picks = row * 2;
  let stride: usize = 2;
  for (let code: usize = suited ? 0 : alike; code < 52; code += alike) {
    const face = load<u8>(code, FACES);
    const faces = i8x16.splat(face);
    const end = row + run;
    do {
      placeRow(row, picks, face, faces);
      row += LANES;
      // Two rows' picks are interleaved, so the step is 2 and 62 by turns.
      picks += stride;
      stride = 64 - stride;
    } while (row < end);
  }
}

/** Fills CARDS with shoes `first` to `first + 15`. */
export function shuffle(first: u64): void {
  for (let lane: usize = 0; lane < <usize>LANES; lane++) {
    const shoe = first + lane;
    store<u32>(lane * 4, <u32>shoe, NUMBERS);
    store<u32>(lane * 4, (<u32>(shoe >> 32)) << STEP_BITS, NUMBERS + LANES * 4);
  }
  for (let lane: usize = 0; lane < <usize>LANES; lane += 4) drawPicks(lane);
  placeCards();
}
