import * as fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { seededRandom } from '@sabot/engine';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../../tooling/testing/fixtures.ts';
import { unpackShoe } from '../packing.ts';
import { expectFormat1 } from '../testing/format-1.ts';
import { collect, dealtShoe, manyShoes, put, refusal, shoe } from '../testing/shoes.ts';
import { openLibrary } from '../testing/sqlite.ts';
import { fromSqlite } from './backend.ts';
import { listBackups } from './backups.ts';
import { MIGRATIONS, openFile } from './file.ts';
import { DATABASE_NAME } from './index.ts';

const PAGE = 4096;
const HOUR = 3_600_000;
const fixture = (name: string) => new URL(`../fixtures/${name}`, import.meta.url);
const SHOES = Array.from({ length: 200 }, (_, number) => dealtShoe(number));

async function closedLibrary(shoes = SHOES, { backUp = false } = {}) {
  const folder = tempFolder();
  const { library, open } = openLibrary(folder);
  await (await open()).importShoes(shoes);
  if (backUp) await library.backUpIfDue();
  library.close();
  return { folder, path: join(folder, DATABASE_NAME) };
}

function sql(path: string, statements: string): void {
  const database = new DatabaseSync(path);
  database.exec(statements);
  database.close();
}

function overwrite(path: string, marker: string): void {
  const bytes = fs.readFileSync(path);
  const page = Math.floor(bytes.indexOf(marker) / PAGE);
  fs.writeFileSync(path, bytes.fill(0xff, page * PAGE, (page + 1) * PAGE));
}

describe('the file', () => {
  test('is opened for durability', () => {
    const database = openFile(join(tempFolder(), DATABASE_NAME));
    const settings = ['journal_mode', 'synchronous', 'fullfsync', 'user_version'].map(
      (name) => database.prepare(`PRAGMA ${name}`).get()?.[name],
    );
    database.close();
    expect(settings).toEqual(['wal', 2, 1, 1]);
  });

  test('of format 1 still opens', async () => {
    const folder = tempFolder();
    fs.copyFileSync(fixture('format-1.sqlite'), join(folder, DATABASE_NAME));
    const { store, warning } = await openLibrary(folder).connect();
    expect(warning).toBeUndefined();
    await expectFormat1(store);
  });

  test('is copied before a migration, and left as it was by one that fails', async () => {
    const { folder, path } = await closedLibrary();
    expect(() => openFile(path, [...MIGRATIONS, 'DELETE FROM shoes; NONSENSE'])).toThrow();
    const { library, open } = openLibrary(folder);
    expect((await (await open()).readShoe('dealt-0'))?.value).toEqual(SHOES[0]);
    library.close();

    openFile(path, [...MIGRATIONS, 'DELETE FROM shoes']).close();
    const copy = openFile(`${path}.format-1`);
    expect(copy.prepare('SELECT count(*) AS n FROM shoes').get()?.n).toBe(200);
    copy.close();
  });

  test('of a newer version is refused and not changed by a byte', async () => {
    const { folder, path } = await closedLibrary();
    sql(path, 'PRAGMA user_version = 99');
    const before = fs.readFileSync(path);
    expect(await refusal(openLibrary(folder).open())).toBe('store-newer');
    expect(fs.readFileSync(path).equals(before)).toBe(true);
  });

  test('has its summaries rebuilt when they are out of date', async () => {
    const { folder, path } = await closedLibrary();
    sql(
      path,
      `DELETE FROM summaries; UPDATE meta SET data = '{"summaryVersion":0}' WHERE key = 'totals'`,
    );
    const store = await openLibrary(folder).open();
    expect(await store.listShoes({}, 0, 1)).toMatchObject({
      total: 200,
      shoes: [{ id: 'dealt-199' }],
    });
  });

  test('says so when it is full', () => {
    const database = openFile(join(tempFolder(), DATABASE_NAME));
    database.exec('PRAGMA max_page_count = 1');
    let failure;
    try {
      database.prepare("INSERT INTO meta VALUES ('k', ?)").run('x'.repeat(1e6));
    } catch (error) {
      failure = fromSqlite(error);
    }
    database.close();
    expect(failure).toMatchObject({ code: 'store-full' });
  });
});

