import { expect } from 'vitest';
import type { ExperimentInput } from '../experiment/types.ts';
import type { RunFacts, SimulationResult } from '../results/types.ts';
import { findingsOf, runHere } from './runs.ts';

const PAGE_EXPERIMENT: ExperimentInput = {
  seed: 11,
  shoes: 3000,
  strategies: [{ bet: { kind: 'follow' }, staking: { system: 'labouchere' }, bankroll: 300 }],
};

/** A module for a page: it runs the experiment on both engines, then stops an endless one. */
export const PAGE_MODULE = `
import { simulate } from '@sabot/sim';
const experiment = ${JSON.stringify(PAGE_EXPERIMENT)};
export default async function run() {
  const controller = new AbortController();
  const stopping = { signal: controller.signal, onProgress: () => controller.abort() };
  return {
    wasm: await simulate(experiment, { threads: 2 }),
    ts: await simulate(experiment, { threads: 2, engine: 'ts' }),
    endless: await simulate({ ...experiment, shoes: 1e12 }, stopping),
  };
}`;

export type PageResults = Record<'wasm' | 'ts' | 'endless', SimulationResult>;

/** The page must have found what Node finds, having run in the way described. */
export async function expectPageResults(results: PageResults, facts: Partial<RunFacts>) {
  const wanted = findingsOf(await runHere(PAGE_EXPERIMENT));
  expect(findingsOf(results.wasm)).toEqual(wanted);
  expect(findingsOf(results.ts)).toEqual(wanted);
  expect(results.wasm).toMatchObject(facts);
  expect(results.endless.stopped).toBe(true);
  expect(results.endless.shoes).toBeGreaterThan(0);
}
