// Builds the package for this system and uses the program in it, as it would be shipped.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../paths.ts';
import { openDisplay, type Display } from '../testing/display.ts';
import { closedAfterTest, tempFolder } from '../testing/fixtures.ts';
import { makeFolder, removeFolder } from '../testing/folders.ts';
import { keyResults, shownResults, visitScreen, waitUntilSaved } from '../testing/tracker.ts';
import { run } from './npm.ts';

const output = makeFolder();
const ARM = process.arch === 'arm64' ? '-arm64' : '';
const [PROGRAM, RESOURCES] = {
  darwin: [`mac${ARM}/Sabot.app/Contents/MacOS/Sabot`, '../../Resources'],
  win32: [`win${ARM}-unpacked/Sabot.exe`, '../resources'],
}[process.platform as string] ?? [`linux${ARM}-unpacked/sabot`, '../resources'];
const program = join(output, PROGRAM!);

beforeAll(() => {
  const flags = ['--dir', `-c.directories.output=${output}`];
  run(process.execPath, ['--import', 'tsx', 'tooling/package.ts', ...flags], ROOT);
}, 600_000);

afterAll(() => removeFolder(output));

/** Playwright cannot launch a program whose inspector fuse is off, so it connects afterwards. */
async function start(display: Display, userData: string) {
  const args = [`--user-data-dir=${userData}`, '--remote-debugging-port=0', ...display.flags];
  const child = spawn(program, args, { env: display.env, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), ended);
  onTestFinished(async () => void (await kill()));
  const log = [];
  for await (const line of createInterface(child.stderr)) {
    const [address] = /(?<=DevTools listening on )\S+/.exec(line) ?? [];
    log.push(line);
    if (address === undefined) continue;
    child.stderr.resume();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    return { page: context!.pages()[0] ?? (await context!.waitForEvent('page')), kill };
  }
  throw new Error(`The packaged app did not start:\n${log.join('\n')}`);
}

test('it records a coup, runs a simulation, and has the coup after a restart', async () => {
  const display = closedAfterTest(await openDisplay());
  const userData = tempFolder();
  const { page, kill } = await start(display, userData);
  await keyResults(page, 'B');
  await waitUntilSaved(page, 1);

  await visitScreen(page, 'Lab');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.locator('[data-result="finished"]').waitFor({ timeout: 90_000 });
  await kill();

  const again = await start(display, userData);
  await waitUntilSaved(again.page, 1);
  expect(await shownResults(again.page)).toBe('B');
});

test('its fuses are set', async () => {
  const [OFF, ON] = ['0', '1'].map((state) => state.charCodeAt(0));
  expect(await getCurrentFuseWire(program)).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  });
});

test('it holds the built app and its licence, and no modules', () => {
  const files = listPackage(join(program, RESOURCES!, 'app.asar'), { isPack: false });
  expect(new Set(files.map((file) => file.split(/[\\/]/)[1]))).toEqual(
    new Set(['dist', 'package.json']),
  );
  expect(existsSync(join(program, RESOURCES!, 'LICENSE'))).toBe(true);
});
