import { test } from 'vitest';
import { CONTRACT } from '../testing/contract/index.ts';
import { openLibrary } from '../testing/sqlite.ts';

test.for(Object.entries(CONTRACT))('SQLite %s', async ([, check]) => {
  const { open } = openLibrary();
  await check(await open(), open);
});
