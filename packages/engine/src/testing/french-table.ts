import { parseCards } from '../cards.ts';
import type {
  FrenchAction,
  FrenchEvent,
  FrenchMove,
  FrenchOption,
} from '../games/french/actions.ts';
import { computerAction } from '../games/french/computer.ts';
import { frenchGame } from '../games/french/french-game.ts';
import { FRENCH_LIMITS, type FrenchGame, type FrenchRulesInput } from '../games/french/rules.ts';
import { CONTROLLERS, type FrenchState, type SeatSetup } from '../games/french/types.ts';
import { seededRandom } from '../random.ts';
import type { Random } from '../types.ts';

type Move = FrenchMove | string;

/** A game on stacked cards, played move by move. */
export class TestTable {
  state: FrenchState;
  readonly events: FrenchEvent[] = [];

  constructor(rules: FrenchRulesInput, seats: readonly SeatSetup[], cards = '') {
    const small = { minStake: 10, minBank: 100, ...rules };
    this.state = frenchGame.create({ seed: 1, rules: small, seats, stack: parseCards(cards) });
  }

  get view() {
    return frenchGame.view(this.state, frenchGame.turn(this.state));
  }

  get nets() {
    return this.view.seats.map(({ net }) => net);
  }

  #action(move: Move): FrenchAction {
    return {
      seat: this.view.turn,
      ...(typeof move === 'string' ? { type: move } : move),
    } as FrenchAction;
  }

  refusal(move: Move) {
    return frenchGame.check(this.state, this.#action(move))?.code;
  }

  /** Each move is made by the seat whose turn it is. */
  play(...moves: Move[]): this {
    for (const move of moves) {
      const { state, events, refusal } = frenchGame.apply(this.state, this.#action(move));
      if (refusal)
        throw new Error(`${JSON.stringify(move)} in ${this.state.phase}: ${refusal.message}`);
      this.state = state;
      this.events.push(...events);
    }
    return this;
  }

  /** Everyone who is left passes; gives the order in which they were asked. */
  passAll(): number[] {
    const asked = [...this.state.queue];
    this.play(...asked.map(() => 'pass'));
    return asked;
  }

  /** Nobody calls banco, and the punters stake these amounts in turn; 0 passes. */
  stake(...amounts: number[]): this {
    if (this.state.phase === 'banco') this.passAll();
    return this.play(
      ...amounts.map((amount): Move => (amount ? { type: 'stake', amount } : 'pass')),
    );
  }
}

export function seats(count: number, purse = 10_000): SeatSetup[] {
  return Array.from({ length: count }, () => ({ purse }));
}

function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)]!;
}

function between(min: number, max: number, random: Random): number {
  return pick([min, max, min + Math.floor(random() ** 3 * (max - min + 1))], random);
}

export function randomMove(option: FrenchOption, random: Random): FrenchMove {
  if (option.type === 'choose-cutter')
    return { type: option.type, cutter: pick(option.seats, random) };
  if (option.type === 'banco') return { type: 'banco', cheval: option.cheval && random() < 0.5 };
  if (!('min' in option)) return { type: option.type };
  const amount = between(option.min, option.max, random);
  if (option.type === 'stake') return { type: 'stake', amount, on: pick(option.on, random) };
  return option.type === 'cut' ? { type: 'cut', at: amount } : { type: option.type, amount };
}

export function randomGame(game: FrenchGame, random: Random): FrenchState {
  const limits = FRENCH_LIMITS[game];
  const seated = between(...limits.seated, random);
  const shared = {
    minStake: 10,
    minBank: pick([10, 100], random),
    rake: pick([0, 1.25, 5], random),
  };
  const rules: FrenchRulesInput =
    game === 'banque'
      ? {
          game,
          ...shared,
          decks: between(2, 4, random),
          regime: pick(['classic', 'free'] as const, random),
          rakeOn: pick(['each-tableau', 'net-win'] as const, random),
          bankBy: pick(['auction', 'list'] as const, random),
          barFor: pick(['game', 'bank'] as const, random),
          cutDepth: pick([8, 10], random),
        }
      : {
          game,
          ...shared,
          decks: pick([1, 2, 6], random),
          regime: pick(['classic', 'free', 'house'] as const, random),
          cutDepth: pick([5, 7], random),
        };
  const all = Array.from({ length: seated + Math.floor(random() * 3) }, (_, seat) => ({
    purse: pick([0, 15, 333, 2000, 2000, 50_000], random),
    controller: pick(CONTROLLERS, random),
    onlooker: seat >= seated,
  }));
  return frenchGame.create({ seed: Math.floor(random() * 2 ** 32), rules, seats: all });
}

