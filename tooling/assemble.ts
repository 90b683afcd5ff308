// Gathers the engine and the simulator under dist/, for the root package to export.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT } from './paths.ts';

const OUT = join(ROOT, 'dist');

for (const name of ['engine', 'sim']) {
  const built = join(ROOT, 'packages', name, 'dist');
  for (const file of readdirSync(built, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|d\.ts)$/.test(file)) continue;
    const target = join(OUT, name, file);
    // Both entry points must share one engine, or an error from one is no SabotError of the other.
    const engine = relative(dirname(target), join(OUT, 'engine', 'index.js')).replaceAll(sep, '/');
    const code = readFileSync(join(built, file), 'utf8');
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(
      target,
      name === 'engine' ? code : code.replace(/(['"])@sabot\/engine\1(?=[;)])/g, `'${engine}'`),
    );
  }
}
