import { expect, test } from 'vitest';
import { openDesktop } from '../../../tooling/testing/fixtures.ts';
import { expectPageResults, PAGE_MODULE, type PageResults } from './testing/in-page.ts';
import { bundleForPage } from './testing/bundle.ts';

test('the kernel runs on workers in the desktop app’s sandboxed window', async () => {
  const script = await bundleForPage(PAGE_MODULE, new URL('.', import.meta.url));
  const app = await openDesktop();
  const results = await app.page.evaluate<PageResults>(`${script}.default()`);
  await expectPageResults(results, { engine: 'wasm', threads: 2, fallbacks: [] });
  expect(app.errors).toEqual([]);
});
