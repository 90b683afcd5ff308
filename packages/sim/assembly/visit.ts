/* Plays a strategy's visit shoe by shoe, and adds it to the sums when it is over. */

import * as at from '../src/layout';
import { selectBets } from './selectors';
import { coups } from './shoe';
import { stakeCoups, startProgression } from './staking';
import { Strategy } from './strategy';
import { addProduct, addSum, countAmount, raiseHigh } from './sums';

let visitCoups = 0;
let markEvery = 0;
let markCount = 0;

export function setVisit(coupLimit: i32, every: i32, count: i32): void {
  visitCoups = coupLimit;
  markEvery = every;
  markCount = count;
}

export function startVisit(strategy: Strategy): void {
  // The visit's state is the last part of a strategy, and starts as zeros.
  const state = offsetof<Strategy>('ending');
  memory.fill(changetype<usize>(strategy) + state, 0, offsetof<Strategy>() - state);
  startProgression(strategy);
}

function noteMark(strategy: Strategy, mark: i32): void {
  store<i64>(strategy.trail + mark * 16, strategy.net);
  store<f64>(strategy.trail + mark * 16, strategy.expected, 8);
}

export function playShoe(strategy: Strategy): void {
  const before = strategy.coups;
  const end = min(coups, visitCoups - before);
  if (strategy.ending !== at.COMPLETED || end === 0) return;
  selectBets(strategy);
  let coup = 0;
  while (coup < end && strategy.ending === at.COMPLETED) {
    const mark = strategy.marks < markCount ? (strategy.marks + 1) * markEvery - before : end + 1;
    coup = stakeCoups(strategy, coup, min(mark, end));
    if (coup === mark) noteMark(strategy, strategy.marks++);
  }
  strategy.shoes++;
  strategy.coups = before + coup;
}

function addMark(strategy: Strategy, mark: i32): void {
  const net = load<i64>(strategy.trail + mark * 16);
  const expected = load<f64>(strategy.trail + mark * 16, 8) * at.EXPECTED_SCALE;
  addSum(strategy.sums, at.NET + mark, net);
  addSum(strategy.sums, at.EXPECTED + mark, <i64>floor(expected + 0.5));
  countAmount(strategy.histograms + mark * at.BUCKETS * 4, net);
}

export function endVisit(strategy: Strategy): void {
  for (let mark = strategy.marks; mark < markCount; mark++) noteMark(strategy, mark);
  noteMark(strategy, at.FINAL);
  for (let mark = 0; mark < markCount; mark++) addMark(strategy, mark);
  addMark(strategy, at.FINAL);

  const sums = strategy.sums;
  const net = strategy.net;
  const wagered = strategy.wagered;
  const drawdown = strategy.drawdown;
  const deviation = <i64>ceil(sqrt(strategy.risk));
  addSum(sums, at.VISITS, 1);
  addSum(sums, at.SHOES, strategy.shoes);
  addSum(sums, at.COUPS, strategy.coups);
  addSum(sums, at.BETS, strategy.bets);
  addSum(sums, at.WAGERED, wagered);
  addProduct(sums, at.WAGERED_SQUARED, wagered, wagered);
  addProduct(sums, at.NET_SQUARED, net, net);
  addProduct(sums, at.NET_BY_WAGERED, net, wagered);
  addProduct(sums, at.RISK, deviation, deviation);
  addSum(sums, at.DRAWDOWN, drawdown);
  addSum(sums, at.AHEAD, i64(net > 0));
  addSum(sums, at.ENDINGS + strategy.ending, 1);
  countAmount(strategy.histograms + at.DRAWDOWNS * at.BUCKETS * 4, drawdown);

  const highs = strategy.highs;
  raiseHigh(highs, at.LARGEST_STAKE, strategy.largestStake);
  raiseHigh(highs, at.MOST_DRAWDOWN, drawdown);
  raiseHigh(highs, at.LEAST_DRAWDOWN, -drawdown);
  raiseHigh(highs, at.MOST_NET, net);
  raiseHigh(highs, at.LEAST_NET, -net);
  startVisit(strategy);
}
