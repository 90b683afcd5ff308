import { cardValue } from '../../cards.ts';
import { bankerDraws, playerRule } from '../../drawing.ts';
import {
  solveBanque,
  TABLEAU_SHOWS,
  type BanqueOptions,
  type BanqueSolution,
  type TableauShows,
} from '../../solver/banque.ts';
import {
  solveChemin,
  type CheminOptions,
  type CheminSolution,
  type Holding,
} from '../../solver/chemin.ts';
import { STARTS, THIRDS, type Start } from '../../solver/value-shoe.ts';
import { totalOf } from './reduce.ts';
import type { Controller, FrenchHandView, FrenchView } from './types.ts';

/** Which game to solve. Plain JSON, so it can be sent to a worker and used as a key. */
export type StrategyRequest =
  | ({ readonly game: 'chemin-de-fer' } & CheminOptions)
  | ({ readonly game: 'banque' } & BanqueOptions);

export type Strategy = CheminSolution | BanqueSolution;

/** The solution that play and advice rest on during a draw; null at other times. */
export function strategyRequest({
  phase,
  rules,
  hands,
  stakes,
}: FrenchView): StrategyRequest | null {
  if (phase !== 'draw') return null;
  const { game, decks, rake, regime } = rules;
  // A banco on one tableau is a coup of Chemin de Fer.
  if (game === 'chemin-de-fer' || hands.length === 2) {
    const solved = regime === 'house' ? regime : 'classic';
    return { game: 'chemin-de-fer', decks, knowledge: 'both-cards', rake, regime: solved };
  }
  // To the nearest hundredth, so that a few solutions serve a whole game.
  const onRight = totalOf(stakes.filter(({ hand }) => hand === 'right'));
  return { game, split: Math.round((100 * onRight) / totalOf(stakes)) / 100 };
}

const SOLVED = new Map<string, Strategy>();
const MOST_KEPT = 128;

/** Solves a request, and keeps the latest solutions. */
export function solveStrategy(request: StrategyRequest): Strategy {
  const key = JSON.stringify(request);
  const strategy =
    SOLVED.get(key) ?? (request.game === 'banque' ? solveBanque(request) : solveChemin(request));
  SOLVED.set(key, strategy);
  if (SOLVED.size > MOST_KEPT) SOLVED.delete(SOLVED.keys().next().value as string);
  return strategy;
}

/** The strategy given, if it is for the game in play; otherwise the right one, solved here. */
export function strategyFor(view: FrenchView, given: Strategy | undefined): Strategy {
  const request = strategyRequest(view) as StrategyRequest;
  return given?.game === request.game ? given : solveStrategy(request);
}

/** A hand's first two cards; null if the viewer may not see them. */
export function startOf({ cards: [first, second] }: FrenchHandView): Start | null {
  if (!first || !second) return null;
  const values = [cardValue(first), cardValue(second)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return STARTS.find(({ cards }) => cards[0] === low && cards[1] === high) as Start;
}

export function showsOf({ shown, cards }: FrenchHandView): TableauShows {
  return shown ? 'natural' : cards[2] ? cardValue(cards[2]) : 'stood';
}

function holds({ total, cards }: Holding, start: Start): boolean {
  return total === start.total && (cards === null || cards[0] === start.cards[0]);
}

function habitOf({ seats }: FrenchView, { holder }: FrenchHandView): Controller | null {
  const controller = seats[holder]?.controller;
  return controller === 'always-draws' || controller === 'never-draws' ? controller : null;
}

/** The tickets of the punters' lottery. Chemin de Fer has one, since its punter mixes alone. */
export function ticketChances(strategy: Strategy): number[] {
  return strategy.game === 'banque' ? strategy.tableaux.map(({ chance }) => chance.approx) : [1];
}

/** The chance that a punters' hand draws. A person is taken to follow the solution. */
export function punterDrawChance(
  view: FrenchView,
  strategy: Strategy,
  hand: FrenchHandView,
  start: Start,
  ticket: number,
): number {
  const rule = playerRule('classic', start.total);
  if (rule !== 'choose') return Number(rule === 'draw');
  const habit = habitOf(view, hand);
  if (habit !== null) return Number(habit === 'always-draws');
  if (strategy.game === 'banque')
    return Number(strategy.tableaux[ticket]?.[hand.id === 'left' ? 'left' : 'right']);
  return strategy.punter.find((choice) => holds(choice, start))?.draw.approx ?? 0;
}

/** Given what the punters' hands show, the chance that the banker draws on each start. */
export function bankerDrawChances(
  view: FrenchView,
  strategy: Strategy,
  shows: readonly TableauShows[],
): (start: Start) => number {
  const [first = 'stood', second = 'natural'] = shows;
  const thirdOf = (shown: TableauShows): number | null =>
    typeof shown === 'number' ? shown : null;
  if (habitOf(view, view.hands.at(-1) as FrenchHandView) !== null) {
    // Facing two hands, habit plays against the larger stake.
    const onLeft = totalOf(view.stakes.filter(({ hand }) => hand === 'left'));
    const left = second !== 'natural' && (first === 'natural' || onLeft * 2 > totalOf(view.stakes));
    return ({ total }) => Number(bankerDraws(total, thirdOf(left ? second : first)));
  }
  if (strategy.game === 'banque') {
    const at = TABLEAU_SHOWS.indexOf(first) * TABLEAU_SHOWS.length + TABLEAU_SHOWS.indexOf(second);
    return ({ total }) => strategy.banker[at]?.draw[total]?.approx ?? 0;
  }
  const column = THIRDS.indexOf(thirdOf(first));
  const choices = strategy.banker.filter((_, at) => at % THIRDS.length === column);
  return (start) => choices.find((choice) => holds(choice, start))?.draw.approx ?? 0;
}