const MOST_STEPS = 50_000;

/**
 * Plays a shoe with random rules, seats and legal moves. Throws if money appears or vanishes, a
 * purse goes negative, a legal move is refused, or the shoe does not end.
 */
export function playRandomGame(
  game: FrenchGame,
  seed: number,
  watch?: (state: FrenchState) => void,
) {
  const random = seededRandom(seed);
  let state = randomGame(game, random);
  const money = ({ seats, bank, stakes, rake }: FrenchState) => [
    bank,
    rake,
    ...seats.map(({ purse }) => purse),
    ...stakes.map(({ amount }) => amount),
  ];
  const total = (amounts: number[]) => amounts.reduce((a, b) => a + b);
  const start = total(money(state));
  const passing = pick([0, 0.5, 0.5, 0.8, 0.97], random);
  for (let seat = frenchGame.turn(state); seat !== null; seat = frenchGame.turn(state)) {
    const options = frenchGame.options(state, seat);
    const passes = options.at(-1)!.type === 'pass' && random() < passing;
    const move = randomMove(passes ? options.at(-1)! : pick(options, random), random);
    const careful = state.phase !== 'draw' && state.seats[seat]!.controller === 'optimal';
    const action = careful
      ? computerAction(frenchGame.view(state, seat), random)
      : { ...move, seat };
    const step = frenchGame.apply(state, action);
    state = step.state;
    const amounts = money(state);
    const sound = amounts.every((n) => Number.isInteger(n) && n >= 0) && total(amounts) === start;
    if (step.refusal || !sound || state.log.steps.length > MOST_STEPS) {
      throw new Error(
        `${game} ${seed}: ${JSON.stringify({ action, refusal: step.refusal, amounts })}`,
      );
    }
    watch?.(state);
  }
  return state;
}

/** Two or three computer players at level stakes; gives the punters' result on each coup. */
export function playOptimally(
  rules: FrenchRulesInput,
  coups: number,
  watch?: (state: FrenchState, action: FrenchAction) => void,
) {
  const random = seededRandom(5);
  const players = seats(rules.game === 'banque' ? 3 : 2, 1e9).map((seat) => ({
    ...seat,
    controller: 'optimal' as const,
  }));
  const results: number[] = [];
  for (let seed = 0; results.length < coups; seed++) {
    let state = frenchGame.create({ seed, rules, seats: players });
    for (let seat = frenchGame.turn(state); seat !== null; seat = frenchGame.turn(state)) {
      const fixed: Partial<Record<string, FrenchMove>> = {
        shuffle: { type: 'pass' },
        bank: { type: 'bank', amount: 1e7 },
        banco: { type: 'pass' },
        stakes: { type: 'stake', amount: 1000 },
        deal: { type: 'deal' },
        keep: { type: 'keep' },
      };
      const move = fixed[state.phase];
      const action: FrenchAction = move
        ? { ...move, seat }
        : computerAction(frenchGame.view(state, seat), random);
      watch?.(state, action);
      const step = frenchGame.apply(state, action);
      if (step.refusal) throw new Error(step.refusal.message);
      for (const event of step.events) {
        if (event.type === 'settled') results.push(-event.bankNet / (1000 * event.hands.length));
      }
      state = step.state;
    }
  }
  const mean = results.reduce((a, b) => a + b) / results.length;
  const variance = results.reduce((sum, net) => sum + (net - mean) ** 2, 0) / (results.length - 1);
  return { coups: results.length, mean, error: Math.sqrt(variance / results.length) };
}
