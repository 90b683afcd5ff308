import { cardValue, handTotal, isNatural } from './cards.ts';
import type { Card, Hands, Regime, Side, Winner } from './types.ts';

/** The Punto Banco drawing rules, each as the highest total on which a hand still draws. */
export const DRAWING_TABLE = {
  player: 5,
  bankerAfterStand: 5,
  /** Indexed by the value of Player's third card. */
  bankerAfterDraw: [3, 3, 4, 4, 5, 5, 6, 6, 2, 3],
} as const;

export function playerDraws(playerTotal: number): boolean {
  return playerTotal <= DRAWING_TABLE.player;
}

/** The highest total on which Banker draws. `playerThird` is a value, or null if Player stood. */
export function bankerDrawLimit(playerThird: number | null): number {
  const limit = playerThird === null ? undefined : DRAWING_TABLE.bankerAfterDraw[playerThird];
  return limit ?? DRAWING_TABLE.bankerAfterStand;
}

export function bankerDraws(bankerTotal: number, playerThird: number | null): boolean {
  return bankerTotal <= bankerDrawLimit(playerThird);
}

export function winnerOf(playerTotal: number, bankerTotal: number): Winner {
  if (playerTotal === bankerTotal) return 'tie';
  return playerTotal > bankerTotal ? 'player' : 'banker';
}

/** What a regime allows a hand that holds two cards, when there is no natural. */
export type DrawRule = 'draw' | 'stand' | 'choose';

export function playerRule(regime: Regime, playerTotal: number): DrawRule {
  if (regime === 'free' || (regime !== 'punto-banco' && playerTotal === 5)) return 'choose';
  return playerDraws(playerTotal) ? 'draw' : 'stand';
}

export function bankerRule(
  regime: Regime,
  bankerTotal: number,
  playerThird: number | null,
): DrawRule {
  if (regime === 'free' || regime === 'classic') return 'choose';
  const houseChoice =
    (bankerTotal === 3 && playerThird === 9) || (bankerTotal === 5 && playerThird === 4);
  if (regime === 'house' && houseChoice) return 'choose';
  return bankerDraws(bankerTotal, playerThird) ? 'draw' : 'stand';
}

/** The value of a hand's third card, or null if it has none. */
export function thirdValue(hand: readonly Card[]): number | null {
  const third = hand[2];
  return third === undefined ? null : cardValue(third);
}

/** The side that takes the next card in Punto Banco, or null when the coup is over. */
export function nextToDraw({ player, banker }: Hands): Side | null {
  if (player.length < 2 || banker.length < 2) {
    return player.length <= banker.length ? 'player' : 'banker';
  }
  if (isNatural(player) || isNatural(banker) || banker.length > 2) return null;
  if (player.length === 2 && playerDraws(handTotal(player))) return 'player';
  return bankerDraws(handTotal(banker), thirdValue(player)) ? 'banker' : null;
}

/** The cards of a coup in the order they left the shoe. */
export function dealOrder(hands: Hands): { side: Side; card: Card }[] {
  const order: { side: Side; card: Card }[] = [];
  for (let round = 0; round < Math.max(hands.player.length, hands.banker.length); round++) {
    for (const side of ['player', 'banker'] as const) {
      const card = hands[side][round];
      if (card !== undefined) order.push({ side, card });
    }
  }
  return order;
}

/** Why a hand drew or stood. */
export type DrawReason =
  | { readonly kind: 'natural'; readonly playerTotal: number; readonly bankerTotal: number }
  | { readonly kind: 'player'; readonly draws: boolean; readonly total: number }
  | {
      readonly kind: 'banker';
      readonly draws: boolean;
      readonly total: number;
      readonly playerThird: number | null;
      /** The highest total on which Banker draws against that card. */
      readonly limit: number;
    };

/** The Punto Banco decisions that follow from the cards out so far, in order. */
export function explainDraws({ player, banker }: Hands): DrawReason[] {
  if (player.length < 2 || banker.length < 2) return [];
  const playerTotal = handTotal(player.slice(0, 2));
  const bankerTotal = handTotal(banker.slice(0, 2));
  if (isNatural(player) || isNatural(banker)) {
    return [{ kind: 'natural', playerTotal, bankerTotal }];
  }
  const first: DrawReason = { kind: 'player', draws: playerDraws(playerTotal), total: playerTotal };
  if (first.draws && player.length === 2) return [first];
  const playerThird = thirdValue(player);
  const draws = bankerDraws(bankerTotal, playerThird);
  const limit = bankerDrawLimit(playerThird);
  return [first, { kind: 'banker', draws, total: bankerTotal, playerThird, limit }];
}
