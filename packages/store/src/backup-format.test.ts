import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readBackup, writeBackup } from './backup-format.ts';
import { collect, refusal } from './testing/shoes.ts';

const HEADER = '{"format":"sabot-backup","version":1}';
const SHOE = '{"shoe":"莊"}';
const file = (...lines: string[]) => new Blob([gzipSync(`${lines.join('\n')}\n`)]);

test('a backup is plain gzipped JSON Lines', async () => {
  const bytes = await collect(writeBackup(readBackup(file(HEADER, SHOE, '{"end":1}'))));
  const lines = gunzipSync(Buffer.concat(bytes)).toString().trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { format: 'sabot-backup', version: 1, createdAt: expect.any(String) },
    { shoe: '莊' },
    { end: 1 },
  ]);
});

test('it is read however its bytes are divided', async () => {
  async function* byteByByte() {
    for (const byte of gzipSync(`${HEADER}\n${SHOE}\n{"end":1}\n`, { level: 0 }))
      yield Uint8Array.of(byte);
  }
  expect(await collect(readBackup(byteByByte()))).toEqual([{ shoe: '莊' }]);
});

test.for([
  ['has no end', [HEADER, SHOE], 3],
  ['has lost a line', [HEADER, SHOE, '{"end":2}'], 3],
  ['goes on after its end', [HEADER, '{"end":0}', SHOE], 3],
  ['has a line that is not JSON', [HEADER, '{', '{"end":1}'], 2],
] as const)('one that %s is refused at that line', async ([, lines, line]) => {
  await expect(collect(readBackup(file(...lines)))).rejects.toMatchObject({
    code: 'backup-damaged',
    details: { line },
  });
});

test('a newer one, or another kind of file, is named as such', async () => {
  const newer = file('{"format":"sabot-backup","version":2}');
  expect(await refusal(collect(readBackup(newer)))).toBe('backup-newer');
  expect(await refusal(collect(readBackup(file('{"format":"other"}'))))).toBe('backup-unknown');
});

test('a failure of the library reaches whoever is writing the file', async () => {
  async function* failing() {
    yield { shoe: 'a' };
    throw new RangeError('unreadable');
  }
  expect(await refusal(collect(writeBackup(failing())))).toBe('RangeError');
});

test('writing streams: the first bytes come long before the last shoe is read', async () => {
  let read = 0;
  async function* endless() {
    for (; read < 1e6; read++) yield { shoe: `${Math.sin(read)}`.repeat(50) };
  }
  let bytes = 0;
  for await (const piece of writeBackup(endless())) if ((bytes += piece.length) > 10_000) break;
  expect(read).toBeLessThan(20_000);
});
