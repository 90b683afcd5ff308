import {
  createTranslator,
  loadCatalogue,
  type Locale,
  type MessageKey,
  type MessageValues,
} from '@sabot/messages';
import { app } from 'electron';

let translate = createTranslator();

export function t(key: MessageKey, values?: MessageValues): string {
  return translate(key, values);
}

export async function setLanguage(locale: Locale): Promise<void> {
  translate = createTranslator(await loadCatalogue(locale), locale);
}

function canonical(tag: string): string[] {
  try {
    return Intl.getCanonicalLocales(tag);
  } catch {
    // Linux may name "C" or "POSIX".
    return [];
  }
}

/** Best first. Chromium's `--lang` goes before the system's choice. */
export function systemLanguages(): string[] {
  const asked = app.commandLine.getSwitchValue('lang');
  const tags = [asked, ...app.getPreferredSystemLanguages(), app.getLocale()];
  return [...new Set(tags.flatMap(canonical))];
}
