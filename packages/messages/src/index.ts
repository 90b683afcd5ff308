export {
  isMessageKey,
  loadCatalogue,
  LOCALE_NAMES,
  LOCALES,
  matchLocale,
  type Catalogue,
  type Locale,
  type MessageKey,
} from './catalogue.ts';
export { createTranslator, type MessageValues, type Translate } from './translator.ts';
