import type { Experiment, ShoeRange } from '../experiment/types.ts';
import { planStudy } from '../plan.ts';
import { createRunner } from '../runner.ts';
import type { Tally } from '../tally.ts';

/** A worker's first message. Every later one is a range to deal. */
export interface Job {
  readonly experiment: Experiment;
  readonly module: WebAssembly.Module | null;
}

export interface Dealt {
  readonly tally: Tally;
  readonly seconds: number;
}

/** Each message gets one reply, in order. */
export type Reply = { readonly dealt: Dealt | null } | { readonly failure: string };

export async function startJob({ experiment, module }: Job): Promise<(range: ShoeRange) => Dealt> {
  const runner = await createRunner(module, planStudy(experiment), BigInt(experiment.seed));
  return (range) => {
    const start = performance.now();
    runner.deal(range);
    const seconds = (performance.now() - start) / 1000;
    return { tally: runner.take(), seconds };
  };
}
