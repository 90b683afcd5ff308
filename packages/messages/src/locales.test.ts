import { expect, test } from 'vitest';
import { matchLocale } from './locales.ts';

const TAGS = {
  'zh-Hant': 'zh-TW zh-HK zh-MO zh-Hant zh-Hant-CN yue yue-HK zh-yue ZH-tw zh_TW.UTF-8',
  'zh-Hans': 'zh zh-CN zh-SG zh-MY zh-Hans zh-Hans-HK yue-Hans-CN',
  fr: 'fr fr-FR fr-CA fr-CH fr_BE@euro',
  ko: 'ko ko-KR ko-Kore-KP',
  en: 'en en-GB en-HK en-US@posix',
};

test.each(
  Object.entries(TAGS).flatMap(([locale, tags]) => tags.split(' ').map((tag) => [tag, locale])),
)('%s is %s', (tag, locale) => {
  // The second language shows that the first was matched, and not merely passed over.
  expect(matchLocale([tag, locale === 'fr' ? 'ko' : 'fr'])).toBe(locale);
});

test('the system’s order of preference decides', () => {
  expect(matchLocale(['de-DE', 'ko-KR', 'fr-FR', 'en-US'])).toBe('ko');
  expect(matchLocale(['pt-MO', 'zh-MO', 'zh-CN'])).toBe('zh-Hant');
});

test('English stands in when no language is spoken', () => {
  expect(matchLocale([])).toBe('en');
  expect(matchLocale(['', 'C', 'ja-JP', 'kok-IN', 'fry', 'zha'])).toBe('en');
});
