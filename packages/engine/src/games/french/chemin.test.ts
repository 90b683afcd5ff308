import { describe, expect, test } from 'vitest';
import { shuffleShoe } from '../../dealing.ts';
import { seats, TestTable } from '../../testing/french-table.ts';
import { frenchGame } from './french-game.ts';
import type { CheminRules } from './rules.ts';

const game = 'chemin-de-fer';
const BANK_WINS = 'K K 7 9 ';
const PUNTERS_WIN = 'K K 9 7 ';
const TIE = 'K K 8 8 ';

/** Seat 0 holds a bank of 1,000. */
function table(cards = '', rules: Partial<CheminRules> = {}, players = seats(4)) {
  const at = new TestTable({ game, ...rules }, players, cards);
  at.passAll();
  return at.play({ type: 'cut', at: 0 }, { type: 'bank', amount: 1000 });
}

describe('rule 1: seating, shuffle, cut and the first bank', () => {
  test('the croupier shuffles first and last, the last seat cuts, and the first declares', () => {
    const at = new TestTable({ game }, [...seats(3), { onlooker: true }]);
    expect(at.state.queue).toEqual([0, 1, 2]);
    at.play('pass', 'shuffle', 'pass');
    const events = at.state.log.steps.flatMap((step) => step.events);
    expect(events.flatMap((event) => (event.type === 'shuffled' ? [event.seat] : []))).toEqual([
      null,
      1,
      null,
    ]);
    expect(at.view).toMatchObject({ phase: 'cut', turn: 2 });
    at.play({ type: 'cut', at: 40 });
    expect(at.state.cards).toEqual(shuffleShoe({ seed: 1, shoe: 1, decks: 6, cut: 40 }));
    expect(at.view).toMatchObject({
      turn: 0,
      options: [{ type: 'bank', min: 100, max: 10_000 }, { type: 'pass' }],
    });
    expect(at.refusal({ type: 'bank', amount: 99 })).toBe('under-minimum');
    expect(at.refusal({ type: 'bank', amount: 10_001 })).toBe('over-purse');
  });

  test('the shoe ends if nobody will bank', () => {
    const at = new TestTable({ game }, seats(2)).play(
      'pass',
      'pass',
      { type: 'cut', at: 0 },
      'pass',
      'pass',
    );
    expect(at.view).toMatchObject({ phase: 'ended', ending: 'no-banker' });
  });
});

describe('rule 2: banco and banco suivi', () => {
  test('the first caller matches the bank alone; one who cannot is not asked', () => {
    const at = table('', {}, seats(4).with(1, { purse: 999 }));
    expect(at.state.queue).toEqual([2, 3]);
    expect(frenchGame.check(at.state, { type: 'banco', seat: 3 })?.code).toBe('not-your-turn');
    expect(at.refusal({ type: 'banco', cheval: true })).toBe('not-offered');
    expect(at.play('banco').view).toMatchObject({
      phase: 'deal',
      stakes: [{ seat: 2, amount: 1000 }],
    });
  });

  test('the loser of a banco has first claim on the next, and only the next', () => {
    const at = table(BANK_WINS + BANK_WINS).play('pass', 'pass', 'banco', 'deal', 'keep');
    expect(at.view).toMatchObject({ suivi: 3, options: [{ type: 'banco', amount: 2000 }, {}] });
    expect(at.passAll()).toEqual([3, 1, 2]);
    expect(at.stake(10, 0, 0).play('deal', 'keep').passAll()).toEqual([1, 2, 3]);
  });
});

describe('rule 3: stakes, onlookers and the excess', () => {
  test('onlookers may cover what is left, and no more', () => {
    const at = table('', {}, [...seats(3), { onlooker: true }, { onlooker: true }]).stake(600, 395);
    expect(at.view).toMatchObject({ phase: 'onlookers', turn: 3, uncovered: 5 });
    expect(at.refusal({ type: 'stake', amount: 10 })).toBe('over-maximum');
    expect(at.stake(5).view.phase).toBe('deal');
  });

  test('the banker may raise the bank to meet the stakes', () => {
    const at = table().stake(700, 500, 200).play({ type: 'raise', amount: 400 });
    expect(at.view).toMatchObject({ bank: 1400, excess: 0, stakes: [{}, {}, { amount: 200 }] });
  });

  test('otherwise stakes are returned in reverse order until they match', () => {
    const at = table().stake(700, 500, 200).play('pass');
    expect(at.view.seats.map(({ staked }) => staked)).toEqual([0, 700, 300, 0]);
  });

  test('the uncovered part of the bank is not at risk', () => {
    expect(table(PUNTERS_WIN).stake(100, 0, 0).play('deal').nets).toEqual([-100, 100, 0, 0]);
  });

  test('with no stakes the bank passes, and after a whole round the shoe ends', () => {
    const at = table('', {}, seats(2)).stake(0);
    expect(at.view).toMatchObject({ phase: 'bank', turn: 1 });
    expect(at.play({ type: 'bank', amount: 100 }).stake(0).view.ending).toBe('no-stakes');
  });
});