describe('a damaged file', () => {
  const HARMS: [string, (path: string) => void, number][] = [
    ['other bytes', (path) => fs.writeFileSync(path, 'not a database'), 0],
    ['a lost header', (path) => overwrite(path, 'SQLite format 3'), 0],
    ["another program's", (path) => sql(path, 'PRAGMA application_id = 1; DROP TABLE shoes'), 0],
    [
      'a bad page',
      (path) =>
        overwrite(
          path,
          '"id":"dealt-100","source":"imported","table":"","tags":[],"notes":"","record"',
        ),
      190,
    ],
    ['cut short', (path) => fs.truncateSync(path, fs.statSync(path).size - 10 * PAGE), 150],
  ];

  test.for(HARMS)('(%s) is set aside unchanged, and salvaged', async ([, harm, atLeast]) => {
    const { folder, path } = await closedLibrary();
    harm(path);
    const before = fs.readFileSync(path);
    const { store, warning } = await openLibrary(folder).connect();
    expect(warning?.code).toBe('store-set-aside');
    const kept = fs.readFileSync(join(String(warning?.details.folder), DATABASE_NAME));
    expect(kept.equals(before)).toBe(true);
    const found = (await collect(store.scanShoes())).flatMap((page) => page.shoes.map(unpackShoe));
    expect(found.length).toBeGreaterThanOrEqual(atLeast);
    expect(warning?.details.shoes).toBe(found.length);
    for (const one of found) expect(one).toEqual(SHOES.find(({ id }) => id === one.id));
    await put(store, shoe('new', 'B'));
  });

  test.for([...HARMS, ['emptied', (path) => fs.truncateSync(path), 0]] as typeof HARMS)(
    '(%s) is made whole from the automatic backup',
    async ([, harm]) => {
      const { folder, path } = await closedLibrary(SHOES, { backUp: true });
      harm(path);
      expect((await openLibrary(folder).connect()).warning?.details.shoes).toBe(200);
    },
  );

  test('is recovered at the next start if its recovery is cut short', async () => {
    const { folder, path } = await closedLibrary();
    HARMS[3]![1](path);
    // A file where the backups belong makes the recovery fail at its last step.
    fs.writeFileSync(join(folder, 'backups'), '');
    const { connect } = openLibrary(folder);
    expect(await refusal(connect())).toBe('store-failed');
    fs.rmSync(join(folder, 'backups'));
    expect((await connect()).warning?.details.shoes).toBeGreaterThan(190);
    expect(fs.readdirSync(join(folder, 'damaged'))).toHaveLength(1);
  });

  test('opens whichever page is destroyed', async () => {
    const bytes = fs.readFileSync((await closedLibrary(SHOES.slice(0, 30))).path);
    const random = seededRandom(3);
    for (let start = 0; start < bytes.length; start += PAGE) {
      const folder = tempFolder();
      const harmed = Buffer.from(bytes);
      for (let at = start; at < start + PAGE; at++) harmed[at] = random() * 256;
      fs.writeFileSync(join(folder, DATABASE_NAME), harmed);
      const { store, warning } = await openLibrary(folder).connect();
      expect(warning?.code, `page at ${start}`).toBe('store-set-aside');
      await put(store, shoe('new', 'B'));
    }
  });

  test('too large to check at start is caught in use, and recovered at the next', async () => {
    const large = manyShoes(100).map((one) => ({ ...one, notes: 'x'.repeat(50_000) }));
    const { folder, path } = await closedLibrary([...SHOES, ...large]);
    HARMS[3]![1](path);
    const first = openLibrary(folder);
    expect(await refusal((await first.open()).readShoe('dealt-100'))).toBe('store-damaged');
    first.library.close();
    const { warning } = await openLibrary(folder).connect();
    expect(warning?.details.shoes).toBeGreaterThan(290);
  });
});

describe('backups', () => {
  test('of format 1 still restore', async () => {
    const store = await openLibrary().open();
    await store.restore(fs.createReadStream(fixture('format-1.sabot-backup')));
    await expectFormat1(store);
  });

  test('are made twice a day at most, and not of an empty or unchanged library', async () => {
    const folder = tempFolder();
    const { library, open } = openLibrary(folder);
    const store = await open();
    const start = Date.now() - 20 * HOUR;
    const countAfter = async (hours: number) => {
      await library.backUpIfDue(new Date(start + hours * HOUR));
      return listBackups(join(folder, 'backups')).length;
    };
    expect(await countAfter(0)).toBe(0);
    await put(store, shoe('a', 'B'));
    const counts = [await countAfter(0), await countAfter(11), await countAfter(21)];
    expect([...counts, await countAfter(100)]).toEqual([1, 1, 2, 2]);
    const { automaticBackups } = await store.protection();
    expect(Date.parse(automaticBackups!.latest!)).toBe(Math.floor(start / 1000) * 1000 + 21 * HOUR);
  });

  test('roll over, keeping the latest ten, one a month, and files that are not theirs', async () => {
    const { folder } = await closedLibrary(SHOES.slice(0, 1));
    const backups = join(folder, 'backups');
    fs.mkdirSync(backups);
    fs.writeFileSync(join(backups, 'mine.sabot-backup'), '');
    const { library } = openLibrary(folder);
    for (let day = 1; day <= 75; day++) await library.backUpIfDue(new Date(Date.UTC(2020, 0, day)));
    const days = listBackups(backups).map(({ instant }) => instant.slice(5, 10));
    expect([days.length, days[0], ...days.slice(9)]).toEqual([
      12,
      '03-15',
      '03-06',
      '02-29',
      '01-31',
    ]);
    expect(fs.readdirSync(backups)).toHaveLength(13);
  });
});
