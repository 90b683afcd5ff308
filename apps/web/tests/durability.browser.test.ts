import { expect, test } from 'vitest';
import { openWeb } from '../../../tooling/testing/fixtures.ts';
import {
  keyResults,
  savedCoups,
  shownResults,
  trackerReady,
  waitUntilSaved,
} from '../../../tooling/testing/tracker.ts';

test('saved coups outlive a crash of their tab', async () => {
  const web = await openWeb();
  await keyResults(web.page, 'BPPTB');
  await waitUntilSaved(web.page, 5);
  const session = await web.context.newCDPSession(web.page);
  session.send('Page.crash').catch(() => undefined);
  await web.page.waitForEvent('crash');
  const tab = await web.newTab();
  await waitUntilSaved(tab, 5);
  expect(await shownResults(tab)).toBe('BPPTB');
});

test('two tabs follow each other and never overwrite a coup', async () => {
  const web = await openWeb();
  const [first, second] = [web.page, await web.newTab()];
  await trackerReady(second);
  await keyResults(first, 'T');
  await waitUntilSaved(second, 1);
  await Promise.all([keyResults(first, 'BBBBBB'), keyResults(second, 'PPPPP')]);
  await Promise.all([waitUntilSaved(first, 12), waitUntilSaved(second, 12)]);
  const results = await shownResults(first);
  expect([...results].sort().join('')).toBe('BBBBBBPPPPPT');
  await second.reload();
  await waitUntilSaved(second, 12);
  expect(await shownResults(second)).toBe(results);
  expect(web.errors).toEqual([]);
});

test('a write over quota is shown, guards the tab and is retried', async () => {
  const web = await openWeb();
  const session = await web.context.newCDPSession(web.page);
  const { origin } = new URL(web.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // Chromium remembers how much room a database had, until it is opened afresh.
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await keyResults(web.page, 'BP');
  await web.page.getByRole('alert').getByText('no room left').waitFor();
  expect([await savedCoups(web.page), await shownResults(web.page)]).toEqual([0, 'BP']);
  const guarded = () =>
    web.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await guarded()).toBe(true);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await waitUntilSaved(web.page, 2);
  expect(await guarded()).toBe(false);
  const stored = await web.page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('sabot'));
    return result(database.transaction('summaries').objectStore('summaries').getAll());
  });
  expect(stored.map(({ data }) => JSON.parse(data).summary.results)).toEqual(['BP']);
});

test('the first coup asks for persistent storage and for the screen to stay on', async () => {
  const web = await openWeb();
  await web.page.evaluate(`self.asked = [];
    navigator.storage.persist = async () => asked.push('persist');
    navigator.wakeLock.request = async (kind) => asked.push(kind)`);
  await keyResults(web.page, 'B');
  await expect.poll(() => web.page.evaluate('asked.sort()')).toEqual(['persist', 'screen']);
});
