import type { Experiment, ShoeRange } from '../experiment/types.ts';
import { planStudy } from '../plan.ts';
import { createRunner } from '../runner.ts';
import type { Tally } from '../tally.ts';

/** A worker's first message. Every later one is a piece to deal. */
export interface Job {
  readonly experiment: Experiment;
  readonly module: WebAssembly.Module | null;
}

export interface Piece extends ShoeRange {
  /** The room of an earlier tally, handed back. */
  readonly room?: ArrayBuffer;
}

export interface Dealt {
  readonly tally: Tally;
  readonly seconds: number;
}

/** Each message gets one reply, in order. */
export type Reply = { readonly dealt: Dealt | null } | { readonly failure: string };

export async function startJob({ experiment, module }: Job): Promise<(piece: Piece) => Dealt> {
  const runner = await createRunner(module, planStudy(experiment), BigInt(experiment.seed));
  return (piece) => {
    const start = performance.now();
    runner.deal(piece);
    const seconds = (performance.now() - start) / 1000;
    return { tally: runner.take(piece.room), seconds };
  };
}
