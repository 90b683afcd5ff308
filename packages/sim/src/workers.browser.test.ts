import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { launchWeb } from '../../../tooling/testing/browser.ts';
import { closedAfterTest, tempFolder } from '../../../tooling/testing/fixtures.ts';
import { expectPageResults, PAGE_MODULE, type PageResults } from './testing/in-page.ts';

const NODE_MODULES = fileURLToPath(new URL('../../../node_modules', import.meta.url));

/** Builds another program's app on the built package, with no configuration, and runs it. */
async function runInViteApp(policy: string) {
  const root = tempFolder();
  symlinkSync(NODE_MODULES, join(root, 'node_modules'), 'junction');
  writeFileSync(join(root, 'main.js'), `${PAGE_MODULE}\nwindow.results = run();`);
  writeFileSync(
    join(root, 'index.html'),
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; ${policy}">
     <link rel="icon" href="data:,"><script type="module" src="/main.js"></script>`,
  );
  await build({ root, configFile: false, logLevel: 'error' });
  const web = closedAfterTest(await launchWeb({ folder: join(root, 'dist') }));
  return { web, results: await web.page.evaluate<PageResults>('window.results') };
}

test('the kernel runs on workers under a strict policy, and leaves none behind', async () => {
  const { web, results } = await runInViteApp(
    "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  );
  await expectPageResults(results, { engine: 'wasm', threads: 2, fallbacks: [] });
  expect(web.errors).toEqual([]);
  await expect.poll(() => web.page.workers()).toEqual([]);
});

test('a policy that forbids WebAssembly and workers gets the same results, and is told', async () => {
  const { results } = await runInViteApp("script-src 'self'");
  await expectPageResults(results, {
    engine: 'ts',
    threads: 1,
    fallbacks: ['no-simd', 'no-workers'],
  });
});
