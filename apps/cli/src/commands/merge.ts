import { mergeResults, parseResult, type SimulationResult } from '@sabot/sim';
import type { Command } from 'commander';
import { readJsonValues } from '../files.ts';
import { defineCommand } from '../options.ts';
import { addReportOptions, reportResult, type ReportFlags } from '../simulation-report.ts';
import { tell } from '../terminal/output.ts';

async function run(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const results: SimulationResult[] = [];
  for (const path of paths) {
    for (const result of await readJsonValues(path, parseResult)) results.push(result);
  }
  const merged = mergeResults(results);
  merged.ranges.forEach(({ firstShoe, shoes }, index) => {
    const next = merged.ranges[index + 1];
    if (next)
      tell(`shoes ${firstShoe + shoes} to ${next.firstShoe - 1} are in none of the results`);
  });
  if (merged.stopped) tell('at least one of the runs was stopped early');
  await reportResult(merged, flags);
}

export function addMerge(program: Command): void {
  const command = defineCommand(program, 'merge', 'join the results of ranges of shoes, exactly', [
    'sabot merge first-half.json second-half.json',
    'cat part-*.json | sabot merge - --json',
  ]).argument(
    '<RESULT...>',
    'what simulate --json printed, one result a line; - for standard input',
  );
  addReportOptions(command).action(run);
}
