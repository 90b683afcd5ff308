import { en } from './en/index.ts';

export type MessageKey = keyof typeof en;
export type Catalogue = Readonly<Record<MessageKey, string>>;

export const LOCALES = ['en'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language's name in that language. */
export const LOCALE_NAMES: Readonly<Record<Locale, string>> = { en: 'English' };

const LOADERS: Readonly<Record<Locale, () => Promise<Catalogue>>> = {
  en: async () => en,
};

export function loadCatalogue(locale: Locale): Promise<Catalogue> {
  return LOADERS[locale]();
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

/** The first of the system's languages that Sabot speaks; English if there is none. */
export function matchLocale(languages: readonly string[]): Locale {
  for (const tag of languages) {
    const match = LOCALES.find((locale) => locale === tag.toLowerCase().split('-')[0]);
    if (match) return match;
  }
  return 'en';
}
