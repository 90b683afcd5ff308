import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildRoads, DERIVED_ROADS, SIDES, WINNERS } from '../index.ts';
import cases from './fixtures/road-cases.json';

const BY_LETTER = { B: 'banker', P: 'player', T: 'tie' };
const shoeOf = (winners) => ({ coups: winners.map((winner) => ({ winner })) });
const read = (text) =>
  [...text.matchAll(/([BPT])(\d*)/g)].flatMap(([, letter, run]) =>
    Array(Number(run || 1)).fill(BY_LETTER[letter]),
  );
const roadsOf = (text, options?) => buildRoads(shoeOf(read(text)), options);
const colours = (marks) => marks.map((mark) => mark.colour);
const cells = (marks) => marks.map(({ col, row }) => [col, row]);
const placed = (marks) => marks.map(({ col, row, colour }) => [col, row, colour]);

describe('awkward shoes', () => {
  test.each(cases.cases)('$shoe', (expected) => {
    const roads = roadsOf(expected.shoe);
    expect(
      roads.bigRoad.map((mark) => [mark.col, mark.row, mark.winner[0].toUpperCase(), mark.ties]),
    ).toEqual(expected.bigRoad);
    for (const road of DERIVED_ROADS) expect(placed(roads[road])).toEqual(expected[road]);
  });
});

describe('faults found in other software', () => {
  test('the big eye turns red again after passing the reference column', () => {
    expect(colours(roadsOf('BPPP').bigEyeBoy)).toEqual(['blue', 'red']);
  });
  test('a road keeps its first mark', () => {
    expect(colours(roadsOf('BBPP').bigEyeBoy)).toEqual(['red']);
  });
  test('the cockroach starts in the fifth column', () => {
    expect(colours(roadsOf('BPBPB').cockroachPig)).toEqual(['red']);
  });
  test('derived roads read logical columns, not the drawn grid', () => {
    expect(colours(roadsOf('B9 P10').bigEyeBoy)).toEqual([...Array(8).fill('red'), 'blue']);
  });
  test('a tie does not hide the change of winner', () => {
    expect(cells(roadsOf('BTP').bigRoad)).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });
  test('a run turns above an older tail', () => {
    expect(cells(roadsOf('B8 P B6').bigRoad).slice(-2)).toEqual([
      [2, 4],
      [3, 4],
    ]);
  });
  test('long, tie-only and empty shoes give whole roads', () => {
    const long = roadsOf('BP'.repeat(40));
    expect(
      [long.bigRoad, long.bigEyeBoy, long.smallRoad, long.cockroachPig].map((road) => road.length),
    ).toEqual([80, 78, 77, 76]);
    expect(roadsOf('T')).toMatchObject({
      openingTies: 1,
      bigRoad: [],
      beadPlate: [{ winner: 'tie' }],
    });
    expect(roadsOf('')).toMatchObject({ openingTies: 0, bigRoad: [], beadPlate: [] });
  });
});

describe('options', () => {
  test('under "column" an opening tie keeps its cell and pairs, and counts as a column', () => {
    const coups = [{ winner: 'tie', bankerPair: true }, ...shoeOf(read('TBP')).coups];
    const roads = buildRoads({ coups, pairsRecorded: true }, { openingTie: 'column' });
    expect(roads.bigRoad[0]).toMatchObject({
      col: 0,
      winner: 'tie',
      ties: 1,
      bankerPair: true,
      playerPair: false,
    });
    expect(roads.bigRoad[1]).toMatchObject({ col: 1, winner: 'banker', ties: 0 });
    expect(colours(roads.bigEyeBoy)).toEqual(['red']);
    expect(roads.openingTies).toBe(2);
  });
  test('under "drop" a turned run goes down again once past the older tail', () => {
    expect(cells(roadsOf('B7 P8', { tail: 'drop' }).bigRoad).slice(-3)).toEqual([
      [2, 4],
      [2, 5],
      [3, 5],
    ]);
    expect(cells(roadsOf('B7 P8').bigRoad).slice(-3)).toEqual([
      [2, 4],
      [3, 4],
      [4, 4],
    ]);
  });
  test('an unknown option is refused', () => {
    expect(() => roadsOf('B', { openingTie: 'skip' })).toThrow(
      /openingTie must be one of attach, column/,
    );
  });
});

test('the plates fill downwards; the three-row plate leaves out ties', () => {
  const roads = roadsOf('BPTBPPB');
  expect(cells(roads.beadPlate).slice(-2)).toEqual([
    [0, 5],
    [1, 0],
  ]);
  expect(roads.threeRowPlate.map(({ col, row, coup }) => [col, row, coup])).toEqual([
    [0, 0, 0],
    [0, 1, 1],
    [0, 2, 3],
    [1, 0, 4],
    [1, 1, 5],
    [1, 2, 6],
  ]);
});

test('pairs dealt on a tie stay off the big road, and unrecorded pairs are unknown', () => {
  const roads = buildRoads({ coups: [{ winner: 'banker' }, { winner: 'tie', playerPair: true }] });
  expect(roads.bigRoad).toMatchObject([{ ties: 1, playerPair: null }]);
  expect(roads.beadPlate[1]).toMatchObject({ playerPair: true, bankerPair: null });
});

test('a derived mark names the columns that it compared', () => {
  expect(roadsOf('B3 P2 B').bigEyeBoy.map((mark) => mark.reason)).toEqual([
    { kind: 'same-run', column: 1, length: 2, comparedColumn: 0, comparedLength: 3 },
    { kind: 'new-run', column: 1, length: 2, comparedColumn: 0, comparedLength: 3 },
  ]);
});

describe('properties', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(...WINNERS), fc.integer({ min: 1, max: 13 })), {
    maxLength: 25,
    size: 'max',
  });
  const winners = runs.map((list) =>
    list.flatMap(([winner, length]) => Array(length).fill(winner)),
  );
  const options = fc.record({
    openingTie: fc.constantFrom('attach', 'column'),
    tail: fc.constantFrom('straight', 'drop'),
  });
  const seeded = { seed: 7, numRuns: 150 };
  const derivedOf = (list) => DERIVED_ROADS.map((road) => placed(buildRoads(shoeOf(list))[road]));

  test('ties and swapping the sides change no derived road', () => {
    const swap = { banker: 'player', player: 'banker', tie: 'tie' };
    fc.assert(
      fc.property(winners, (list) => {
        expect(derivedOf(list.filter((winner) => winner !== 'tie'))).toEqual(derivedOf(list));
        expect(derivedOf(list.map((winner) => swap[winner]))).toEqual(derivedOf(list));
      }),
      seeded,
    );
  });

  test('no cell is used twice', () => {
    fc.assert(
      fc.property(winners, options, (list, chosen) => {
        const roads = buildRoads(shoeOf(list), chosen);
        for (const road of ['bigRoad', ...DERIVED_ROADS]) {
          expect(new Set(cells(roads[road]).map(String)).size).toBe(roads[road].length);
        }
      }),
      seeded,
    );
  });

  test('placed marks never move, and the ask answer is the mark then added', () => {
    fc.assert(
      fc.property(winners, options, fc.constantFrom(...SIDES), (list, chosen, side) => {
        const before = buildRoads(shoeOf(list), chosen);
        const after = buildRoads(shoeOf([...list, side]), chosen);
        for (const road of ['beadPlate', 'bigRoad', ...DERIVED_ROADS]) {
          const asked = before.ask[side][road];
          expect(placed(after[road])).toEqual(placed([...before[road], ...(asked ? [asked] : [])]));
        }
      }),
      seeded,
    );
  });
});
