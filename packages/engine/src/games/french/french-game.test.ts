import { describe, expect, test } from 'vitest';
import { shuffleShoe } from '../../dealing.ts';
import { shoeProblems } from '../../problems.ts';
import { seededRandom } from '../../random.ts';
import { solveBanque } from '../../solver/banque.ts';
import { solveChemin } from '../../solver/chemin.ts';
import {
  playOptimally,
  playRandomGame,
  randomGame,
  seats,
  TestTable,
} from '../../testing/french-table.ts';
import { deepFreeze, errorOf, throughJson } from '../../testing/helpers.ts';
import type { FrenchAction } from './actions.ts';
import { computerAction } from './computer.ts';
import { frenchGame } from './french-game.ts';
import { FRENCH_GAMES } from './rules.ts';
import { solveStrategy, strategyRequest } from './strategy.ts';
import type { FrenchState } from './types.ts';

/** Set SABOT_LONG=1 for 10,000 games and a million coups of each game. */
const LONG = process.env.SABOT_LONG === '1';
const timeout = LONG ? 3_600_000 : 120_000;

describe.each(FRENCH_GAMES)('%s', (game) => {
  test(
    'random games conserve money, never stick, record legal coups and resume',
    { timeout },
    () => {
      const [phases, endings] = [new Set<string>(), new Set<string | null>()];
      for (let seed = 0; seed < (LONG ? 10_000 : 120); seed++) {
        const state = playRandomGame(game, seed, ({ phase }) => phases.add(phase));
        const view = frenchGame.view(state);
        endings.add(view.ending);
        expect([view.bank, view.stakes, view.records.flatMap(shoeProblems)]).toEqual([0, [], []]);
        if (seed % 10 > 0) continue;
        expect(frenchGame.resume(throughJson(frenchGame.save(state)))).toEqual(throughJson(state));
        if (view.origin)
          expect(shuffleShoe({ ...view.origin, decks: view.rules.decks })).toEqual(state.cards);
      }
      expect([phases.size, endings.size]).toEqual([game === 'banque' ? 16 : 12, 3]);
    },
  );

  test('no view depends on a card that its seat may not see', () => {
    let checked = 0;
    const compare = (state: FrenchState) => {
      if (state.phase !== 'draw') return;
      for (const seat of [null, ...state.seats.keys()]) {
        const dealt = state.hands.flatMap(({ cards }) => cards).length;
        const blanked: FrenchState = {
          ...state,
          cards: state.cards.map((card, at) => (at < state.position - dealt ? card : '0')),
          hands: state.hands.map((hand) =>
            hand.shown || hand.holder === seat
              ? hand
              : { ...hand, cards: ['0', '0', ...hand.cards.slice(2)] },
          ),
        };
        expect(JSON.stringify(frenchGame.view(blanked, seat))).toBe(
          JSON.stringify(frenchGame.view(state, seat)),
        );
        checked++;
      }
      expect(frenchGame.view(state, state.banker)).toMatchObject({ lottery: null, origin: null });
    };
    for (let seed = 0; seed < 6; seed++) playRandomGame(game, seed, compare);
    expect(checked).toBeGreaterThan(300);
  });

  test('a refused action changes nothing, and a game resumes from any point', () => {
    const random = seededRandom(9);
    const types = [
      'pass',
      'bank',
      'banco',
      'stake',
      'raise',
      'cut',
      'draw',
      'retire',
      'new-shoe',
      'x',
    ];
    const any = <T>(items: T[]) => items[Math.floor(random() * items.length)];
    let refused = 0;
    for (let seed = 0; seed < 6; seed++) {
      playRandomGame(game, seed, (state) => {
        const amount = any([-1, 0.5, 10, 1e9, undefined]);
        const seat = any([frenchGame.turn(state), frenchGame.turn(state), 0, 99]);
        const step = frenchGame.apply(deepFreeze(state), {
          type: any(types),
          seat,
          amount,
          at: amount,
        } as FrenchAction);
        if (step.refusal)
          expect([step.state === state, step.events, ++refused > 0]).toEqual([true, [], true]);
        if (random() > 0.02) return;
        expect(frenchGame.resume(throughJson(frenchGame.save(state)))).toEqual(throughJson(state));
      });
    }
    expect(refused).toBeGreaterThan(300);
  });

  test('computer players finish shoes by themselves, with strategies sent as JSON', () => {
    const random = seededRandom(2);
    const players = seats(7, 100_000).map((seat) => ({ ...seat, controller: 'optimal' as const }));
    let state = frenchGame.create({ seed: 3, rules: { game }, seats: players });
    for (let seat = frenchGame.turn(state); seat !== null; seat = frenchGame.turn(state)) {
      const view = throughJson(frenchGame.view(state, seat));
      const request = strategyRequest(view);
      const step = frenchGame.apply(
        state,
        computerAction(view, random, request ? throughJson(solveStrategy(request)) : undefined),
      );
      expect(step.refusal).toBeNull();
      state = step.state;
    }
    expect(state.ending).toBe('cut-card');
    expect(
      errorOf(() => computerAction(frenchGame.view(randomGame(game, random)), random)).code,
    ).toBe('not-your-turn');
  });

  test('long play by optimal opponents agrees with the solver', { timeout }, () => {
    const rules =
      game === 'banque' ? { game, rake: 0, decks: 4, bankBy: 'list' as const } : { game };
    const { coups, mean, error } = playOptimally(rules, LONG ? 1_000_000 : 10_000);
    const value =
      game === 'banque'
        ? -solveBanque().bankerEdge.approx
        : solveChemin({ decks: 6, knowledge: 'both-cards' }).value.approx;
    if (LONG) console.log({ game, coups, mean, error, value });
    expect(Math.abs(mean - value)).toBeLessThan(3 * error);
  });
});

