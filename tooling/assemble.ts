// Gathers the engine and the simulator under dist/, for the root package to export.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT } from './paths.ts';

const OUT = join(ROOT, 'dist');
const ENGINE_IMPORT = /(?<=from |import\()(['"])@sabot\/engine(?:\/(\w+))?\1/g;

/** Both entry points must share one engine, or an error from one is no SabotError of the other. */
function pointAtEngine(code: string, file: string): string {
  return code.replace(ENGINE_IMPORT, (_match, _quote, entry: string = 'index') => {
    const path = relative(dirname(file), join(OUT, 'engine', `${entry}.js`));
    return `'${path.replaceAll(sep, '/')}'`;
  });
}

rmSync(OUT, { recursive: true, force: true });
for (const name of ['engine', 'sim']) {
  const built = join(ROOT, 'packages', name, 'dist');
  for (const file of readdirSync(built, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|d\.ts)$/.test(file)) continue;
    const target = join(OUT, name, file);
    const code = readFileSync(join(built, file), 'utf8');
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, name === 'engine' ? code : pointAtEngine(code, target));
  }
}
