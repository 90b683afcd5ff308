import { expect, test } from 'vitest';
import { openWeb } from '../../../tooling/testing/fixtures.ts';
import { keyResults, shownResults, waitUntilSaved } from '../../../tooling/testing/tracker.ts';
import { button, expectText, restart } from './testing/page.ts';

const expectLanguage = (page) => expect.poll(() => page.locator('html').getAttribute('lang'));

test('the app follows the system’s language and numbers, until another is chosen and kept', async () => {
  const { page, errors } = await openWeb({ locale: 'fr-FR' });
  await expectLanguage(page).toBe('fr');
  await keyResults(page, 'BPT');
  await waitUntilSaved(page, 3);
  expect(await shownResults(page)).toBe('BPÉ');
  await expectText(page.locator('[data-announcer]')).toBe('Coup 3 : égalité');
  await page.keyboard.press('o');
  await expectText(page.getByRole('row', { name: /^Banco/ }).first()).toContain('45,86 %');

  await button(page, 'Réglages').click();
  await page.getByLabel('Langue').selectOption({ label: '繁體中文' });
  await expectLanguage(page).toBe('zh-Hant');
  await button(page, '記牌路').click();
  await restart(page);
  await expectLanguage(page).toBe('zh-Hant');
  await expect.poll(() => shownResults(page)).toBe('莊閒和');

  await button(page, '設定').click();
  await page.getByLabel('語言').selectOption({ label: '跟隨系統' });
  await expectLanguage(page).toBe('fr');
  expect(errors).toEqual([]);
});
