import { wrap, type Remote } from 'comlink';
import type { Solver } from './solver.worker.ts';

let remote: Remote<Solver> | undefined;

/** One worker serves both games, and keeps the solutions that it has found. */
export function solver(): Remote<Solver> {
  return (remote ??= wrap<Solver>(
    new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  ));
}
