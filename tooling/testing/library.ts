import type { Page } from 'playwright-core';
import { trackerReady } from './tracker.ts';

/** Drops a file on the window, as a user would from the desktop. */
export async function dropFile(page: Page, path: string): Promise<void> {
  await trackerReady(page);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await session.detach();
}

/** Restores a backup through its dialog, from the tracker, and gives what the dialog reports. */
export async function restoreBackup(page: Page, path: string, timeout?: number): Promise<string> {
  await dropFile(page, path);
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Restore', exact: true }).click();
  const done = dialog.getByRole('button', { name: 'Done' });
  await done.waitFor({ timeout });
  const report = await dialog.innerText();
  await done.click();
  return report;
}
