import { describe, expect, test, vi } from 'vitest';
import { isMessageKey, loadCatalogue, LOADERS } from './catalogue.ts';
import { en } from './en/index.ts';
import { LOCALES } from './locales.ts';
import { argumentsOf, pluralCasesOf, textsOf } from './testing/icu.ts';

const areaFiles = import.meta.glob(['./*/*.ts', '!./*/index.ts', '!./testing/*'], { eager: true });
const own = Object.fromEntries(
  await Promise.all(LOCALES.map(async (locale) => [locale, await LOADERS[locale]()])),
);

const keysWhere = (locale, isFaulty) =>
  Object.keys(own[locale]).filter((key) => isFaulty(own[locale][key], key));
const wordsOf = (message) => new Set(textsOf(message).flatMap((t) => t.match(/\p{L}{2,}/gu) ?? []));

describe.each(LOCALES)('%s', (locale) => {
  test('is the sum of its area files, with no key in two of them', () => {
    const keys = Object.entries(areaFiles)
      .filter(([path]) => path.startsWith(`./${locale}/`))
      .flatMap(([, exports]) => Object.values(exports).flatMap(Object.keys));
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
    expect(keys.sort()).toEqual(Object.keys(own[locale]).sort());
  });

  test('has only well-formed messages, with the plural cases of its language', () => {
    const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
    const isFaulty = (message) =>
      message.trim() === '' ||
      pluralCasesOf(message).some((name) => !pluralCategories.includes(name));
    expect(keysWhere(locale, isFaulty)).toEqual([]);
  });

  test('has no straight apostrophe, which ICU takes for an escape', () => {
    expect(keysWhere(locale, (message) => message.includes("'"))).toEqual([]);
  });

  test('has one character for each bead, and three different ones', () => {
    for (const kind of ['letter', 'hanzi']) {
      const beads = ['banker', 'player', 'tie'].map((side) => own[locale][`${kind}.${side}`]);
      expect([...new Set(beads)].map((bead) => bead.length)).toEqual([1, 1, 1]);
    }
  });
});

describe.each(LOCALES.filter((locale) => locale !== 'en'))('the %s translation', (locale) => {
  test('has exactly the English keys', () => {
    expect({
      missing: keysWhere('en', (_, key) => !(key in own[locale])),
      unknown: keysWhere(locale, (_, key) => !isMessageKey(key)),
    }).toEqual({ missing: [], unknown: [] });
  });

  test('uses the English arguments, number styles and cases', () => {
    const keys = Object.keys(own[locale]).filter(isMessageKey);
    const shapes = (messages) => keys.map((key) => [key, ...argumentsOf(messages[key])].join('; '));
    expect(shapes(own[locale])).toEqual(shapes(en));
  });

  test('leaves no long message in English', () => {
    const isEnglish = (message, key) => message === en[key] && wordsOf(message).size > 2;
    expect(keysWhere(locale, isEnglish)).toEqual([]);
  });
});

test('French has no-break spaces before high punctuation and inside guillemets', () => {
  // A colon between digits is a pay-out, such as 3:2.
  const badSpacing = /[^\u202f(][;!?%»]|«[^\u202f]|[^\u00a0\d]:|^[;!?%»:]/;
  const isFaulty = (message) => textsOf(message).some((text) => badSpacing.test(text));
  expect(keysWhere('fr', isFaulty)).toEqual([]);
});

test.each([
  ['zh-Hant', /[庄闲对点补码门龙显录设开关这个]/u],
  ['zh-Hans', /[莊閒對點碼門龍顯錄設開關這個]/u],
])('%s has none of the other script’s commonest characters', (locale, otherScript) => {
  expect(keysWhere(locale, (message) => otherScript.test(message))).toEqual([]);
});

test('a message that a translation lacks is shown in English', async () => {
  vi.spyOn(LOADERS, 'fr').mockResolvedValueOnce({ 'nav.play': 'Jouer' });
  expect(await loadCatalogue('fr')).toEqual({ ...en, 'nav.play': 'Jouer' });
});

test('only the catalogue’s own keys are message keys', () => {
  expect(['nav.play', 'nav', 'toString'].map(isMessageKey)).toEqual([true, false, false]);
});
