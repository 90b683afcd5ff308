// `npm start`: the desktop app or, where that cannot open, the same app in a browser.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { runDesktop, stopWithUs } from './desktop.ts';
import { ROOT } from './paths.ts';

const args = process.argv.slice(2);
const desktop = runDesktop(args);
let running = desktop.child;
stopWithUs(() => running);

const obstacle = await desktop.obstacle;
if (obstacle !== null) {
  console.log(`${obstacle}, so Sabot is served for your browser instead.`);
  const port = /--port[ =](\S+)/.exec(args.join(' '))?.[1];
  const command = [
    join(ROOT, 'apps/cli/dist/sabot.js'),
    'serve',
    ...(port ? ['--port', port] : []),
  ];
  running = spawn(process.execPath, command, { stdio: 'inherit' });
  running.on('exit', (status) => (process.exitCode = status ?? 0));
}
