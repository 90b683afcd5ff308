import { SabotError } from '@sabot/engine';

const MAX_PATTERN_LENGTH = 200;

/** What a query's `pattern` matches in a summary's `results`; null if it is blank. */
export function patternRegExp(text: string): RegExp | null {
  const letters = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s,;]/g, '');
  if (letters === '') return null;
  if (!/^[BPT?]+$/.test(letters) || letters.length > MAX_PATTERN_LENGTH) {
    throw new SabotError(
      'store-bad-pattern',
      `a pattern is up to ${MAX_PATTERN_LENGTH} of the letters B, P, T and ?`,
      { max: MAX_PATTERN_LENGTH },
    );
  }
  if (letters.includes('T')) return new RegExp(letters.replaceAll('?', '.'));
  return new RegExp([...letters].map((letter) => (letter === '?' ? '[BP]' : letter)).join('T*'));
}
