import { spawn, type ChildProcess } from 'node:child_process';
import { DESKTOP } from './paths.ts';
import { electronEnvironment, hasDisplay, obtainElectron, ROOT_FLAGS } from './programs.ts';

/** An Electron that fails within this time never showed its window. */
const START_MS = 10_000;

export interface DesktopRun {
  readonly child?: ChildProcess;
  /** Why the app could not be opened; null once it has run and ended. */
  readonly obstacle: Promise<string | null>;
}

function explain(log: string): string {
  if (/missing x server|\$DISPLAY|wayland display/i.test(log))
    return 'The display cannot be opened';
  const library = /error while loading shared libraries: ([^:]+)/.exec(log)?.[1];
  if (library) return `Electron needs ${library}`;
  if (/sandbox/i.test(log)) return "This system does not allow Electron's sandbox";
  return 'Electron could not start';
}

/** Opens the desktop app from the checkout. */
export function runDesktop(args: readonly string[], env: Record<string, string> = {}): DesktopRun {
  if (!hasDisplay()) return { obstacle: Promise.resolve('There is no display') };
  const electron = obtainElectron();
  if (electron === undefined) return { obstacle: Promise.resolve('Electron is not available') };

  const child = spawn(electron, [DESKTOP, ...ROOT_FLAGS, ...args], {
    env: electronEnvironment(env),
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  // Held back at first, so that a failure to start is told in one line.
  let log = '';
  let starting = true;
  const started = setTimeout(() => {
    starting = false;
    process.stderr.write(log);
  }, START_MS);
  child.stderr.on('data', (data: Buffer) => {
    if (starting) log += data.toString();
    else process.stderr.write(data);
  });
  const obstacle = new Promise<string | null>((resolve) => {
    child.on('error', () => resolve(explain('')));
    child.on('close', (status, signal) => {
      clearTimeout(started);
      const stopped = status === 0 || ['SIGINT', 'SIGTERM', 'SIGKILL'].includes(signal ?? '');
      resolve(starting && !stopped ? explain(log) : null);
    });
  });
  return { child, obstacle };
}

/** Ends the child when this process is told to end. */
export function stopWithUs(child: () => ChildProcess | undefined): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      child()?.kill(signal);
      process.exit();
    });
  }
}
