import { parseCards } from '../cards.ts';
import { scoreHands } from '../dealing.ts';
import { SabotError } from '../errors.ts';

/** A coup from `'9 K / 4 3'`: Player's cards, then Banker's. */
export function coupOf(text: string) {
  const [player, banker] = text.split('/').map(parseCards);
  return scoreHands({ player: player!, banker: banker! });
}

/** The `SabotError` that `run` throws. */
export function errorOf(run: () => unknown): SabotError {
  try {
    run();
  } catch (error) {
    if (error instanceof SabotError) return error;
    throw error;
  }
  throw new Error('nothing was thrown');
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Makes any attempt to change a value throw. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
