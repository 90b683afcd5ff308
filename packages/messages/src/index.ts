export { isMessageKey, loadCatalogue, type Catalogue, type MessageKey } from './catalogue.ts';
export { LOCALE_NAMES, LOCALES, matchLocale, type Locale } from './locales.ts';
export { createTranslator, type MessageValues, type Translate } from './translator.ts';
