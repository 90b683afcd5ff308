import type { PatternRule } from '../experiment/types.ts';

export interface PatternState {
  /** The state after a Banker win, a Player win and a tie. */
  readonly next: readonly number[];
  readonly bet: string | null;
}

/** A pattern as a state machine that starts in state 0. Each state is the start of some rule. */
export function buildAutomaton(rules: readonly PatternRule[]): PatternState[] {
  const seesTies = rules.some(({ after }) => after.includes('T'));
  const starts = rules.flatMap(({ after }) => [...after].map((_, at) => after.slice(0, at + 1)));
  const states = new Map([...new Set(['', ...starts])].map((text, index) => [text, index]));
  const stateOf = (text: string): number => states.get(text) ?? stateOf(text.slice(1));
  return [...states.keys()].map((text) => ({
    next: ['B', 'P', seesTies ? 'T' : ''].map((letter) => stateOf(text + letter)),
    bet: rules.find(({ after }) => text.endsWith(after))?.bet ?? null,
  }));
}
