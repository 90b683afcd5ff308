/** `npm run bench [-- name…]` runs the benchmarks in this folder, each in a process of its own. */

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';

const HERE = '--here';

function runAll(names: readonly string[]): number {
  const load = (loadavg()[0] ?? 0).toFixed(1);
  const machine = `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores`;
  console.log(`${machine}, load ${load}, ${process.platform}, Node ${process.versions.node}`);
  const failed = names.filter((name) => {
    console.log(`\n## ${name}\n`);
    const args = [...process.execArgv, fileURLToPath(import.meta.url), HERE, name];
    return spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0;
  });
  if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
  return failed.length === 0 ? 0 : 1;
}

const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => /^[^.]+\.ts$/.test(file) && file !== 'index.ts')
  .map((file) => file.slice(0, -'.ts'.length))
  .sort();
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));

if (asked[0] === HERE) {
  const benchmark = (await import(`./${asked[1]}.ts`)) as { run(): Promise<void> };
  await benchmark.run();
} else if (unknown === undefined) {
  process.exitCode = runAll(asked.length > 0 ? asked : known);
} else {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exitCode = 2;
}
