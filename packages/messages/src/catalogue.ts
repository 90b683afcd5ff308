import { en } from './en/index.ts';
import type { Locale } from './locales.ts';
import type { Translation } from './translation.ts';

export type MessageKey = keyof typeof en;
export type Catalogue = Readonly<Record<MessageKey, string>>;

export const LOADERS: Readonly<Record<Locale, () => Promise<Translation<Catalogue>>>> = {
  en: async () => en,
  'zh-Hant': async () => (await import('./zh-Hant/index.ts')).zhHant,
  'zh-Hans': async () => (await import('./zh-Hans/index.ts')).zhHans,
  ko: async () => (await import('./ko/index.ts')).ko,
  fr: async () => (await import('./fr/index.ts')).fr,
};

/** A language's messages, with English for any that it lacks. */
export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  return { ...en, ...(await LOADERS[locale]()) };
}

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}
