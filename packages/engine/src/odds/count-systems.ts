import { fullShoe, type Composition } from './composition.ts';

/** A card count for one side bet. */
export interface CountSystem {
  /** The id of the bet. */
  readonly bet: string;
  /** What a seen card adds, indexed by its value, so tens and courts come first. */
  readonly tags: readonly number[];
  /** The true count from which the system bets. */
  readonly trigger: number;
}

export const COUNT_SYSTEM_IDS = ['dragon7', 'panda8'] as const;
export type CountSystemId = (typeof COUNT_SYSTEM_IDS)[number];

/** Eliot Jacobson's published counts, for eight decks. */
export const COUNT_SYSTEMS: Readonly<Record<CountSystemId, CountSystem>> = {
  dragon7: { bet: 'dragon7', tags: [0, 0, 0, 0, -1, -1, -1, -1, 2, 2], trigger: 4 },
  panda8: { bet: 'panda8', tags: [1, 1, 1, -2, -2, -2, -1, -1, -2, 4], trigger: 11 },
};

export interface CardCount {
  readonly running: number;
  /** The running count for each 52 unseen cards, not rounded; 0 when none is left. */
  readonly trueCount: number;
  /** The true count has reached the trigger. Only the exact odds say if the bet is favourable. */
  readonly triggered: boolean;
}

export function cardCount(composition: Composition, { tags, trigger }: CountSystem): CardCount {
  const { decks, byValue, unseen } = composition;
  const running = fullShoe(decks).byValue.reduce(
    (count, cards, value) => count + (cards - (byValue[value] ?? 0)) * (tags[value] ?? 0),
    0,
  );
  return {
    running,
    trueCount: unseen === 0 ? 0 : (running * 52) / unseen,
    triggered: unseen > 0 && running * 52 >= trigger * unseen,
  };
}
