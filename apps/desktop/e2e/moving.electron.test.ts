import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromium } from '../../../tooling/programs.ts';
import { openDesktop, openWeb, tempFolder } from '../../../tooling/testing/fixtures.ts';
import { restoreBackup } from '../../../tooling/testing/library.ts';
import { keyResults, visitScreen, waitUntilSaved } from '../../../tooling/testing/tracker.ts';

test.runIf(findChromium())('a library moves from the desktop to the web and back', async () => {
  const [out, back] = ['out', 'back'].map((name) => join(tempFolder(), `${name}.sabot-backup`));
  const desktop = await openDesktop();
  await keyResults(desktop.page, 'BBPT');
  await waitUntilSaved(desktop.page, 4);
  await desktop.answerSaveDialog(out!);
  await desktop.menu('backup');
  await desktop.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Back up', exact: true })
    .click();
  await expect.poll(() => existsSync(out!)).toBe(true);

  const { page, errors } = await openWeb();
  await keyResults(page, 'PP');
  await waitUntilSaved(page, 2);
  await restoreBackup(page, out!);
  await visitScreen(page, 'Library');
  await expect.poll(() => page.locator('[data-shoe]').count()).toBe(2);
  await page.getByRole('button', { name: 'Backup and restore' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByRole('button', { name: 'Back up', exact: true }).click(),
  ]);
  await download.saveAs(back!);

  await restoreBackup(desktop.page, back!);
  await visitScreen(desktop.page, 'Library');
  await expect.poll(() => desktop.page.locator('[data-shoe]').count()).toBe(2);
  expect([...errors, ...desktop.errors]).toEqual([]);
});
