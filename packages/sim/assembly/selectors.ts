/* Chooses the bet before each coup of the shoe: 0 for none, else its place among the bets, from 1. */

import {
  AIM_OPPOSITE,
  AIM_RED,
  AIM_SAME,
  BY_COUNT,
  BY_PATTERN,
  BY_ROAD,
  COUNTS_AT,
  LANES,
  MAX_COUPS,
  TIE,
  TRIGGERS_AT,
} from '../src/layout';
import { coups, lane, lengthOf, shown, size, start, winnerOf } from './shoe';
import { CARDS } from './shuffle';
import { Strategy } from './strategy';

export const PICKS = memory.data(MAX_COUPS, 16);
/** The lengths of the big road's runs. */
const RUNS = memory.data((MAX_COUPS + 1) * 4, 16);

/** A state is the next state's address after each winner, then its pick. */
function byPattern(automaton: usize): void {
  const count = coups;
  let state = automaton;
  for (let coup = 0; coup < count; coup++) {
    store<u8>(coup, load<u8>(state, 12), PICKS);
    state = load<u32>(state + winnerOf(coup) * 4);
  }
}

/** The picks are Banker then Player, so a side's pick is its winner plus one. */
function byRoad(lookBack: i32, aim: i32): void {
  const count = coups;
  const copies = i32(aim === AIM_SAME || aim === AIM_OPPOSITE);
  const flip = i32(aim === AIM_OPPOSITE);
  let column = -1;
  let length = 0;
  let last = -1;
  let wantRed = i32(aim === AIM_RED);
  let known = copies ^ 1;
  for (let coup = 0; coup < count; coup++) {
    // Another win for the last winner is red unless the compared run stopped at this length.
    const marks = i32(column >= lookBack);
    const repeatIsRed = i32(load<i32>(max(column - lookBack, 0) * 4, RUNS) !== length);
    store<u8>(coup, ((last ^ repeatIsRed ^ wantRed) + 1) & -(marks & known), PICKS);
    const winner = winnerOf(coup);
    if (winner === TIE) continue;
    const changed = i32(winner !== last);
    wantRed = select(repeatIsRed ^ changed ^ flip, wantRed, copies);
    known |= marks;
    column += changed;
    length = (length & (changed - 1)) + 1;
    store<i32>(column * 4, length, RUNS);
    last = winner;
  }
}

/** Sums the tags of the cards before each place, for all 16 shoes at once. */
export function runCounts(table: usize): void {
  const tags = v128.load(table);
  const rank = i8x16.splat(15);
  const end = <usize>size * LANES;
  let low = i16x8.splat(0);
  let high = low;
  let out = table + COUNTS_AT;
  for (let row: usize = 0; row < end; row += LANES) {
    const tag = i8x16.swizzle(tags, v128.and(v128.load(row, CARDS), rank));
    low = i16x8.add(low, i16x8.extend_low_i8x16_s(tag));
    high = i16x8.add(high, i16x8.extend_high_i8x16_s(tag));
    out += LANES * 2;
    v128.store(out, low);
    v128.store(out, high, 16);
  }
}

function countBefore(counts: usize, place: i32): i32 {
  return load<i16>(counts + <usize>place * LANES * 2);
}

function byCount(table: usize): void {
  const count = coups;
  const counts = table + COUNTS_AT + lane * 2;
  // The cards burnt face down are neither counted nor gone.
  const hidden = countBefore(counts, start) - countBefore(counts, shown);
  let trigger = table + TRIGGERS_AT + <usize>(size - shown) * 4;
  let running = counts + <usize>start * LANES * 2;
  let coup = 0;
  do {
    store<u8>(coup, i32(load<i16>(running) - hidden >= load<i32>(trigger)), PICKS);
    const length = <usize>lengthOf(coup);
    running += length * LANES * 2;
    trigger -= length * 4;
  } while (++coup < count);
}

function lockAfterTies(locked: i32): void {
  for (let coup = 1; coup < coups; coup++) {
    const pick = <i32>load<u8>(coup - 1, PICKS);
    if (winnerOf(coup - 1) === TIE && ((locked >> pick) & 1) !== 0) store<u8>(coup, pick, PICKS);
  }
}

export function selectBets(strategy: Strategy): void {
  const kind = strategy.selector;
  if (kind === BY_PATTERN) byPattern(strategy.selectorTable);
  else if (kind === BY_ROAD) byRoad(strategy.lookBack, strategy.aim);
  else if (kind === BY_COUNT) byCount(strategy.selectorTable);
  else for (let coup = 0; coup < coups; coup += 16) v128.store(coup, i8x16.splat(1), PICKS);
  if (strategy.locked !== 0) lockAfterTies(strategy.locked);
}
