import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** The benchmark's peer extends Node's EventEmitter, though it never emits. */
const noEvents: Plugin = {
  name: 'no-events',
  setup(builder) {
    builder.onResolve({ filter: /^events$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    builder.onLoad({ filter: /./, namespace: 'empty' }, () => ({
      contents: 'module.exports = class {};',
    }));
  },
};

/** Bundles a module into an expression for its exports, for a page to evaluate under its own CSP. */
export async function bundleForPage(contents: string, folder: URL): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(folder) },
    conditions: ['sabot-source'],
    plugins: [noEvents],
    bundle: true,
    format: 'iife',
    globalName: 'bundled',
    write: false,
  });
  return `(() => { ${outputFiles[0]?.text}; return bundled; })()`;
}
