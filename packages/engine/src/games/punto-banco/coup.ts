import { ledgerEntries, type LedgerEntry } from '../../bets/ledger.ts';
import { lockedStakes, settleCoup, type Settlement } from '../../bets/settle.ts';
import { burnCards, scoreHands, type DealtCoup } from '../../dealing.ts';
import { explainDraws, nextToDraw } from '../../drawing.ts';
import { sum } from '../../money.ts';
import { shoeComposition } from '../../odds/composition.ts';
import { isLastCoup } from '../../procedure.ts';
import { createShoe, type ShoeRecord } from '../../record.ts';
import { SIDES, type Card, type Hands, type Side } from '../../types.ts';
import { refuse } from '../machine.ts';
import { passShoe, seatNets, stakeSeats, turnersOf } from './big-table.ts';
import { totalStaked, type PuntoBancoTurn } from './reduce.ts';
import type { CardPlace, PuntoBancoState } from './types.ts';

export function recordOf({ log, coups, burn, phase, cut }: PuntoBancoState): ShoeRecord {
  const { rules, shoe } = log.start;
  const { seed, shuffleVersion } = shoe;
  return createShoe({
    decks: rules.decks,
    pairsRecorded: true,
    rules,
    coups,
    ...(burn?.shown && { burnCard: burn.shown }),
    ...(phase === 'ended' &&
      shuffleVersion !== null && {
        origin: { seed, shoe: 0, cut, shuffleVersion, procedure: rules.procedure },
      }),
  });
}

export function cardsLeft({ cards, position }: PuntoBancoState): number {
  return cards.length - position;
}

export function faceDownPlaces({ hands }: PuntoBancoState): CardPlace[] {
  return SIDES.flatMap((side) =>
    hands[side].flatMap(({ faceUp }, index) => (faceUp ? [] : [{ side, index }])),
  );
}

export function faceDownCard(state: PuntoBancoState, { side, index }: CardPlace): Card {
  const held =
    SIDES.includes(side) && Number.isInteger(index) ? state.hands[side][index] : undefined;
  if (held?.faceUp === false) return held.card;
  return refuse('not-face-down', 'there is no face-down card in that place');
}

export function burn(turn: PuntoBancoTurn): void {
  const { shown, faceDown } = burnCards(turn.state.cards, turn.state.log.start.rules.procedure);
  turn.emit({ type: 'burned', shown, faceDown: faceDown.length });
}

function dealTo(turn: PuntoBancoTurn, side: Side): void {
  const { log, hands } = turn.state;
  const { cutDepth, lastCoup } = log.start.rules.procedure;
  if (cardsLeft(turn.state) === cutDepth) {
    turn.emit({ type: 'cut-card' });
    if (lastCoup === 'finish' || hands.player.length === 0) turn.emit({ type: 'last-coup' });
  }
  turn.emit({ type: 'dealt', side, index: hands[side].length });
}

export function startCoup(turn: PuntoBancoTurn, free: boolean): void {
  if (turn.state.phase === 'cut') burn(turn);
  turn.emit({ type: 'coup-started', free, turners: turnersOf(turn.state, free) });
  for (const side of [...SIDES, ...SIDES]) dealTo(turn, side);
}

export function endShoe(turn: PuntoBancoTurn): void {
  const { commissionOwed, stakes } = turn.state;
  turn.emit({ type: 'shoe-ended', commission: commissionOwed, returned: totalStaked(stakes) });
}

function userBets(state: PuntoBancoState, coup: DealtCoup): LedgerEntry[] {
  if (state.free) return [];
  const record = recordOf(state);
  // Dealt cards have their suits, so every bet is decided.
  const settled = settleCoup({ ...coup, stakes: state.stakes }, record) as Settlement[];
  return ledgerEntries(settled, state.coups.length, shoeComposition(record), state.log.start.rules);
}

function settle(turn: PuntoBancoTurn, coup: DealtCoup): void {
  const { state } = turn;
  const { commission, procedure } = state.log.start.rules;
  const bets = userBets(state, coup);

  turn.emit({
    type: 'settled',
    coup,
    bets,
    tallied: commission.collect === 'tallied' ? sum(bets.map((bet) => bet.commission)) : 0,
    locked: lockedStakes(state.log.start.rules, coup.winner, state.free ? {} : state.stakes),
    seatNets: seatNets(state, coup),
  });
  if (coup.winner === 'player') passShoe(turn, false);
  const used = coup.player.length + coup.banker.length;
  if (isLastCoup(procedure, cardsLeft(state) + used, used)) return endShoe(turn);
  if (state.cutCardOut) turn.emit({ type: 'last-coup' });
  stakeSeats(turn);
}

/** Turns a card. Once all are up, the croupier calls the hands, then draws or settles. */
export function reveal(turn: PuntoBancoTurn, place: CardPlace): void {
  const { side, index } = place;
  turn.emit({ type: 'revealed', side, index, card: faceDownCard(turn.state, place) });
  if (faceDownPlaces(turn.state).length > 0) return;
  const cards = (of: Side): Card[] => turn.state.hands[of].map(({ card }) => card);
  const hands: Hands = { player: cards('player'), banker: cards('banker') };
  for (const reason of explainDraws(hands).slice(turn.state.calls.length)) {
    turn.emit({ type: 'called', reason });
  }
  const next = nextToDraw(hands);
  if (next === null) settle(turn, scoreHands(hands));
  else dealTo(turn, next);
}

export function revealAll(turn: PuntoBancoTurn): void {
  for (let [next] = faceDownPlaces(turn.state); next; [next] = faceDownPlaces(turn.state)) {
    reveal(turn, next);
  }
}
