export const LOCALES = ['en', 'zh-Hant', 'zh-Hans', 'ko', 'fr'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language's name in that language. */
export const LOCALE_NAMES: Readonly<Record<Locale, string>> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
  ko: '한국어',
  fr: 'Français',
};

const TRADITIONAL_SUBTAGS = ['hant', 'tw', 'hk', 'mo', 'yue'];

// Intl.Locale would throw on tags that systems do report, such as "zh_TW.UTF-8".
function localeOf(tag: string): Locale | undefined {
  const subtags = tag.toLowerCase().split(/[-_.@]/);
  const [language] = subtags;
  if (language !== 'zh' && language !== 'yue') return LOCALES.find((locale) => locale === language);
  if (subtags.includes('hans')) return 'zh-Hans';
  return subtags.some((subtag) => TRADITIONAL_SUBTAGS.includes(subtag)) ? 'zh-Hant' : 'zh-Hans';
}

/** The first of the system's languages that Sabot speaks; English if there is none. */
export function matchLocale(languages: readonly string[]): Locale {
  return languages.map(localeOf).find((locale) => locale !== undefined) ?? 'en';
}
