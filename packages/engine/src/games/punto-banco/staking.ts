import { shown } from '../../errors.ts';
import { betLimits, offeredBets } from '../../bets/rules.ts';
import { refuse, requireAmount, requireFunds } from '../machine.ts';
import { totalStaked, type PuntoBancoTurn } from './reduce.ts';
import type { PuntoBancoAction, PuntoBancoState, Stakes } from './types.ts';

type StakingAction = Extract<
  PuntoBancoAction,
  { type: 'stake' | 'move' | 'clear' | 'undo' | 'rebet' | 'double' }
>;

export function refuseLocked(): never {
  return refuse('stakes-locked', 'after a tie, Player and Banker stakes stay for the next coup');
}

function refuseNoStakes(): never {
  return refuse('no-stakes', 'there is no stake for that');
}

function isOffered(state: PuntoBancoState, bet: string): boolean {
  return offeredBets(state.log.start.rules).some(({ id }) => id === bet);
}

function stakeOn(state: PuntoBancoState, bet: string): number {
  if (isOffered(state, bet)) return state.stakes[bet] ?? 0;
  return refuse('unknown-bet', `this table has no bet called "${shown(bet)}"`, { bet: shown(bet) });
}

function freeStakeOn(state: PuntoBancoState, bet: string): number {
  const free = stakeOn(state, bet) - (state.locked[bet] ?? 0);
  if (free > 0) return free;
  return state.locked[bet] ? refuseLocked() : refuseNoStakes();
}

function mapStakes(stakes: Stakes, change: (amount: number, bet: string) => number): Stakes {
  const changed = Object.entries(stakes).map(
    ([bet, amount]) => [bet, change(amount, bet)] as const,
  );
  return Object.fromEntries(changed.filter(([, amount]) => amount > 0));
}

function wantedLayout(state: PuntoBancoState, action: StakingAction): Stakes {
  const { stakes, locked, lastStakes } = state;
  switch (action.type) {
    case 'stake':
      return { ...stakes, [action.bet]: stakeOn(state, action.bet) + requireAmount(action.amount) };
    case 'move': {
      const moved = freeStakeOn(state, action.from);
      const target =
        action.from === action.to ? refuseNoStakes() : stakeOn(state, action.to) + moved;
      return { ...stakes, [action.from]: locked[action.from] ?? 0, [action.to]: target };
    }
    case 'clear':
      if (action.bet !== undefined) {
        return {
          ...stakes,
          [action.bet]: stakeOn(state, action.bet) - freeStakeOn(state, action.bet),
        };
      }
      if (totalStaked(stakes) > totalStaked(locked)) return locked;
      return totalStaked(locked) > 0 ? refuseLocked() : refuseNoStakes();
    case 'rebet': {
      const again = mapStakes(lastStakes, (amount, bet) => (isOffered(state, bet) ? amount : 0));
      return totalStaked(again) > 0 ? again : refuseNoStakes();
    }
    case 'double':
      return totalStaked(stakes) > 0 ? mapStakes(stakes, (amount) => amount * 2) : refuseNoStakes();
    case 'undo':
      return state.earlierLayouts.at(-1) ?? refuse('nothing-to-undo', 'there is nothing to undo');
  }
}

export function changeStakes(turn: PuntoBancoTurn, action: StakingAction): void {
  const { state } = turn;
  const stakes = mapStakes(wantedLayout(state, action), (amount) => amount);
  for (const [bet, amount] of Object.entries(stakes)) {
    const { max } = betLimits(state.log.start.rules, bet);
    if (amount > max)
      refuse('over-maximum', `the most on ${bet} is ${max} minor units`, { bet, max });
  }
  requireFunds(totalStaked(stakes) - totalStaked(state.stakes), state.purse - state.commissionOwed);
  turn.emit({ type: action.type === 'undo' ? 'stake-undone' : 'staked', stakes });
}

export function requirePlayableStakes({ stakes, log }: PuntoBancoState): void {
  if (totalStaked(stakes) === 0) refuseNoStakes();
  for (const [bet, amount] of Object.entries(stakes)) {
    const { min } = betLimits(log.start.rules, bet);
    if (amount < min)
      refuse('under-minimum', `the least on ${bet} is ${min} minor units`, { bet, min });
  }
}
