import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import figures from '../fixtures/figures.json';
import { errorOf, throughJson } from '../testing/helpers.ts';
import { solveBanque } from './banque.ts';
import { equilibrium } from './bimatrix.ts';
import {
  KNOWLEDGE_MODELS,
  solveChemin,
  type BankerChoice,
  type CheminOptions,
  type CheminSolution,
  type Holding,
} from './chemin.ts';
import { appraise } from './draw-game.ts';
import { dot, largest, total } from './fraction.ts';

const NO_GAINS = { punters: { exact: '0' }, banker: { exact: '0' } };

function situation({ total, cards, third }: BankerChoice) {
  return `${total}${cards ? `(${cards.join('+')})` : ''} v ${third ?? 'none'}`;
}

test.each(figures.chemin)('Chemin de Fer: $decks decks, $knowledge, rake $rake', (figure) => {
  const solution = solveChemin({ ...figure, rake: figure.rake * 100 } as CheminOptions);
  const { punter, banker } = solution;
  const mixed = banker.filter(({ draw }) => draw.exact.includes('/'));
  const changed = banker.filter(({ draw, puntoBanco }) => draw.approx === Number(!puntoBanco));
  expect({
    value: solution.value.exact,
    valueToBanker: solution.valueToBanker.exact,
    punterDrawsOn5: punter[0]!.cards
      ? Object.fromEntries(punter.map(({ cards, draw }) => [cards!.join('+'), draw.exact]))
      : punter[0]!.draw.exact,
    bankerMixesAt: mixed.map(situation).join(),
    bankerDrawsThere: mixed[0]!.draw.exact,
    otherChangesFromPuntoBanco: changed.map(
      (one) => `${situation(one)}: ${one.puntoBanco ? 'stand' : 'draw'}`,
    ),
    decks: solution.decks,
    knowledge: solution.knowledge,
    rake: solution.rake / 100,
  }).toEqual(figure);
  expect(throughJson(solution)).toMatchObject({ gains: NO_GAINS });
});

/** Deals every coup in doubles, and gives the most that either side gains by any other play. */
function plainCheck({ decks, rake, punter, banker }: CheminSolution) {
  const left = Array.from({ length: 10 }, (_, value) => (value ? 4 : 16) * (decks as number));
  const deal = (visit: (value: number, chance: number) => void) => {
    const size = left.reduce((a, b) => a + b);
    for (let value = 0; value < 10; value++) {
      const chance = left[value]!-- / size;
      if (chance > 0) visit(value, chance);
      left[value]!++;
    }
  };
  const name = (byCards: unknown, a: number, b: number) =>
    `${(a + b) % 10}/${byCards ? Math.min(a, b) : ''}`;
  const nameOf = ({ total, cards }: Holding) => `${total}/${cards?.[0] ?? ''}`;
  const chances = new Map([
    ...punter.map((one) => [`p${nameOf(one)}`, one.draw.approx] as const),
    ...banker.map((one) => [`b${nameOf(one)}/${one.third}`, one.draw.approx] as const),
  ]);
  const drawing = new Map<string, number>();
  const note = (key: string, gain: number) => drawing.set(key, (drawing.get(key) ?? 0) + gain);
  const chanceOf = (key: string) => chances.get(key) ?? Number(Number(key[1]) < 5);
  const toBanker = (lead: number) => (lead < 0 ? 1 - rake / 100 : -Math.sign(lead));
  let value = 0;
  const play = (a: number, b: number, c: number, d: number, chance: number) => {
    const [own, other] = [(a + b) % 10, (c + d) % 10];
    if (own > 7 || other > 7) return void (value += chance * Math.sign(own - other));
    const key = `p${name(punter[0]!.cards, a, b)}`;
    const finish = (third: number | null, weight: number) => {
      const final = (own + (third ?? 0)) % 10;
      const reply = `b${name(banker[0]!.cards, c, d)}/${third}`;
      const reach = weight * (third === null ? 1 - chanceOf(key) : chanceOf(key));
      let [drawn, gain] = [0, -toBanker(final - other)];
      deal((card, p) => {
        drawn += p * Math.sign(final - ((other + card) % 10));
        gain += p * toBanker(final - ((other + card) % 10));
      });
      const net = chanceOf(reply) * drawn + (1 - chanceOf(reply)) * Math.sign(final - other);
      value += reach * net;
      note(reply, reach * gain);
      note(key, third === null ? -weight * net : weight * net);
    };
    finish(null, chance);
    deal((third, p) => finish(third, chance * p));
  };
  deal((a, p) => deal((b, q) => deal((c, r) => deal((d, s) => play(a, b, c, d, p * q * r * s)))));
  const gain = [...drawing].reduce(
    (sum, [key, by]) => sum + Math.max(0, by) - by * chanceOf(key),
    0,
  );
  return { value, gain };
}

