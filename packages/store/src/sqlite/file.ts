import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { damaged, newer } from '../errors.ts';
import { fromSqlite } from './backend.ts';

/** "Sabt", in the file's header. */
const APPLICATION_ID = 0x53616274;
const MAGIC = 'SQLite format 3\0';
/** A larger file is checked as it is read, so that start-up does not slow as the library grows. */
const CHECKED_AT_START_BYTES = 8 << 20;
const BUSY_MS = 2000;

/** `user_version` counts how many of these have been applied. Add to the list; never edit it. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE shoes (
     key TEXT PRIMARY KEY, revision INTEGER NOT NULL, serial INTEGER NOT NULL,
     batch INTEGER NOT NULL, addedAt TEXT NOT NULL, binnedAt TEXT, data TEXT NOT NULL
   ) STRICT;
   CREATE TABLE summaries (key TEXT PRIMARY KEY, position TEXT NOT NULL, data TEXT NOT NULL) STRICT;
   CREATE INDEX summaries_by_position ON summaries (position);
   CREATE TABLE documents (
     key TEXT PRIMARY KEY, revision INTEGER NOT NULL, data TEXT NOT NULL
   ) STRICT;
   CREATE TABLE meta (key TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
   PRAGMA application_id = ${APPLICATION_ID};`,
];

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function hasSqliteHeader(path: string): boolean {
  const start = Buffer.alloc(MAGIC.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString('latin1') === MAGIC;
}

function pragma(database: DatabaseSync, name: string): unknown {
  return Object.values(database.prepare(`PRAGMA ${name}`).get() ?? {})[0];
}

function versionOf(database: DatabaseSync, latest: number): number {
  const version = pragma(database, 'user_version') as number;
  if (version > latest) throw newer();
  const blank = version === 0 && !database.prepare('SELECT 1 FROM sqlite_schema').get();
  if (!blank && (version < 1 || pragma(database, 'application_id') !== APPLICATION_ID)) {
    throw damaged();
  }
  return version;
}

/** Looks without writing: even closing a writable connection would fold the log into the file. */
function inspect(path: string, latest: number): void {
  if (sizeOf(path) === 0) {
    // SQLite would delete a log whose database is gone.
    if (sizeOf(`${path}-wal`) > 0) throw damaged();
    return;
  }
  // A journal is left by a crash while the file was being made, and only a writer can undo that.
  if (existsSync(`${path}-journal`)) return;
  if (!hasSqliteHeader(path)) throw damaged();
  const database = new DatabaseSync(path, { readOnly: true, timeout: BUSY_MS });
  try {
    versionOf(database, latest);
    if (sizeOf(path) <= CHECKED_AT_START_BYTES && pragma(database, 'quick_check(1)') !== 'ok') {
      throw damaged();
    }
  } finally {
    database.close();
  }
}

function migrate(database: DatabaseSync, path: string, migrations: readonly string[]): void {
  for (let from = versionOf(database, migrations.length); from < migrations.length; from++) {
    if (from > 0) {
      const copy = `${path}.format-${from}`;
      rmSync(copy, { force: true });
      database.prepare('VACUUM INTO ?').run(copy);
    }
    database.exec(
      `BEGIN IMMEDIATE; ${migrations[from]}; PRAGMA user_version = ${from + 1}; COMMIT`,
    );
  }
}

/** Opens or creates the file. One that is damaged or newer is refused, and left as it was. */
export function openFile(path: string, migrations: readonly string[] = MIGRATIONS): DatabaseSync {
  let database: DatabaseSync | undefined;
  try {
    inspect(path, migrations.length);
    database = new DatabaseSync(path, { timeout: BUSY_MS });
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
      PRAGMA checkpoint_fullfsync = ON; PRAGMA journal_size_limit = ${16 << 20}`);
    migrate(database, path, migrations);
    return database;
  } catch (error) {
    database?.close();
    throw fromSqlite(error);
  }
}
