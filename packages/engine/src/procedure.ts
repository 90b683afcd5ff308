import { cardValue } from './cards.ts';
import { requireInteger, requireOneOf } from './errors.ts';
import type { Card } from './types.ts';

export const MAX_DECKS = 12;
export const DEFAULT_DECKS = 8;
export const MAX_FIXED_BURN = 20;

/**
 * What follows when the cut card shows during a coup. `'one-more'`: finish it and deal another,
 * unless the cut card was first out. `'finish'`: that coup is the last.
 */
export const LAST_COUP_RULES = ['one-more', 'finish'] as const;
export type LastCoupRule = (typeof LAST_COUP_RULES)[number];

/** How a house opens and ends a shoe. */
export interface Procedure {
  /** `'by-value'` shows one card and burns its value; a number burns so many, all face down. */
  readonly burn: 'none' | 'by-value' | number;
  /** How many cards lie behind the cut card. */
  readonly cutDepth: number;
  readonly lastCoup: LastCoupRule;
}

export const STANDARD_PROCEDURE: Procedure = {
  burn: 'by-value',
  cutDepth: 14,
  lastCoup: 'one-more',
};
export const FRENCH_PROCEDURE: Procedure = { burn: 'by-value', cutDepth: 10, lastCoup: 'finish' };

export function checkDecks(decks: number): number {
  return requireInteger('decks', decks, 1, MAX_DECKS);
}

/** The deepest cut card that still leaves room for the longest burn and a coup. */
export function maxCutDepth(decks: number): number {
  return decks * 52 - 26;
}

/** Fills in the standard procedure's values and checks the result against the shoe's size. */
export function resolveProcedure(
  procedure: Partial<Procedure> = {},
  decks: number = DEFAULT_DECKS,
): Procedure {
  const {
    burn = STANDARD_PROCEDURE.burn,
    cutDepth = STANDARD_PROCEDURE.cutDepth,
    lastCoup = STANDARD_PROCEDURE.lastCoup,
  } = procedure;
  return {
    burn:
      typeof burn === 'number'
        ? requireInteger('burn', burn, 0, MAX_FIXED_BURN)
        : requireOneOf('burn', burn, ['none', 'by-value'] as const),
    cutDepth: requireInteger('cutDepth', cutDepth, 0, maxCutDepth(checkDecks(decks))),
    lastCoup: requireOneOf('lastCoup', lastCoup, LAST_COUP_RULES),
  };
}

/** How many cards a shown burn card sends after it, face down: tens and courts count ten. */
export function burnValue(card: Card): number {
  return cardValue(card) || 10;
}

/** Whether a coup that starts with `remaining` cards in the shoe and takes `used` is the last. */
export function isLastCoup(procedure: Procedure, remaining: number, used: number): boolean {
  const left = remaining - used;
  // Whatever the procedure says, no coup starts that the shoe might not be able to finish.
  if (left < 6) return true;
  if (procedure.lastCoup === 'one-more') return remaining <= procedure.cutDepth;
  return left < procedure.cutDepth;
}
