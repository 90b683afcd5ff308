import { createKernelRunner, instantiate } from './kernel/runner.ts';
import type { Plan } from './plan.ts';
import type { Runner } from './tally.ts';
import { createTwin } from './twin/runner.ts';

/** The kernel if there is one, else its twin. */
export async function createRunner(
  module: WebAssembly.Module | null,
  plan: Plan,
  seed: bigint,
): Promise<Runner> {
  if (module === null) return createTwin(plan, seed);
  return createKernelRunner(await instantiate(module), plan, seed);
}
