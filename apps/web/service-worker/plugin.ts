import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

const NAME = 'service-worker.js';

/** Writes the service worker, with the list of the files in `folder` and a hash of them all. */
export function writeServiceWorker(folder: string): void {
  const names = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== NAME)
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
  const hash = createHash('sha256');
  for (const name of names) hash.update(name).update(readFileSync(join(folder, name)));
  // Some hosts redirect index.html, and a redirected answer cannot be given to a navigation.
  const files = names.map((name) => (name === 'index.html' ? './' : name));
  const lines = [
    `const BUILD = '${hash.digest('hex').slice(0, 16)}';`,
    `const FILES = ${JSON.stringify(files)};`,
    readFileSync(new URL('index.js', import.meta.url), 'utf8'),
  ];
  writeFileSync(join(folder, NAME), lines.join('\n'));
}

export function serviceWorker(): Plugin {
  return {
    name: 'sabot:service-worker',
    writeBundle: ({ dir }) => writeServiceWorker(dir as string),
  };
}
