import type { Experiment, ShoeRange } from '../experiment/types.ts';

/** JSON in which the order of fields plays no part. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item !== 'object' || item === null || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** What makes two runs parts of one experiment, by field. Names are only labels. */
export function identityOf(experiment: Experiment): Record<string, string> {
  const { seed, rules, visit, strategies, perfectCounting } = experiment;
  return {
    seed,
    rules: canonical(rules),
    visit: canonical(visit),
    strategies: canonical(strategies.map(({ name, ...strategy }) => strategy)),
    perfectCounting: canonical(perfectCounting),
  };
}

/** Names the shoes and the experiment that a tally came from. */
export function tallyLabel(experiment: Experiment, ranges: readonly ShoeRange[]): string {
  return canonical([identityOf(experiment), ranges]);
}
