import {
  cardRefusal,
  coupProblems,
  dealCoup,
  dealOrder,
  nextToDraw,
  pairOf,
  SabotError,
  shoeComposition,
  type Card,
  type Coup,
  type Hands,
  type Refusal,
  type ShoeRecord,
  type Side,
  type Suit,
  type TableRules,
  cardRank,
} from '@sabot/engine';
import type { TableDocument } from './table-document.ts';

/** All that undo covers. */
export interface TableState {
  readonly document: TableDocument;
  readonly record: ShoeRecord;
}

/** Gives the next state, the same one if there is nothing to do, or throws the reason. */
export type Edit = (state: TableState) => TableState;

function refuse({ code, message, details }: Refusal): never {
  throw new SabotError(code, message, details);
}

function withDocument(state: TableState, fields: Partial<TableDocument>): TableState {
  return { ...state, document: { ...state.document, ...fields } };
}

function withRecord(state: TableState, fields: Partial<ShoeRecord>): TableState {
  return { ...state, record: { ...state.record, ...fields } };
}

/** Replaces, inserts or deletes coups. The first pair marked means that pairs are being recorded. */
export function spliceCoups(index: number, removed: number, ...added: readonly Coup[]): Edit {
  return (state) =>
    withRecord(state, {
      coups: state.record.coups.toSpliced(index, removed, ...added),
      pairsRecorded:
        state.record.pairsRecorded || added.some((coup) => coup.playerPair || coup.bankerPair),
    });
}

/** Adds the coup just dealt, which takes the waiting stakes and ends any half-entered cards. */
export function recordCoup(coup: Coup): Edit {
  return (state) => {
    const { stakes, repeatStakes } = state.document;
    const staked = Object.keys(stakes).length > 0 ? { stakes, ...coup } : coup;
    const next = spliceCoups(state.record.coups.length, 0, staked)(state);
    const untouched = staked === coup && state.document.pendingCards.length === 0;
    return untouched
      ? next
      : withDocument(next, { pendingCards: [], stakes: repeatStakes ? stakes : {} });
  };
}

export const removeLastCoup: Edit = (state) =>
  state.record.coups.length === 0 ? state : spliceCoups(-1, 1)(state);

function changeLastCoup(change: (coup: Coup, record: ShoeRecord) => Coup): Edit {
  return (state) => {
    const last = state.record.coups.at(-1);
    if (last === undefined) return state;
    if (last.player && last.banker) {
      throw new SabotError('cards-decide', "the last coup's cards already decide this");
    }
    return spliceCoups(-1, 1, change(last, state.record))(state);
  };
}

export function togglePair(side: Side): Edit {
  return changeLastCoup((coup, record) => ({
    ...coup,
    [`${side}Pair`]: !pairOf(coup, side, record),
  }));
}

/** The first digit is the winning total and the second the losing one; a third starts again. */
export function enterTotal(total: number): Edit {
  return changeLastCoup((coup, record) => {
    const { playerTotal, bankerTotal, ...bare } = coup;
    const [won, lost] =
      coup.winner === 'player' ? (['player', 'banker'] as const) : (['banker', 'player'] as const);
    const halfDone = coup[`${won}Total`] !== undefined && coup[`${lost}Total`] === undefined;
    let next: Coup = halfDone
      ? { ...coup, [`${lost}Total`]: total }
      : { ...bare, [`${won}Total`]: total };
    if (coup.winner === 'tie') next = { ...bare, playerTotal: total, bankerTotal: total };
    const [problem] = coupProblems(next, record);
    return problem ? refuse(problem) : next;
  });
}

/** Cards in deal order, as the two hands that they make so far. */
export function handsOf(cards: readonly Card[]): Hands {
  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  for (const card of cards) {
    const side = nextToDraw(hands);
    if (side !== null) hands[side].push(card);
  }
  return hands;
}

function requireInShoe({ record, document }: TableState, card: Card): void {
  const refusal = cardRefusal(shoeComposition(record, document.pendingCards), card);
  if (refusal !== null) refuse(refusal);
}

/** Takes the next card dealt, and ends the coup when the drawing rules say so. */
export function enterCard(card: Card): Edit {
  return (state) => {
    requireInShoe(state, card);
    const pendingCards = [...state.document.pendingCards, card];
    const dealt = dealCoup(pendingCards);
    if (dealt === null) return withDocument(state, { pendingCards });
    return recordCoup({ winner: dealt.winner, player: dealt.player, banker: dealt.banker })(state);
  };
}

