import { DECK, handTotal } from './cards.ts';
import { nextToDraw, winnerOf } from './drawing.ts';
import { requireInteger } from './errors.ts';
import {
  burnValue,
  DEFAULT_DECKS,
  checkDecks,
  isLastCoup,
  resolveProcedure,
  type Procedure,
} from './procedure.ts';
import { parseSeed } from './random.ts';
import { createShoe, type ShoeRecord } from './record.ts';
import { SHUFFLE_VERSION, shuffleCodes } from './shuffle.ts';
import type { Card, Hands, Seed, SuitedCard, Winner } from './types.ts';

/** A coup of which everything is known. */
export interface DealtCoup extends Hands {
  readonly playerTotal: number;
  readonly bankerTotal: number;
  readonly winner: Winner;
}

export interface ShuffleOptions {
  readonly seed: Seed;
  /** Which of the seed's shoes, from 0. Default 0. */
  readonly shoe?: number;
  /** 1 to 12. Default 8. */
  readonly decks?: number;
  /** How many cards move from the front to the back before the burn. Default 0. */
  readonly cut?: number;
}

export interface DealOptions extends ShuffleOptions {
  readonly procedure?: Partial<Procedure>;
}

export interface Burn {
  readonly shown: Card | null;
  readonly faceDown: readonly Card[];
}

export interface DealtShoe {
  readonly burn: Burn;
  readonly coups: readonly DealtCoup[];
  /** The cards still in the shoe after the last coup. */
  readonly unused: readonly Card[];
  /** The shoe as an onlooker saw it, with what is needed to deal it again. */
  readonly record: ShoeRecord;
}

/** Totals two hands and names the winner, whether or not they were drawn by the rules. */
export function scoreHands({ player, banker }: Hands): DealtCoup {
  const playerTotal = handTotal(player);
  const bankerTotal = handTotal(banker);
  return { player, banker, playerTotal, bankerTotal, winner: winnerOf(playerTotal, bankerTotal) };
}

/** Deals the Punto Banco coup that starts at `start`; null if the cards run out first. */
export function dealCoup(cards: readonly Card[], start: number = 0): DealtCoup | null {
  const hands: { player: Card[]; banker: Card[] } = { player: [], banker: [] };
  let position = start;
  for (let side = nextToDraw(hands); side !== null; side = nextToDraw(hands)) {
    const card = cards[position++];
    if (card === undefined) return null;
    hands[side].push(card);
  }
  return scoreHands(hands);
}

/** Deals coups from given cards, with no burn and no cut card. */
export function dealCards(cards: readonly Card[]): { coups: DealtCoup[]; unused: Card[] } {
  const coups: DealtCoup[] = [];
  let position = 0;
  for (let coup = dealCoup(cards); coup !== null; coup = dealCoup(cards, position)) {
    coups.push(coup);
    position += coup.player.length + coup.banker.length;
  }
  return { coups, unused: cards.slice(position) };
}

/** A shuffled and cut shoe: a pure function of its options. */
export function shuffleShoe({
  seed,
  shoe = 0,
  decks = DEFAULT_DECKS,
  cut = 0,
}: ShuffleOptions): SuitedCard[] {
  requireInteger('shoe', shoe, 0, Number.MAX_SAFE_INTEGER);
  requireInteger('cut', cut, 0, checkDecks(decks) * 52 - 1);
  const cards = Array.from(
    shuffleCodes(parseSeed(seed), shoe, decks),
    (code) => DECK[code] as SuitedCard,
  );
  return [...cards.slice(cut), ...cards.slice(0, cut)];
}

/** The cards that a procedure takes off the front of a shoe. */
export function burnCards(cards: readonly Card[], { burn }: Procedure): Burn {
  const [first] = cards;
  if (burn === 'none' || first === undefined) return { shown: null, faceDown: [] };
  if (burn !== 'by-value') return { shown: null, faceDown: cards.slice(0, burn) };
  return { shown: first, faceDown: cards.slice(1, 1 + burnValue(first)) };
}

/** Shuffles, cuts, burns and deals a whole Punto Banco shoe. */
export function dealShoe(options: DealOptions): DealtShoe {
  const { shoe = 0, decks = DEFAULT_DECKS, cut = 0 } = options;
  const cards = shuffleShoe(options);
  const procedure = resolveProcedure(options.procedure, decks);
  const burn = burnCards(cards, procedure);
  const coups: DealtCoup[] = [];
  let position = burn.faceDown.length + (burn.shown === null ? 0 : 1);
  for (let coup = dealCoup(cards, position); coup !== null; coup = dealCoup(cards, position)) {
    const used = coup.player.length + coup.banker.length;
    const last = isLastCoup(procedure, cards.length - position, used);
    coups.push(coup);
    position += used;
    if (last) break;
  }
  const seed = String(parseSeed(options.seed));
  const record = createShoe({
    decks,
    pairsRecorded: true,
    coups,
    ...(burn.shown !== null && { burnCard: burn.shown }),
    origin: { seed, shoe, cut, shuffleVersion: SHUFFLE_VERSION, procedure },
  });
  return { burn, coups, unused: cards.slice(position), record };
}
