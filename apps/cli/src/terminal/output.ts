import { once } from 'node:events';
import picocolors from 'picocolors';

function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return process.stdout.isTTY === true && TERM !== 'dumb';
}

export const colours: ReturnType<typeof picocolors.createColors> =
  picocolors.createColors(wantsColour());

/** A file's text must not be able to steer the terminal. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '�');
}

export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Prints blocks of text with a blank line between them. Empty ones are left out. */
export function print(...blocks: readonly string[]): Promise<void> {
  return write(`${blocks.filter(Boolean).join('\n\n')}\n`);
}

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'bigint' ? String(item) : item,
  );
}

export function printJson(value: unknown): Promise<void> {
  return print(toJson(value));
}

/** A warning or an error, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`sabot: ${inert(message)}\n`);
}
