import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'sabot-')));
}

export function removeFolder(folder: string): void {
  // A process that was just killed may still hold its files.
  rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
}