describe('computer players’ draws', () => {
  function drawRate(
    controller: 'optimal' | 'always-draws' | 'never-draws',
    cards: string,
    ...moves: string[]
  ) {
    const at = new TestTable({ game: 'chemin-de-fer' }, [{ controller }, { controller }], cards);
    const { view } = at.play(
      'pass',
      'pass',
      { type: 'cut', at: 0 },
      { type: 'bank', amount: 100 },
      'banco',
      'deal',
      ...moves,
    );
    const draws = Array.from({ length: 1000 }, (_, step) =>
      computerAction(view, () => (step + 0.5) / 1000),
    );
    return draws.filter(({ type }) => type === 'draw').length / 1000;
  }

  test('follow the solution, cards and mixtures included', () => {
    expect(drawRate('optimal', 'A K 4 6')).toBeCloseTo(35003 / 74880, 2);
    expect([drawRate('optimal', '2 K 3 6'), drawRate('optimal', '7 K 8 6')]).toEqual([0, 1]);
    expect(drawRate('optimal', 'K K 7 6', 'stand')).toBeCloseTo(18885571 / 36781056, 2);
    expect(drawRate('optimal', 'K 2 K 3 4', 'draw')).toBe(0);
  });

  test('or a habit', () => {
    expect([drawRate('always-draws', '2 K 3 6'), drawRate('never-draws', '7 K 8 6')]).toEqual([
      1, 0,
    ]);
    expect(drawRate('never-draws', 'K 2 K 3 4', 'draw')).toBe(1);
  });
});

test.each([
  [{ rules: { game: 'banque' }, seats: seats(2) }, 'the number seated'],
  [{ rules: { game: 'banque', decks: 6 }, seats: seats(3) }, 'decks'],
  [{ rules: { game: 'banque', regime: 'house' }, seats: seats(3) }, 'regime'],
  [{ rules: { game: 'chemin-de-fer' }, seats: [{ onlooker: true }, {}, {}] }, 'onlookers last'],
  [{ rules: { game: 'chemin-de-fer' }, seats: [{}, { purse: -1 }] }, 'seats[1].purse'],
])('a table of %j is refused', (options, place) => {
  expect(errorOf(() => frenchGame.create({ seed: 1, ...options } as never)).message).toContain(
    place,
  );
});
