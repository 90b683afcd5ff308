// `npm run dev`: the page reloads as you edit, and Electron restarts when its own code changes.
import { join } from 'node:path';
import { createBuilder, createServer, type Rolldown, type ViteDevServer } from 'vite';
import { runDesktop, stopWithUs, type DesktopRun } from './desktop.ts';
import { DESKTOP, ROOT, WEB } from './paths.ts';

async function serve(root: string): Promise<ViteDevServer> {
  return (await createServer({ root, clearScreen: false })).listen();
}

/** Resolves once each of Electron's scripts is built, and calls back after every later build. */
async function watchScripts(onRebuilt: () => void): Promise<Rolldown.RolldownWatcher[]> {
  const builder = await createBuilder({ root: DESKTOP, logLevel: 'warn', build: { watch: {} } });
  const scripts = Object.values(builder.environments).filter(
    ({ name }) => !['client', 'ssr'].includes(name),
  );
  return Promise.all(
    scripts.map(async (script) => {
      const watcher = (await builder.build(script)) as Rolldown.RolldownWatcher;
      await new Promise<void>((built) => {
        let first = true;
        watcher.on('event', ({ code }) => {
          if (code !== 'END') return;
          if (first) built();
          else onRebuilt();
          first = false;
        });
      });
      return watcher;
    }),
  );
}

async function developDesktop(): Promise<string | null> {
  let run: DesktopRun | undefined;
  let restarting = false;
  const page = await serve(DESKTOP);
  const watchers = await watchScripts(() => {
    if (!restarting) restarting = run?.child?.kill() ?? false;
  });
  stopWithUs(() => run?.child);
  // A library of its own keeps half-written code away from real shoes.
  const args = [`--user-data-dir=${join(ROOT, '.dev-data')}`, ...process.argv.slice(2)];
  let obstacle: string | null;
  do {
    restarting = false;
    run = runDesktop(args, { SABOT_DEV_URL: page.resolvedUrls?.local[0] ?? '' });
    obstacle = await run.obstacle;
  } while (restarting);
  await Promise.all([page, ...watchers].map((open) => open.close()));
  return obstacle;
}

const obstacle = await developDesktop();
if (obstacle === null) process.exit();
console.log(`${obstacle}, so Sabot is served for your browser instead.`);
(await serve(WEB)).printUrls();