describe('rule 4: who plays the hand, and the deal', () => {
  test('the highest stake plays, the first among equals; cards alternate face down', () => {
    const at = table('Ah 2h 3h 4h').stake(100, 300, 300).play('deal');
    const hands = (seat: number | null) =>
      frenchGame.view(at.state, seat).hands.map(({ cards }) => cards);
    expect(hands(2)).toEqual([
      ['Ah', '3h'],
      [null, null],
    ]);
    expect(hands(0)).toEqual([
      [null, null],
      ['2h', '4h'],
    ]);
    expect([...hands(3), ...hands(null)].flat()).toEqual(Array(8).fill(null));
  });

  test.each([BANK_WINS, PUNTERS_WIN])('a natural is shown and ends the coup: %s', (cards) => {
    const at = table(cards).play('banco', 'deal');
    expect(at.events.find(({ type }) => type === 'shown')).toMatchObject({ natural: true });
    expect(at.view).toMatchObject({ coupsDealt: 1, cardsLeft: 308 });
  });
});

describe('rule 5: the drawing regimes', () => {
  const offered = (at: TestTable) =>
    at.view.options
      .map((option) => option.type + ('breaksCustom' in option && option.breaksCustom ? '!' : ''))
      .join(' ');

  test.each([
    ['classic', 4, 'draw'],
    ['classic', 5, 'draw stand'],
    ['classic', 6, 'stand'],
    ['house', 5, 'draw stand'],
    ['free', 4, 'draw stand!'],
    ['free', 5, 'draw stand'],
    ['free', 7, 'draw! stand'],
  ] as const)('under %s a punter with %i may %s', (regime, total, expected) => {
    expect(offered(table(`K K ${total} 3`, { regime }).play('banco', 'deal'))).toBe(expected);
  });

  test.each([
    ['classic', 7, 6, 'draw stand'],
    ['house', 3, 9, 'draw stand'],
    ['house', 5, 4, 'draw stand'],
    ['house', 3, 8, 'stand'],
    ['house', 6, 7, 'draw'],
    ['free', 7, 6, 'draw! stand'],
  ] as const)('under %s a banker with %i against a %i may %s', (regime, total, third, expected) => {
    const at = table(`K K 2 ${total} ${third}h`, { regime }).play('banco', 'deal', 'draw');
    expect(offered(at)).toBe(expected);
    expect(at.view.hands[0]!.cards).toEqual([null, null, `${third}h`]);
  });

  test('a forced draw cannot be declined', () => {
    expect(table('K K 4 3').play('banco', 'deal').refusal('stand')).toBe('no-choice');
  });
});

describe('rule 6: settlement', () => {
  test('winning punters are paid 1:1 and the bank passes', () => {
    const at = table(PUNTERS_WIN).stake(100, 200, 0).play('deal');
    expect(at.nets).toEqual([-300, 100, 200, 0]);
    expect(at.view).toMatchObject({ phase: 'bank', turn: 1, bank: 0 });
  });

  test('a winning banker stays, and the stakes join the bank less the rake', () => {
    const at = table(BANK_WINS, { rake: 5 }).stake(100, 210, 0).play('deal');
    expect(at.view).toMatchObject({ banker: 0, bank: 1294, rake: 16 });
  });

  test('after a tie the stakes stand', () => {
    const at = table(TIE + PUNTERS_WIN)
      .stake(100, 200, 0)
      .play('deal');
    expect(at.view).toMatchObject({ phase: 'deal', stakes: [{ amount: 100 }, { amount: 200 }] });
    expect(at.play('deal').nets).toEqual([-300, 100, 200, 0]);
  });
});

describe('rule 7: withdrawal and take-over', () => {
  const withdrawn = () => table(BANK_WINS).stake(500, 0, 0).play('deal', 'retire');

  test('each seat in order may take the bank at the same amount', () => {
    const at = withdrawn().play('pass');
    expect(at.view.seats[0]!.purse).toBe(10_500);
    expect(at.refusal({ type: 'bank', amount: 1000 })).toBe('under-minimum');
    expect(at.play({ type: 'bank', amount: 1500 }).view).toMatchObject({ banker: 2, turn: 3 });
  });

  test('if none does, the next seat banks any amount', () => {
    const at = withdrawn();
    expect(at.passAll()).toEqual([1, 2, 3]);
    expect(at.play({ type: 'bank', amount: 100 }).view).toMatchObject({ banker: 1, bank: 100 });
  });
});

test('no coup starts once the cut card shows; standing stakes and the bank go back', () => {
  const ties = ['K Q 8 8', 'J 10 9 9', 'K Q 8 8', 'J 10 9 9', 'K Q 7 7', 'J 10 7 7', 'K Q 6 6'];
  const at = table(ties.join(' '), { decks: 1, cutDepth: 24 }).play('banco');
  at.play('deal', 'deal', 'deal', 'deal');
  for (let coup = 0; coup < 3; coup++) at.play('deal', 'stand', 'stand');
  expect(at.view).toMatchObject({ ending: 'cut-card', cardsLeft: 24, bank: 0, stakes: [] });
  const { state } = frenchGame.apply(at.state, { type: 'new-shoe', seed: 2 });
  expect(frenchGame.view(state)).toMatchObject({ shoeNumber: 2, phase: 'shuffle', coupsDealt: 0 });
  expect(state.seats.map(({ purse }) => purse)).toEqual(Array(4).fill(10_000));
});
