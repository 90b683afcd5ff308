import { expect, test } from 'vitest';
import {
  bankerDraws,
  bankerRule,
  dealOrder,
  explainDraws,
  nextToDraw,
  playerRule,
} from './index.ts';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

test('Banker draws as casinos state it: by its own total, against each third card', () => {
  const drawsAgainst = [
    DIGITS,
    DIGITS,
    DIGITS,
    [0, 1, 2, 3, 4, 5, 6, 7, 9],
    [2, 3, 4, 5, 6, 7],
    [4, 5, 6, 7],
    [6, 7],
    [],
  ];
  drawsAgainst.forEach((thirds, total) => {
    expect(DIGITS.filter((third) => bankerDraws(total, third))).toEqual(thirds);
    expect(bankerDraws(total, null)).toBe(total <= 5);
  });
});

test('a ten as third card counts 0, so Banker stands on 4', () => {
  expect(nextToDraw({ player: ['2', '3', 'K'], banker: ['2', '2'] })).toBeNull();
});

test("Banker answers Player's third card, not Player's total", () => {
  expect(nextToDraw({ player: ['2', '3', 'A'], banker: ['3', '3'] })).toBeNull();
});

test('a natural on either side ends the coup', () => {
  expect(nextToDraw({ player: ['K', 'A'], banker: ['4', '4'] })).toBeNull();
  expect(nextToDraw({ player: ['K', '9'], banker: ['K', 'Q'] })).toBeNull();
});

test('the French regimes leave open exactly their own choices', () => {
  const open = (rule) => DIGITS.slice(0, 8).filter((total) => rule(total) === 'choose');
  expect(open((total) => playerRule('punto-banco', total))).toEqual([]);
  expect(open((total) => playerRule('classic', total))).toEqual([5]);
  expect(open((total) => playerRule('free', total))).toHaveLength(8);
  expect(open((total) => bankerRule('classic', total, 2))).toHaveLength(8);
  const house = DIGITS.flatMap((third) =>
    open((total) => bankerRule('house', total, third)).map((total) => [total, third]),
  );
  expect(house).toEqual([
    [5, 4],
    [3, 9],
  ]);
});

test('each draw is explained as soon as the cards decide it', () => {
  const player = { kind: 'player', draws: true, total: 5 };
  expect(explainDraws({ player: ['2', '3'], banker: ['K', '3'] })).toEqual([player]);
  expect(explainDraws({ player: ['2', '3', '8'], banker: ['K', '3'] })).toEqual([
    player,
    { kind: 'banker', draws: false, total: 3, playerThird: 8, limit: 2 },
  ]);
});

test('the deal order alternates, skipping a hand that stood', () => {
  expect(
    dealOrder({ player: ['A', '6'], banker: ['2', '3', '4'] }).map(({ card }) => card),
  ).toEqual(['A', '2', '6', '3', '4']);
});
