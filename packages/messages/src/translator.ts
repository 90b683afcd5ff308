import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue, MessageKey } from './catalogue.ts';
import { en } from './en/index.ts';

export type MessageValues = Readonly<Record<string, string | number | boolean | Date>>;
export type Translate = (key: MessageKey, values?: MessageValues) => string;

/** `formatLocale` decides plurals, numbers and dates, and may name a region. */
export function createTranslator(
  catalogue: Catalogue = en,
  formatLocale: string = 'en',
): Translate {
  const compiled = new Map<MessageKey, IntlMessageFormat>();
  return (key, values) => {
    let message = compiled.get(key);
    if (message === undefined) {
      message = new IntlMessageFormat(catalogue[key], formatLocale, undefined, { ignoreTag: true });
      compiled.set(key, message);
    }
    return String(message.format(values));
  };
}
