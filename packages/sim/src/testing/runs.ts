import { parseExperiment } from '../experiment/parse.ts';
import type { ExperimentInput } from '../experiment/types.ts';
import { compileKernel } from '../kernel/compile.ts';
import { planStudy } from '../plan.ts';
import { describeRun } from '../results/dealt.ts';
import type { Engine, RunFacts, SimulationResult } from '../results/types.ts';
import { createRunner } from '../runner.ts';

/** Runs an experiment on this thread, which spares a test the workers' start-up. */
export async function runHere(input: ExperimentInput, engine: Engine = 'wasm') {
  const experiment = parseExperiment(input);
  const plan = planStudy(experiment);
  const module = engine === 'wasm' ? await compileKernel() : null;
  if (engine === 'wasm' && module === null) throw new Error('the kernel does not compile');
  const runner = await createRunner(module, plan, BigInt(experiment.seed));
  const { firstShoe, shoes } = experiment;
  runner.deal({ firstShoe, shoes });
  const facts = { seconds: 0, engine, threads: 1, fallbacks: [], stopped: false };
  return describeRun(experiment, plan, [{ firstShoe, shoes }], runner.take(), facts);
}

/** A result without the facts of how it was run. */
export function findingsOf<Result extends RunFacts = SimulationResult>(result: Result) {
  const { seconds, engine, threads, fallbacks, ...findings } = result;
  return findings;
}