function withoutBurnCard(state: TableState): TableState {
  const { burnCard, ...record } = state.record;
  return { ...state, record };
}

export function enterBurnCard(burnCard: Card): Edit {
  return (state) => {
    requireInShoe(withoutBurnCard(state), burnCard);
    return withRecord(state, { burnCard });
  };
}

/** Removes the last card entered, which reopens its coup if that had ended. */
export const takeBackCard: Edit = (state) => {
  const { pendingCards, stakes } = state.document;
  if (pendingCards.length > 0)
    return withDocument(state, { pendingCards: pendingCards.slice(0, -1) });
  const last = state.record.coups.at(-1);
  if (last === undefined) return state.record.burnCard ? withoutBurnCard(state) : state;
  if (!last.player || !last.banker || last.misdeal) return state;
  const cards = dealOrder({ player: last.player, banker: last.banker }).map(({ card }) => card);
  return withDocument(removeLastCoup(state), {
    pendingCards: cards.slice(0, -1),
    stakes: last.stakes ?? stakes,
  });
};

function suited(card: Card, suit: Suit): Card {
  const rank = cardRank(card);
  return rank === null ? card : `${rank}${suit}`;
}

export function setBurnSuit(suit: Suit): Edit {
  return (state) =>
    state.record.burnCard ? enterBurnCard(suited(state.record.burnCard, suit))(state) : state;
}

/** Gives the last card entered its suit, even if that card ended the coup. */
export function setSuit(suit: Suit): Edit {
  return (state) => {
    const { pendingCards } = state.document;
    const pending = pendingCards.at(-1);
    if (pending !== undefined) return enterCard(suited(pending, suit))(takeBackCard(state));
    const last = state.record.coups.at(-1);
    if (last === undefined) return setBurnSuit(suit)(state);
    const final = dealOrder({ player: last.player ?? [], banker: last.banker ?? [] }).at(-1);
    if (final === undefined) return state;
    const before = last[final.side]?.slice(0, -1) ?? [];
    const card = suited(final.card, suit);
    requireInShoe(spliceCoups(-1, 1, { ...last, [final.side]: before })(state), card);
    return spliceCoups(-1, 1, { ...last, [final.side]: [...before, card] })(state);
  };
}

/** Adds pasted results to the shoe, after what it holds or before it. */
export function joinShoe(pasted: ShoeRecord, place: 'before' | 'after'): Edit {
  return (state) => {
    const { coups, pairsRecorded } = state.record;
    if (pasted.pairsRecorded === pairsRecorded || coups.length === 0) {
      const joined = place === 'after' ? [...coups, ...pasted.coups] : [...pasted.coups, ...coups];
      return withRecord(state, { coups: joined, pairsRecorded: pasted.pairsRecorded });
    }
    // Only one part recorded pairs. Its coups say so themselves, and the other part's stay unknown.
    const [own, added] = [state.record, pasted].map(withPairsSpelledOut) as [Coup[], Coup[]];
    return withRecord(state, {
      coups: place === 'after' ? [...own, ...added] : [...added, ...own],
      pairsRecorded: false,
    });
  };
}

function withPairsSpelledOut(record: ShoeRecord): readonly Coup[] {
  if (!record.pairsRecorded) return record.coups;
  return record.coups.map((coup) => ({
    ...coup,
    playerPair: pairOf(coup, 'player', record) ?? false,
    bankerPair: pairOf(coup, 'banker', record) ?? false,
  }));
}

export function configure(name: string, rules: TableRules, pairsRecorded: boolean): Edit {
  return (state) =>
    withRecord(withDocument(state, { name, rules }), { rules, decks: rules.decks, pairsRecorded });
}

/** Why the shoe cannot hold a coup's cards in place of the coup at `replaced`; null if it can. */
export function coupCardsRefusal(
  record: ShoeRecord,
  coup: Coup,
  replaced: number | null,
): Refusal | null {
  const others = { ...record, coups: record.coups.filter((_, index) => index !== replaced) };
  const cards = [...(coup.player ?? []), ...(coup.banker ?? [])];
  const refusals = cards.map((card, index) =>
    cardRefusal(shoeComposition(others, cards.slice(0, index)), card),
  );
  return refusals.find((refusal) => refusal !== null) ?? null;
}
