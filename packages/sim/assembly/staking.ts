/* Stakes and settles the chosen bets of one shoe. Money is in minor units. */

import {
  DALEMBERT,
  KEY_BITS,
  LABOUCHERE,
  LADDER,
  LOST,
  MAX_LINE,
  OSCAR,
  OUTGROWN,
  RUINED,
  STOP_LOSS,
  STOP_WIN,
  WON,
} from '../src/layout';
import { PICKS } from './selectors';
import { keyOf } from './shoe';
import { PayLine, Strategy } from './strategy';

const MILLION: i64 = 1_000_000;

/** The engine's rounding, with each product split so that none overflows. */
function settle(line: PayLine, stake: i64, roundUpTo: i64): i64 {
  if (line.result === LOST) return -stake;
  const rest = ((stake % line.staked) * line.paid) / line.staked;
  const winnings = (stake / line.staked) * line.paid + rest;
  const divisor = MILLION * roundUpTo;
  const part = ((winnings % divisor) * line.commission + divisor - 1) / divisor;
  return winnings - min(winnings, ((winnings / divisor) * line.commission + part) * roundUpTo);
}

/** An entry of the live Labouchère line, which is a ring. */
function entry(strategy: Strategy, index: i32): usize {
  return strategy.steps + <usize>(strategy.stepCount + (index & (MAX_LINE - 1))) * 8;
}

function startLine(strategy: Strategy): void {
  strategy.head = 0;
  strategy.tail = strategy.stepCount;
  for (let index = 0; index < strategy.stepCount; index++) {
    store<i64>(entry(strategy, index), load<i64>(strategy.steps + index * 8));
  }
}

function lineStake(strategy: Strategy): i64 {
  const first = load<i64>(entry(strategy, strategy.head));
  const last = load<i64>(entry(strategy, strategy.tail - 1));
  return first + select<i64>(last, 0, strategy.tail - strategy.head > 1);
}

export function startProgression(strategy: Strategy): void {
  strategy.memo = 0;
  strategy.units = strategy.progression === LADDER ? load<i64>(strategy.steps) : 1;
  if (strategy.progression !== LABOUCHERE) return;
  startLine(strategy);
  strategy.units = lineStake(strategy);
}

/**
 * Wins and losses come at random, so nothing here branches on them. `progression` is a literal at
 * each call. The answer is the coup after the last one played.
 */
function stakeWith(strategy: Strategy, from: i32, to: i32, progression: i32): i32 {
  const floor = max(-strategy.stopLoss, strategy.base - 1 - strategy.bankroll);
  let net = strategy.net;
  let wagered = strategy.wagered;
  let units = strategy.units;
  let memo = strategy.memo;
  let expected = strategy.expected;
  let risk = strategy.risk;
  let coup = from;
  while (coup < to) {
    const pick = <usize>load<u8>(coup, PICKS);
    const index = <usize>load<u8>(strategy.lineIndices + (pick << KEY_BITS) + keyOf(coup));
    coup++;
    if (index === 0) continue;
    const line = changetype<PayLine>(strategy.lines + (index << 6));

    units = min(units, strategy.maxUnits);
    let stake = units * strategy.base;
    let gain = units * line.perUnit;
    const purse = strategy.bankroll + net;
    if (stake > min(purse, strategy.maxStake) || !strategy.scales) {
      stake = min(stake, strategy.maxStake);
      if (stake > purse && !strategy.allIn) {
        strategy.ending = RUINED;
        break;
      }
      stake = min(stake, purse);
      gain = settle(line, stake, strategy.roundUpTo);
    }
    const lineIsFull = progression === LABOUCHERE && strategy.tail - strategy.head === MAX_LINE;
    if (wagered + stake > strategy.maxTurnover || lineIsFull) {
      strategy.ending = OUTGROWN;
      break;
    }

    wagered += stake;
    net += gain;
    expected += <f64>stake * line.expected;
    risk += <f64>stake * <f64>stake * line.variance;
    strategy.bets++;
    strategy.largestStake = max(strategy.largestStake, stake);
    const peak = max(strategy.peak, net);
    strategy.peak = peak;
    strategy.drawdown = max(strategy.drawdown, peak - net);

    const result = line.result;
    const direction = <i64>(result - 1);
    if (progression === LADDER) {
      // A step is its units, then the next step's offset after each result.
      memo = load<u16>(strategy.steps + <usize>memo + result * 2, 8);
      units = load<i64>(strategy.steps + <usize>memo);
    } else if (progression === DALEMBERT) {
      units = max(1, units - direction);
    } else if (progression === OSCAR) {
      // The memo is the series' loss so far; a win that wipes it out starts the next series.
      memo = max(0, memo - direction * units);
      units = select(min(units + 1, memo + 1), units, result === WON);
    } else {
      store<i64>(entry(strategy, strategy.tail), units);
      strategy.tail -= <i32>direction;
      strategy.head += result >> 1;
      if (strategy.head >= strategy.tail) startLine(strategy);
      units = lineStake(strategy);
    }

    if (net <= floor || net >= strategy.stopWin) {
      const broke = strategy.bankroll + net < strategy.base;
      strategy.ending = broke ? RUINED : net > 0 ? STOP_WIN : STOP_LOSS;
      break;
    }
  }
  strategy.net = net;
  strategy.wagered = wagered;
  strategy.units = units;
  strategy.memo = memo;
  strategy.expected = expected;
  strategy.risk = risk;
  return coup;
}

export function stakeCoups(strategy: Strategy, from: i32, to: i32): i32 {
  const kind = strategy.progression;
  if (kind === LADDER) return inline.always(stakeWith(strategy, from, to, LADDER));
  if (kind === DALEMBERT) return inline.always(stakeWith(strategy, from, to, DALEMBERT));
  if (kind === OSCAR) return inline.always(stakeWith(strategy, from, to, OSCAR));
  return inline.always(stakeWith(strategy, from, to, LABOUCHERE));
}
