import { describe, expect, test } from 'vitest';
import { shoeComposition } from '../../odds/composition.ts';
import { seats, TestTable } from '../../testing/french-table.ts';
import type { BanqueRules } from './rules.ts';

const game = 'banque';
// Right, left and banker, twice.
const BANK_WINS = 'K Q J 7 6 9 ';
const BOTH_WIN = 'K Q J 9 8 7 ';
const RIGHT_WINS = 'K Q J 9 6 8 ';
const LEFT_WINS = 'K Q J 6 9 8 ';
const BEATS_ONE_HAND = '10 10 7 9 ';

/** Seat 0 holds a bank of 1,000; seats 1 and 3 are on the right, 2 and 4 on the left. */
function table(cards = '', rules: Partial<BanqueRules> = {}, players = seats(5)) {
  return new TestTable({ game, bankBy: 'list', rake: 0, ...rules }, players, cards).play(
    { type: 'bank', amount: 1000 },
    'pass',
    'pass',
    { type: 'choose-cutter', cutter: 1 },
    { type: 'cut', at: 0 },
  );
}

describe('rule 1: the auction or the list, and the shuffle', () => {
  test('the highest bid takes the bank', () => {
    const at = new TestTable({ game }, seats(3)).play({ type: 'bank', amount: 500 }, 'pass');
    expect(at.refusal({ type: 'bank', amount: 500 })).toBe('under-minimum');
    at.play({ type: 'bank', amount: 600 });
    expect(at.view).toMatchObject({ turn: 0, bid: { seat: 2, amount: 600 } });
    expect(at.play('pass').view).toMatchObject({
      banker: 2,
      bank: 600,
      seating: { right: [0], left: [1] },
    });
  });

  test('by the list the first name takes it; both sides may shuffle, then the banker does', () => {
    const at = new TestTable({ game, bankBy: 'list' }, seats(5)).play({
      type: 'bank',
      amount: 100,
    });
    expect(at.state.queue).toEqual([1, 2]);
    at.play('shuffle', 'shuffle');
    expect(at.events.flatMap((event) => (event.type === 'shuffled' ? [event.seat] : []))).toEqual([
      null,
      1,
      2,
      0,
    ]);
    expect(at.refusal({ type: 'choose-cutter', cutter: 0 })).toBe('not-offered');
    expect(at.play({ type: 'choose-cutter', cutter: 4 }).view).toMatchObject({
      phase: 'cut',
      turn: 4,
    });
  });

  test('the banker keeps the bank after losing', () => {
    expect(table(BOTH_WIN).stake(100, 100, 0, 0).play('deal', 'keep').view).toMatchObject({
      banker: 0,
      bank: 800,
    });
  });
});

describe('rule 2: banco', () => {
  test('claims go right, left, and outwards', () => {
    const at = table();
    expect(at.passAll().map((seat) => at.view.seats[seat]!.tableau)).toEqual([
      'right',
      'left',
      'right',
      'left',
    ]);
  });

  test('callers on opposite sides take half each', () => {
    const at = table(RIGHT_WINS).play('banco', 'pass', 'banco', 'deal');
    expect(at.view.hands.map(({ holder }) => holder)).toEqual([1, 4, 0]);
    expect(at.nets).toEqual([0, 500, 0, 0, -500]);
  });

  test('a lone caller plays one hand, and only that hand is dealt', () => {
    const at = table(BEATS_ONE_HAND + BANK_WINS).play('pass', 'banco', 'pass', 'pass', 'deal');
    expect(at.view.hands.map(({ id }) => id)).toEqual(['left', 'banker']);
    expect(at.nets).toEqual([1000, 0, -1000, 0, 0]);
    const { records } = at.play('keep').stake(10, 0, 0, 0).play('deal').view;
    expect(records.map(({ tableau, coups }) => [tableau, coups.length])).toEqual([
      ['right', 1],
      ['left', 2],
    ]);
    expect(records.map((record) => shoeComposition(record).unseen)).toEqual([146, 146]);
  });

  test('à cheval the stake is split evenly', () => {
    const at = table().play({ type: 'banco', cheval: true }, 'pass', 'pass');
    expect(at.view.stakes).toEqual([
      { seat: 1, hand: 'right', amount: 500 },
      { seat: 1, hand: 'left', amount: 500 },
    ]);
  });

  const loseBanco = ['banco', 'pass', 'pass', 'deal'];

  test.each([
    ['game', false],
    ['bank', true],
  ] as const)('three lost in a row bar the punter for the %s', (barFor, lifted) => {
    const at = table(BEATS_ONE_HAND.repeat(3), { barFor }, seats(5, 100_000));
    at.play(...loseBanco, 'keep', ...loseBanco, 'keep', ...loseBanco);
    expect(at.view.seats[1]).toMatchObject({ lostBancos: 3, barred: true });
    at.play('retire', 'pass', { type: 'bank', amount: 8000 });
    expect(at.state.queue.includes(1)).toBe(lifted);
  });

  test('a won banco starts the count again', () => {
    const at = table(`${BEATS_ONE_HAND} K K 9 7`).play(...loseBanco, 'keep', ...loseBanco);
    expect(at.view.seats[1]!.lostBancos).toBe(0);
  });
});

test('rule 3: punters stake on their tableau or à cheval, onlookers on either side', () => {
  const at = table('', {}, [...seats(3), { onlooker: true }]);
  at.passAll();
  expect(at.refusal({ type: 'stake', amount: 100, on: 'left' })).toBe('not-offered');
  at.stake(100).play({ type: 'stake', amount: 200, on: 'cheval' });
  expect(at.view.options[0]).toMatchObject({ max: 700, on: ['right', 'left'] });
  at.play({ type: 'stake', amount: 50, on: 'left' });
  expect(at.view.stakes.map(({ hand, amount }) => `${hand} ${amount}`)).toEqual([
    'right 100',
    'right 100',
    'left 100',
    'left 50',
  ]);
});

