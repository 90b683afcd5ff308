import { expect, test } from 'vitest';
import { createTranslator, loadCatalogue } from './index.ts';

const translator = async (locale, formats = locale) =>
  createTranslator(await loadCatalogue(locale), formats);

test.each([
  ['en', ['0 shoes', '1 shoe', '2 shoes', '12,345 shoes']],
  ['fr', ['0 sabot', '1 sabot', '2 sabots', '12\u202f345 sabots']],
  ['zh-Hant', ['0 靴', '1 靴', '2 靴', '12,345 靴']],
  ['zh-Hans', ['0 靴', '1 靴', '2 靴', '12,345 靴']],
  ['ko', ['슈 0개', '슈 1개', '슈 2개', '슈 12,345개']],
])('%s counts with its own plurals and digit groups', async (locale, expected) => {
  const t = await translator(locale);
  expect([0, 1, 2, 12_345].map((shoes) => t('library.shoes', { shoes }))).toEqual(expected);
});

test.each([
  ['en', 'en-US', '123,456.5'],
  ['en', 'en-IN', '1,23,456.5'],
  ['fr', 'fr-FR', '123\u202f456,5'],
  ['ko', 'ko-KR', '123,456.5'],
  ['zh-Hant', 'zh-MO', '123,456.5'],
])('%s in %s shows minor units as %s', async (locale, formats, amount) => {
  const t = await translator(locale, formats);
  expect(t('error.over-maximum', { max: 12_345_650 })).toContain(amount);
});

test.each([
  ['en', 'Banker wins, 7 over baccarat.'],
  ['fr', 'Banco gagne, 7 contre baccara.'],
  ['zh-Hant', '莊贏，7 點對零點。'],
  ['zh-Hans', '庄赢，7 点对零点。'],
  ['ko', '뱅커 승, 7 대 바카라.'],
])('%s calls a win over a total of 0', async (locale, call) => {
  const t = await translator(locale);
  expect(t('call.win', { winner: 'banker', high: 7, low: 0 })).toBe(call);
});

test('a user’s text is put in as it stands', () => {
  const name = '<b>{x}</b> #';
  expect(createTranslator()('library.select', { name })).toBe(`Select ${name}`);
});
