import { WINNERS } from '@sabot/engine';
import type { Command } from 'commander';
import { defineCommand, type JsonFlag } from '../options.ts';
import {
  addInputOptions,
  describeProblem,
  FILE_HELP,
  readShoeFile,
  type InputFlags,
} from '../shoe-input.ts';
import { print, printJson } from '../terminal/output.ts';
import { section, table } from '../terminal/table.ts';
import { counted, paint, percent, whole } from '../terminal/words.ts';

async function run(path: string, flags: JsonFlag & InputFlags): Promise<void> {
  const { shoes, coups, problems, ...file } = await readShoeFile(path, flags, false);
  const wins = { banker: 0, player: 0, tie: 0 };
  for (const { record } of shoes) for (const { winner } of record.coups) wins[winner]++;
  if (flags.json) return printJson({ shoes: shoes.length, coups, wins, problems, ...file });
  await print(
    `${counted(shoes.length, 'shoe')}, ${counted(coups, 'coup')}`,
    table(
      ['', 'Wins', 'Share'],
      WINNERS.map((winner) => [paint(winner), whole(wins[winner]), percent(wins[winner] / coups)]),
    ),
    problems.length > 0 ? section('Kept as recorded', ...problems.map(describeProblem)) : '',
  );
}

export function addStats(program: Command): void {
  const command = defineCommand(
    program,
    'stats',
    'set recorded shoes beside chance, and list their mistakes',
    ['sabot stats friday.csv', 'sabot stats log.jsonl --newest-first --json'],
  ).argument('<FILE>', FILE_HELP);
  addInputOptions(command).action(run);
}
