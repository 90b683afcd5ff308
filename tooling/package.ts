// `npm run package [-- electron-builder flags]`: builds this system's installers.
import { execFileSync, spawnSync } from 'node:child_process';
import { DESKTOP, scriptOf } from './paths.ts';
import { findElectron, onPath } from './programs.ts';

const flags = process.argv.slice(2);
// A secret that is not given arrives as an empty string, which would be taken for a certificate.
const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== ''));

const localElectron = given.ELECTRON_OVERRIDE_DIST_PATH;
if (localElectron !== undefined) {
  const electron = findElectron();
  if (electron === undefined) throw new Error(`There is no Electron in ${localElectron}`);
  const version = execFileSync(electron, ['-p', 'process.versions.electron'], {
    env: { ...given, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  }).trim();
  if (flags.length === 0 && process.platform === 'linux') {
    console.log(`Using the local Electron ${version}, for tar.gz alone: it needs no download.`);
    flags.push('--linux', 'tar.gz');
  }
  flags.push(`-c.electronDist=${localElectron}`, `-c.electronVersion=${version}`);
  given.ELECTRON_BUILDER_7ZIP_PATH ??= onPath('7za');
  // At its top level, 7za's gzip takes minutes.
  given.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
}

// A deb must name a home page. Until the project has one, this reserved name stands in.
flags.push(`-c.extraMetadata.homepage=${given.SABOT_HOMEPAGE ?? 'https://sabot.invalid/'}`);

const command = [scriptOf('electron-builder'), '--publish=never', ...flags];
const options = { cwd: DESKTOP, env: { ...given, NO_UPDATE_NOTIFIER: '1' } };
process.exit(spawnSync(process.execPath, command, { ...options, stdio: 'inherit' }).status ?? 1);