describe.each(KNOWLEDGE_MODELS)('knowing %s', (knowledge) => {
  test.each([
    [1, 0],
    [6, 5],
    [12, 2.5],
  ])(
    'with %i decks and a rake of %d, nobody gains by deviating, even with a free punter',
    (decks, rake) => {
      const solution = solveChemin({ decks, knowledge, rake });
      const { value, gain } = plainCheck(solution);
      expect(value).toBeCloseTo(solution.value.approx, 12);
      expect(gain).toBeCloseTo(0, 12);
    },
  );
});

test('both deviation checks notice a wrong strategy', () => {
  const solution = solveChemin({ decks: 6 });
  const punter = [{ ...solution.punter[0]!, draw: { exact: '0', approx: 0 } }];
  expect(plainCheck({ ...solution, punter }).gain).toBeGreaterThan(1e-3);
  const toPunters = [
    [1n, -2n],
    [-1n, 2n],
  ];
  const pennies = { toPunters, toBanker: toPunters.map((row) => row.map((n) => -n)), unit: 1n };
  expect(appraise(pennies, [1n, 1n], [2n, 1n]).gains).toMatchObject(NO_GAINS);
  expect(appraise(pennies, [3n, 1n], [1n, 0n]).gains).toMatchObject({
    punters: { exact: '1/2' },
    banker: { exact: '1' },
  });
});

test('under the house regime the banker leaves the table in two places at most', () => {
  const { banker, gains, value } = solveChemin({ decks: 6, regime: 'house' });
  const changed = banker.filter(({ draw, puntoBanco }) => draw.approx !== Number(puntoBanco));
  expect(['3 v 9', '5 v 4']).toEqual(expect.arrayContaining(changed.map(situation)));
  expect(gains).toMatchObject(NO_GAINS);
  expect(value.approx).toBeGreaterThan(solveChemin({ decks: 6 }).value.approx);
});

describe('Banque', () => {
  test.each(figures.banque)(
    'has the published edge at a split of $split',
    ({ split, bankerEdge }) => {
      const solution = solveBanque({ split });
      expect(solution.bankerEdge.approx).toBeCloseTo(bankerEdge, 9);
      expect(solution.gains).toMatchObject(NO_GAINS);
    },
  );

  test('with all on one tableau is Kemeny and Snell’s game', () => {
    for (const split of [0, 1])
      expect(solveBanque({ split }).bankerEdge.exact).toBe('679568/53094899');
  });

  test('is the same game from either side, at any split', () => {
    for (const split of [0.01, 0.123456789, 0.37, 0.499]) {
      const [one, other] = [solveBanque({ split }), solveBanque({ split: 1 - split })];
      expect(one).toMatchObject({ bankerEdge: other.bankerEdge, gains: NO_GAINS });
    }
  });
});

test('small games, ties and all, get an equilibrium', () => {
  const games = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
    .chain(([height, width]) => {
      const row = fc.array(fc.bigInt(-2n, 2n), { minLength: width, maxLength: width });
      const matrix = fc.array(row, { minLength: height, maxLength: height });
      return fc.tuple(matrix, matrix);
    });
  const property = fc.property(games, ([a, b]) => {
    const { rows, columns } = equilibrium(a, b);
    const byRow = a.map((row) => dot(row, columns));
    const byColumn = columns.map((_, at) =>
      dot(
        rows,
        b.map((row) => row[at]!),
      ),
    );
    expect(total(rows) > 0n && total(columns) > 0n).toBe(true);
    expect(dot(rows, byRow)).toBe(largest(byRow) * total(rows));
    expect(dot(columns, byColumn)).toBe(largest(byColumn) * total(columns));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('bad options are refused', () => {
  expect(errorOf(() => solveChemin({ decks: 0 })).code).toBe('out-of-range');
  expect(errorOf(() => solveChemin({ rake: 101 })).code).toBe('bad-percent');
  expect(errorOf(() => solveBanque({ split: NaN })).code).toBe('bad-split');
});
