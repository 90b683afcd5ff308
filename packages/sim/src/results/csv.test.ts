import { expect, test } from 'vitest';
import { resultToCsv } from '../index.ts';
import { runHere } from '../testing/runs.ts';

function rowsOf(csv: string) {
  const [header = [], ...rows] = csv
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
  for (const row of rows) expect(row).toHaveLength(header.length);
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [header[at], cell])));
}

test('every table holds the result’s figures under their own names', async () => {
  const strategies = [{ name: '庄' }, { bankroll: 9 }];
  const result = await runHere({
    seed: 1,
    shoes: 40,
    strategies,
    perfectCounting: { bets: ['tie'] },
  });
  const [first, second] = result.strategies;
  expect(rowsOf(resultToCsv(result))).toMatchObject([
    {
      strategy: '1',
      name: '庄',
      net: `${first!.net}`,
      'edge.low': `${first!.edge!.low}`,
      'ruin.value': '',
    },
    { strategy: '2', 'ruin.value': `${second!.ruin!.value}` },
  ]);
  expect(rowsOf(resultToCsv(result, 'fan')).at(-1)).toMatchObject({
    coup: '81',
    p50: `${second!.finalBankroll.p50}`,
  });
  expect(
    rowsOf(resultToCsv(result, 'distribution')).reduce((sum, row) => sum + Number(row.visits), 0),
  ).toBe(80);
  expect(rowsOf(resultToCsv(result, 'penetration'))[9]).toMatchObject({
    bet: 'tie',
    from: '0.9',
    to: '1',
  });
  expect(resultToCsv(result, 'dealing')).toContain(`\r\nwins.tie,${result.wins.tie}\r\n`);
});

test('plain dealing has only its own table', async () => {
  const result = await runHere({ seed: 1, shoes: 1 });
  expect(resultToCsv(result)).toMatch(/^figure,value\r\nshoes,1\r\n/);
  expect(resultToCsv(result, 'fan')).toBe('');
});

test('a name stays text in a spreadsheet', async () => {
  const strategies = [{ name: '=1+1' }, { name: 'a,"b"\nc' }];
  const csv = resultToCsv(await runHere({ seed: 1, shoes: 1, strategies }));
  expect(csv).toContain("\r\n1,'=1+1,");
  expect(csv).toContain('\r\n2,"a,""b""\nc",');
});