describe('rule 4: the deal and naturals', () => {
  test.each([BANK_WINS, BOTH_WIN])(
    'the banker’s natural, or both tableaux’, ends the coup: %s',
    (cards) => {
      const at = table(cards).stake(100, 100, 0, 0).play('deal');
      expect(at.view.hands.map(({ cards: held }) => held[0]![0])).toEqual(['K', 'Q', 'J']);
      expect(at.view.phase).toBe('keep');
    },
  );

  test('a lone natural wins whatever the banker then draws, and the other tableau plays on', () => {
    const at = table('K Q J 8 6 2 7').stake(100, 300, 0, 0).play('deal');
    expect(at.view).toMatchObject({ playing: 'left', hands: [{ total: 8 }, {}, {}] });
    expect(at.play('stand', 'draw').nets).toEqual([200, 100, -300, 0, 0]);
  });
});

describe('rule 5: draws, and each tableau compared alone', () => {
  test('right, left, then the banker; third cards are face up; a tie pushes', () => {
    const at = table('K Q J 2 5 3 4h 2h 3h').stake(100, 300, 0, 0).play('deal');
    expect(at.refusal('stand')).toBe('no-choice');
    at.play('draw', 'draw');
    expect(at.view.hands.slice(0, 2).map(({ cards }) => cards)).toEqual([
      [null, null, '4h'],
      [null, null, '2h'],
    ]);
    expect(at.play('draw').nets).toEqual([-300, 0, 300, 0, 0]);
    expect(at.view.stakes).toEqual([]);
  });

  test('under free a tableau may break custom, with a warning', () => {
    const at = table('K Q J 2 5 3', { regime: 'free' }).stake(100, 0, 0, 0).play('deal');
    expect(at.view.options).toContainEqual({ type: 'stand', breaksCustom: true });
  });
});

test.each([
  ['each-tableau', 5, LEFT_WINS, 20],
  ['each-tableau', 5, RIGHT_WINS, 5],
  ['net-win', 2, LEFT_WINS, 6],
  ['net-win', 2, RIGHT_WINS, 0],
  ['net-win', 1.25, BANK_WINS, 7],
] as const)('rule 6: commission on %s at %d%% of %s is %i', (rakeOn, rake, cards, taken) => {
  const at = table(cards, { rakeOn, rake }).stake(400, 100, 0, 0).play('deal');
  expect(at.view.rake).toBe(taken);
  expect(at.view.bank).toBe(1000 - at.nets[1]! - at.nets[2]! - taken);
});

test('rule 7: a tableau’s cards pass along its side when its hand loses', () => {
  const at = table(RIGHT_WINS + BANK_WINS)
    .stake(10, 10, 0, 0)
    .play('deal', 'keep');
  expect(at.view.holders).toEqual({ right: 1, left: 4 });
  expect(at.stake(10, 10, 0, 0).play('deal').view.holders).toEqual({ right: 3, left: 2 });
});

describe('rule 8: stakes beyond the bank', () => {
  test.each([
    [BOTH_WIN, [-1000, 600, 400, 0, 0]],
    [BANK_WINS, [1000, -600, -400, 0, 0]],
    [LEFT_WINS, [200, -600, 500, -400, 300]],
  ])('a short bank pays and collects in play order: %s', (cards, nets) => {
    expect(table(cards).stake(600, 500, 700, 300).play('pass', 'deal').nets).toEqual(nets);
  });

  test('a banker who accepts the excess must cover later stakes or give the bank up', () => {
    const at = table(RIGHT_WINS)
      .stake(600, 600, 0, 0)
      .play({ type: 'raise', amount: 200 }, 'deal', 'keep');
    expect(at.view).toMatchObject({ unlimited: true, bank: 1200 });
    expect(at.stake(2000, 0, 0, 0).refusal('pass')).toBe('not-now');
    expect(at.play('retire').view).toMatchObject({
      phase: 'take-over',
      stakes: [],
      unlimited: false,
    });
  });

  test('an unlimited bank that cannot cover is given up', () => {
    const at = table(RIGHT_WINS, {}, seats(5).with(0, { purse: 1200 }));
    at.stake(600, 600, 0, 0)
      .play({ type: 'raise', amount: 200 }, 'deal', 'keep')
      .stake(2000, 0, 0, 0);
    expect(at.events).toContainEqual({
      type: 'bank-closed',
      seat: 0,
      amount: 1200,
      reason: 'uncovered',
    });
  });
});

describe('rule 9: replenishing, retirement and succession', () => {
  const broken = (purse: number) =>
    table(BOTH_WIN, {}, seats(5).with(0, { purse })).stake(500, 500, 0, 0).play('deal');

  test('a broken bank may be replenished to the minimum', () => {
    expect(broken(1100).play({ type: 'raise', amount: 100 }).view).toMatchObject({
      banker: 0,
      bank: 100,
    });
  });

  test('otherwise it is offered afresh', () => {
    expect(broken(1100).play('retire').view).toMatchObject({ phase: 'bank', turn: 1 });
    expect(broken(1099).view).toMatchObject({ phase: 'bank', turn: 1 });
  });

  test('after a coup, a successor takes the amount, the chair and the rest of the shoe', () => {
    const at = table(BANK_WINS);
    expect(at.refusal('retire')).toBe('not-now');
    at.stake(100, 0, 0, 0).play('deal', 'retire', 'pass', { type: 'bank', amount: 1100 });
    expect(at.view).toMatchObject({
      phase: 'banco',
      banker: 2,
      cardsLeft: 150,
      seating: { left: [0, 4] },
    });
  });
});
