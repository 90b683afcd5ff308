import { unsupported } from '../refusals.ts';

/** Colours from a terminal, the NULs of fixed-width exports, and an old editor's Ctrl-Z. */
// eslint-disable-next-line no-control-regex
const DEBRIS = /\x1b\[[\d;]*m|\0|\x1a\s*$/g;
/** The marks around text that was copied from a chat or a README. */
const FENCE = /^```[a-z]*$/gm;

/** Takes off what saving and copying add to text, keeping its lines. Refuses binary data. */
export function cleanText(source: string): string {
  const head = source.slice(0, 4096).replace(DEBRIS, '');
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls * 50 > head.length || head.startsWith('%PDF')) throw unsupported('binary');
  const text = source.replace(/^\ufeff+/, '').replace(DEBRIS, '');
  return head.includes('```') ? text.replace(FENCE, '') : text;
}
