// Runs Turborepo with its telemetry off, in a way that works in every system's shell.
import { spawnSync } from 'node:child_process';
import { scriptOf } from './paths.ts';

const silent = process.env.npm_config_loglevel === 'silent';
const { status, output } = spawnSync(
  process.execPath,
  [scriptOf('turbo'), ...process.argv.slice(2)],
  {
    stdio: silent ? 'pipe' : 'inherit',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  },
);
if (silent && status !== 0) console.error(output.join(''));
process.exitCode = status ?? 1;
