// Runs Turborepo with its telemetry off, in a way that works in every system's shell.
import { spawnSync } from 'node:child_process';
import { scriptOf } from './paths.ts';

const { status } = spawnSync(process.execPath, [scriptOf('turbo'), ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
process.exit(status ?? 1);
