import { expect, test } from 'vitest';
import { parseExperiment } from '../experiment/parse.ts';
import type { ShoeRange } from '../experiment/types.ts';
import { planStudy } from '../plan.ts';
import { emptyTally } from '../tally.ts';
import type { Dealer } from './dealer.ts';
import { Schedule } from './schedule.ts';

const plan = planStudy(parseExperiment({ seed: 1, shoes: 1 }));

/** Claims 81 coups a shoe in no time, and answers after `delay` turns of the queue. */
function fakeDealer(ranges: ShoeRange[], delay: number): Dealer {
  return {
    ready: Promise.resolve(),
    pieceSeconds: 0.1,
    async deal(range) {
      ranges.push(range);
      for (let turn = 0; turn < delay; turn++) await null;
      const tally = emptyTally(plan);
      tally.cells[0] = range.shoes * 81;
      return { tally, seconds: 0 };
    },
    close() {},
  };
}

test('pieces are whole visits within the kernel’s capacity, and cover the range once', async () => {
  const ranges: ShoeRange[] = [];
  const whole = { firstShoe: 7 * 2 ** 40, shoes: 7 * 10 ** 7 };
  const schedule = new Schedule(whole, 7, emptyTally(plan));
  await schedule.run(
    [0, 3, 500].map((delay) => fakeDealer(ranges, delay)),
    () => {
      expect(schedule.finished.tally.cells[0]).toBe(schedule.finished.shoes * 81);
    },
  );
  expect(schedule.finished).toMatchObject(whole);
  expect(ranges.filter(({ shoes }) => shoes % 7 !== 0 || shoes > 2 ** 18)).toEqual([]);
  expect(ranges.map(({ firstShoe }) => firstShoe).slice(1)).toEqual(
    ranges.map(({ firstShoe, shoes }) => firstShoe + shoes).slice(0, -1),
  );
});

test('a dealer’s failure fails the run', async () => {
  const broken = { ...fakeDealer([], 0), deal: () => Promise.reject(new Error('out of memory')) };
  const schedule = new Schedule({ firstShoe: 0, shoes: 1000 }, 1, emptyTally(plan));
  await expect(schedule.run([fakeDealer([], 1), broken], () => {})).rejects.toThrow(
    'out of memory',
  );
});
