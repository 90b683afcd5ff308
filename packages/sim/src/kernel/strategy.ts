/* Writes a strategy's tables into the kernel, laid out as assembly/ reads them. */

import { LOOK_BACK, MAX_DECKS } from '@sabot/engine';
import { millionths } from '@sabot/engine/internal';
import { betsOf, patternOf } from '../experiment/selector.ts';
import { ROAD_AIMS, type Selector } from '../experiment/types.ts';
import * as at from '../layout.ts';
import { isPush, netOf } from '../payout.ts';
import { nextStep, type Progression, type StrategyPlan } from '../plan.ts';
import { VALUES } from '../twin/deal.ts';
import { buildAutomaton } from './automaton.ts';
import { byRank } from './cards.ts';
import { bytesAt, writeTable, type KernelExports } from './exports.ts';

const STATE_BYTES = 8;
const STEP_BYTES = 16;
const LINE_BYTES = 64;
/** The tags, then 16 running counts before each card and after the last. */
const COUNT_BYTES = 16 + (MAX_DECKS * 52 + 1) * at.LANES * 2;

/** Tells the kernel how one of a strategy's bets ends, given its line number for each key. */
export type LineWriter = (linesOf: (bet: number) => Uint8Array) => void;

function writeSelector(kernel: KernelExports, strategy: number, selector: Selector): void {
  if (selector.kind === 'fixed') {
    kernel.setSelector(strategy, at.BY_FIXED, 0, 0, 0, 0);
  } else if (selector.kind === 'road') {
    const aim = ROAD_AIMS.indexOf(selector.aim);
    kernel.setSelector(strategy, at.BY_ROAD, 0, LOOK_BACK[selector.road], aim, 0);
  } else if (selector.kind === 'count') {
    const table = kernel.allocate(COUNT_BYTES);
    bytesAt(kernel, table).set(byRank((code) => selector.tags[VALUES[code] as number] as number));
    kernel.setSelector(strategy, at.BY_COUNT, table, 0, 0, selector.trigger);
  } else {
    const bets = betsOf(selector);
    const states = buildAutomaton(patternOf(selector));
    const table = writeTable(kernel, states, STATE_BYTES, (record, { next, bet }) => {
      next.forEach((state, winner) => record.setUint16(winner * 2, state * STATE_BYTES, true));
      record.setUint8(6, bets.indexOf(bet ?? '') + 1);
    });
    kernel.setSelector(strategy, at.BY_PATTERN, table, 0, 0, 0);
  }
}

/** The kind of progression, the address of its steps and their number. */
function writeSteps(kernel: KernelExports, progression: Progression): [number, number, number] {
  const writeUnits = (record: DataView, units: number): void =>
    record.setBigInt64(0, BigInt(units), true);
  if (progression.system === 'labouchere') {
    const { line } = progression;
    return [at.LABOUCHERE, writeTable(kernel, line, 8, writeUnits, at.MAX_LINE * 8), line.length];
  }
  if (progression.system !== 'ladder') {
    return [progression.system === 'dalembert' ? at.DALEMBERT : at.OSCAR, 0, 0];
  }
  const steps = writeTable(kernel, progression.steps, STEP_BYTES, (record, units, step) => {
    writeUnits(record, units);
    const next = [nextStep(progression, step, false), step, nextStep(progression, step, true)];
    next.forEach((to, result) => record.setUint16(8 + result * 2, to * STEP_BYTES, true));
  });
  return [at.LADDER, steps, progression.steps.length];
}

function writePayLines(
  kernel: KernelExports,
  strategy: number,
  { bets, base }: StrategyPlan,
  roundUpTo: number,
): LineWriter {
  const lines = bets.flatMap((bet) =>
    [null, ...bet.definition.lines].map((given, line) => {
      const [paid, staked] = given?.pays ?? [0, 1];
      const commission = millionths(bet.definition.commission ?? 0);
      const perUnit = netOf(bet.definition, line, base, roundUpTo);
      const winnings = BigInt(base) * BigInt(paid);
      const scales =
        winnings % BigInt(staked) === 0n &&
        ((winnings / BigInt(staked)) * BigInt(commission)) % BigInt(1e6 * roundUpTo) === 0n;
      return { bet, line, scales, wholes: [perUnit, paid, staked, commission] };
    }),
  );
  const table = writeTable(kernel, [null, ...lines], LINE_BYTES, (record, entry) => {
    if (entry === null) return;
    const { bet, line, wholes } = entry;
    wholes.forEach((whole, field) => record.setBigInt64(field * 8, BigInt(whole), true));
    record.setFloat64(32, bet.expected, true);
    record.setFloat64(40, bet.variance, true);
    const result = line === 0 ? at.LOST : isPush(bet.definition, line) ? at.PUSHED : at.WON;
    record.setInt32(48, result, true);
  });
  const indices = kernel.allocate((bets.length + 1) * at.KEYS);
  const locked = bets.reduce((bits, { locks }, index) => bits | (Number(locks) << (index + 1)), 0);
  const scales = lines.every((line) => line.scales);
  kernel.setPayLines(strategy, indices, table, scales, roundUpTo, locked);
  return (linesOf) =>
    bets.forEach((bet, index) => {
      const first = 1 + lines.findIndex((line) => line.bet === bet);
      const shifted = linesOf(index).map((line) => first + line);
      bytesAt(kernel, indices + (index + 1) * at.KEYS).set(shifted);
    });
}

export function writeStrategy(
  kernel: KernelExports,
  strategy: number,
  plan: StrategyPlan,
  roundUpTo: number,
): LineWriter {
  const { base, maxUnits, maxStake, maxTurnover, bankroll, stopLoss, stopWin } = plan;
  const allIn = plan.strategy.whenShort === 'all-in';
  writeSelector(kernel, strategy, plan.strategy.bet);
  kernel.setPurse(strategy, bankroll, allIn, stopLoss, stopWin, maxTurnover);
  kernel.setStakes(strategy, ...writeSteps(kernel, plan.progression), base, maxUnits, maxStake);
  return writePayLines(kernel, strategy, plan, roundUpTo);
}
