import { describe, expect, it } from 'vitest';
import { readShoes } from '../read.ts';
import { refusal } from '../testing/refusal.ts';
import { coupsIn, resultsIn } from '../testing/shoes.ts';

const coups = (letters) => [...letters].map((winner) => ({ winner }));

describe('JSON', () => {
  it.each([
    ['letters', ['B', 'P', 'T']],
    ['a string', { results: 'BPT' }],
    ['a list under any name', { friday: ['Banker', 'Player', 'Tie'] }],
    ['records', coups('BPT')],
    ['a wrapped list', { status: 'ok', data: { count: 3, list: coups('BPT') } }],
    ['counts beside the coups', { banker: 1, player: 1, hands: 3, rounds: coups('BPT') }],
    ['records by number', { 1: { winner: 'B' }, 2: { winner: 'P' }, 3: { winner: 'T' } }],
    ['letters by number', { 1: 'B', 2: 'P', 3: 'T' }],
    [
      'rows under names',
      [
        ['n', 'winner'],
        [1, 'B'],
        [2, 'P'],
        [3, 'T'],
      ],
    ],
    [
      'rows without names',
      [
        [1, 'B'],
        [2, 'P'],
        [3, 'T'],
      ],
    ],
    [
      'totals under names',
      [
        ['Player', 'Banker'],
        [1, 7],
        [9, 0],
        [4, 4],
      ],
    ],
    [
      'names beside rows',
      {
        columns: ['p', 'b'],
        data: [
          [1, 7],
          [9, 0],
          [4, 4],
        ],
      },
    ],
    ['columns', { hand: [1, 2, 3], winner: ['B', 'P', 'T'] }],
    ['wrapped records', [...'BPT'].map((winner, id) => ({ id, data: { winner } }))],
    [
      'bets inside records',
      [...'BPT'].map((result) => ({ result, bets: [{ side: 'player', amount: 5 }] })),
    ],
    ['nested results', [...'BPT'].map((winner) => ({ id: winner + 'x', result: { winner } }))],
    [
      'hands as lists',
      [
        { player: [2, 3], banker: [9, 'K'] },
        { player: ['8', 'K'], banker: [2, 2] },
        { player: ['Q', 7, null], banker: [3, 4] },
      ],
    ],
    [
      'nested totals',
      [
        [1, 7],
        [9, 0],
        [4, 4],
      ].map(([p, b]) => ({ player: { total: p }, banker: { total: b } })),
    ],
  ])('reads one shoe from %s', (_, value) =>
    expect(resultsIn(JSON.stringify(value))).toEqual(['BPT']),
  );

  it.each([
    ['strings', ['BPB', 'TPP']],
    [
      'nested lists',
      [
        ['B', 'P', 'B'],
        ['T', 'P', 'P'],
      ],
    ],
    [
      'nested words',
      [
        ['Banker', 'Player', 'Banker'],
        ['Tie', 'Player', 'Player'],
      ],
    ],
    ['deeper lists', [[['B', 'P', 'B']], [['T', 'P', 'P']]]],
    ['lists of records', [coups('BPB'), coups('TPP')]],
    [
      'shoes with coups',
      {
        shoes: [
          { id: 1, coups: coups('BPB') },
          { id: 1, coups: coups('TPP') },
        ],
      },
    ],
    [
      'shoes with strings',
      [
        { shoe: 1, results: 'BPB' },
        { shoe: 2, results: 'TPP' },
      ],
    ],
    [
      'shoes with letters',
      [
        { name: 'x', outcomes: [...'BPB'] },
        { name: 'y', outcomes: [...'TPP'] },
      ],
    ],
    ['lists under "shoe"', [{ shoe: [...'BPB'] }, { shoe: [...'TPP'] }]],
    ['strings by name', { early: 'BPB', late: 'TPP' }],
    ['lists by name', { 'shoe 1': [...'BPB'], 'shoe 2': [...'TPP'] }],
    [
      'drawn roads',
      {
        shoes: ['BPB', 'TPP'].map((results) => ({
          results,
          beadPlate: coups(results),
          bigRoad: coups('B'),
        })),
      },
    ],
    ['events', [{ type: 'new_shoe' }, ...coups('BPB'), { type: 'new_shoe' }, ...coups('TPP')]],
  ])('reads two shoes from %s', (_, value) => {
    expect(resultsIn(JSON.stringify(value, null, 1))).toEqual(['BPB', 'TPP']);
  });

  it('reads JSON Lines, with comments and what Python writes for no number', () => {
    const text =
      '# log\n{"winner":"B","player":NaN}\r\n\n{"winner":"P","note":"NaN"}\n{"winner":"T"}';
    expect(coupsIn(text)).toEqual([
      { winner: 'banker' },
      { winner: 'player', note: 'NaN' },
      { winner: 'tie' },
    ]);
    expect(resultsIn('["B","P"]\n["T","P"]')).toEqual(['BP', 'TP']);
  });

  it('reads columns of totals that are too long to be hands', () => {
    expect(resultsIn('{"player": [1, 9, 4, 0], "banker": [7, 0, 4, 1]}')).toEqual(['BPTB']);
  });

  it('keeps both lists under a repeated key', () => {
    expect(resultsIn('{"coups": ["B", "P"], "coups": ["T", "P"]}')).toEqual(['BP', 'TP']);
  });

  it('reads cards as objects, and the labels of their shoe', () => {
    const hand = (...ranks) => ({ cards: ranks.map((rank) => ({ rank, suit: 'hearts' })) });
    const shoe = {
      id: 'a7',
      table: 'Salle 2',
      date: '2025-03-14',
      tags: ['trip', 'live'],
      hands: [{ player: hand('K', 9), banker: hand(4, 'ace') }],
    };
    expect(readShoes(JSON.stringify(shoe)).shoes[0]).toMatchObject({
      label: 'a7',
      table: 'Salle 2',
      date: '2025-03-14',
      tags: ['trip', 'live'],
      record: { coups: [{ winner: 'player', player: ['Kh', '9h'], banker: ['4h', 'Ah'] }] },
    });
  });

  it.each([['[1,2,2,3]'], ['[[1,2,2],[3,1,1]]'], ['[{"result":1},{"result":2},{"result":3}]']])(
    'asks what the codes of %s mean',
    (text) => {
      expect(refusal(() => readShoes(text)).details.codes).toBe('1,2,3');
    },
  );

  it('asks whose two unnamed hands are', () => {
    const text = '[[["9","K"],["4","3"]],[["2","2"],["8","Q"]]]';
    expect(refusal(() => readShoes(text)).code).toBe('ambiguous-columns');
    expect(resultsIn(text, { columns: { playerCards: 1, bankerCards: 2 } })).toEqual(['PB']);
  });

  it.each([
    ['[\n {"winner": "B"}\n {"winner": "P"}\n]', 'bad-json', 3],
    ['{"winner":"B"}\n{"winner":"P"}\n{"winn', 'bad-json', 3],
    ['[\n{"winner":"B"},\n{"winner":"P"},\n{"winner":"Dealer"}]', 'unreadable-result', 4],
  ])('names the line of the fault in %j', (text, code, line) => {
    expect(refusal(() => readShoes(text))).toMatchObject({ code, details: { line } });
  });

  it('lists the entries that hold no coup', () => {
    const { skipped } = readShoes('[\n{"winner":"B"},\n{"event":"shuffle"},\n{"winner":"P"}]');
    expect(skipped).toEqual([{ line: 3, reason: 'no-result', text: 'shuffle' }]);
  });
});
