import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { electronEnvironment, onPath, ROOT_FLAGS } from '../programs.ts';

export interface Display {
  /** The variables and flags that put Electron on this display, in English. */
  readonly env: Record<string, string>;
  readonly flags: readonly string[];
  close(): void;
}

/** A display of its own where Xvfb is installed, so that tests do not fight over the keyboard. */
export async function openDisplay(): Promise<Display> {
  const flags = [...ROOT_FLAGS, '--lang=en-US'];
  const xvfb = process.platform === 'linux' ? onPath('Xvfb') : undefined;
  if (xvfb === undefined) return { env: electronEnvironment(), flags, close: () => undefined };
  const args = ['-displayfd', '3', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const close = (): void => {
    process.off('exit', close);
    server.kill();
  };
  process.on('exit', close);
  const [number] = (await once(server.stdio[3] as Readable, 'data')) as [Buffer];
  return {
    env: electronEnvironment({ DISPLAY: `:${number.toString().trim()}` }),
    flags: [...flags, '--ozone-platform=x11', '--disable-gpu'],
    close,
  };
}
