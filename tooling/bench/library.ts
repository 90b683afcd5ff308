/**
 * The real desktop and web apps with 100,000 shoes, every card recorded, beside an empty library.
 * SABOT_BENCH_SHOES sets another number, and SABOT_BENCH_APPS=desktop or web chooses one app.
 */

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createShoe, dealShoe } from '@sabot/engine';
import { BACKUP_EXTENSION, packShoe } from '@sabot/store';
import type { Locator, Page } from 'playwright-core';
import { writeBackup, type BackupItem } from '../../packages/store/src/backup-format.ts';
import { launchWeb } from '../testing/browser.ts';
import { launchDesktop } from '../testing/electron.ts';
import { makeFolder, removeFolder } from '../testing/folders.ts';
import { restoreBackup } from '../testing/library.ts';
import { keyResults, trackerReady, waitUntilSaved } from '../testing/tracker.ts';

const SHOES = Number(process.env.SABOT_BENCH_SHOES ?? 100_000);
const ROUNDS = 5;
const PATIENCE_MS = 20 * 60_000;

interface App {
  readonly page: Page;
  stop(): Promise<unknown>;
  start(): Promise<unknown>;
  /** Resolves when the work that follows a restore is over. */
  settle(): Promise<void>;
  close(): Promise<void>;
}

async function desktop(): Promise<App> {
  const app = await launchDesktop();
  const backups = join(app.userData, 'backups');
  const backedUp = (): boolean =>
    existsSync(backups) && readdirSync(backups).some((name) => name.endsWith(BACKUP_EXTENSION));
  return {
    get page() {
      return app.page;
    },
    stop: () => app.quit(),
    start: () => app.start(),
    async settle() {
      await app.quit();
      await app.start();
      while (!backedUp()) await sleep(250);
    },
    close: () => app.close(),
  };
}

async function web(): Promise<App> {
  const { page, url, close } = await launchWeb();
  return {
    page,
    // Chromium closes a database a moment after its last page has gone.
    stop: () => page.goto('about:blank').then(() => sleep(3000)),
    start: () => page.goto(url),
    settle: () => sleep(10_000),
    close,
  };
}

async function* shoes(): AsyncGenerator<BackupItem> {
  for (let number = 0; number < SHOES; number++) {
    const dealt = dealShoe({ seed: 1, shoe: number }).coups;
    const coups = dealt.map(({ winner, player, banker }) => ({ winner, player, banker }));
    const shoe = packShoe({
      id: createHash('sha256').update(String(number)).digest('hex').slice(0, 32),
      source: 'imported',
      date: new Date(Date.UTC(2015, 0, 1, number)).toISOString(),
      table: `Table ${number % 40}`,
      tags: [],
      notes: number === 0 ? 'needle' : '',
      record: createShoe({ coups, pairsRecorded: true }),
    });
    yield { shoe };
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Timed in the page, from the input to the frame that shows `selector`. */
async function untilShown(
  page: Page,
  act: () => Promise<void>,
  selector: string,
): Promise<{ time: number; stall: number }> {
  // A string, because the page cannot run what the TypeScript loader makes of a function.
  await page.evaluate(`window.timing = new Promise((resolve) => {
    let start, last, stall = 0;
    const frame = () => {
      const now = performance.now();
      stall = Math.max(stall, now - last);
      last = now;
      if (document.querySelector(${JSON.stringify(selector)})) resolve({ time: now - start, stall });
      else requestAnimationFrame(frame);
    };
    for (const type of ['click', 'input']) {
      addEventListener(type, () => (start ??= (requestAnimationFrame(frame), last = performance.now())), true);
    }
  }); 0`);
  await act();
  return page.evaluate('window.timing');
}

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

function startUp(app: App): Promise<number> {
  return timed(() => app.start().then(() => trackerReady(app.page)));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

async function useLibrary(page: Page): Promise<Record<string, number>> {
  const list = await untilShown(page, () => button(page, 'Library').click(), '[data-shoe]');
  const statistics = await untilShown(
    page,
    () => button(page, 'Statistics').click(),
    `[data-statistics="${SHOES + 1}"]`,
  );
  return {
    'list opens': list.time,
    'statistics of all': statistics.time,
    'longest frame meanwhile': statistics.stall,
  };
}

async function firstSearch(app: App): Promise<number> {
  await app.stop();
  await startUp(app);
  await button(app.page, 'Library').click();
  await app.page.locator('[data-shoe]').first().waitFor();
  const type = (): Promise<void> => app.page.getByRole('searchbox').first().fill('needle');
  return (await untilShown(app.page, type, '[data-shoe]:only-child')).time;
}

async function measure(open: () => Promise<App>, backup: string): Promise<Record<string, string>> {
  const [empty, full] = [await open(), await open()];
  try {
    const times: Record<string, number[]> = {};
    const note = (name: string, time: number): number => (times[name] ??= []).push(time);
    await keyResults(full.page, 'BPT');
    await waitUntilSaved(full.page, 3);
    note('restore', await timed(() => restoreBackup(full.page, backup, PATIENCE_MS)));
    await full.settle();
    for (let round = 0; round < ROUNDS; round++) {
      await Promise.all([empty.stop(), full.stop()]);
      note('start-up, empty', await startUp(empty));
      note('start-up, full', await startUp(full));
      for (const [name, time] of Object.entries(await useLibrary(full.page))) note(name, time);
    }
    note('first search', await firstSearch(full));
    const at = (name: string): number => median(times[name] ?? []);
    return {
      ...Object.fromEntries(Object.keys(times).map((name) => [name, `${at(name).toFixed(0)} ms`])),
      'start-up, full ÷ empty': `${(at('start-up, full') / at('start-up, empty')).toFixed(2)}×`,
    };
  } finally {
    await Promise.all([empty.close(), full.close()]);
  }
}

function chosenApps(): [string, () => Promise<App>][] {
  const apps = new Map(Object.entries({ desktop, web }));
  return (process.env.SABOT_BENCH_APPS?.split(',') ?? [...apps.keys()]).map((name) => {
    const open = apps.get(name);
    if (open) return [name, open];
    throw new Error(`SABOT_BENCH_APPS has "${name}". The apps are ${[...apps.keys()].join(', ')}.`);
  });
}

export async function run(): Promise<void> {
  const apps = chosenApps();
  const folder = makeFolder();
  try {
    const backup = join(folder, `library${BACKUP_EXTENSION}`);
    await writeFile(backup, writeBackup(shoes()));
    const megabytes = (statSync(backup).size / 1e6).toFixed(0);
    console.log(`${SHOES} shoes, a backup of ${megabytes} MB; medians of ${ROUNDS} starts`);
    for (const [name, open] of apps) {
      console.log(name);
      console.table(await measure(open, backup));
    }
  } finally {
    removeFolder(folder);
  }
}
