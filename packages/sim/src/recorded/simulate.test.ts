import { createShoe, dealShoe, isPair, type Card, type Coup, type ShoeRecord } from '@sabot/engine';
import { describe, expect, test } from 'vitest';
import { COUNT_PRESETS, ENGINES, simulateRecorded, type StudyInput } from '../index.ts';
import { runHere } from '../testing/runs.ts';

const DEALT = Array.from({ length: 12 }, (_, shoe) => dealShoe({ seed: 1, shoe }));
const RECORDS = DEALT.map(({ record }) => record);

function keeping(
  keep: (coup: (typeof DEALT)[0]['coups'][0]) => Partial<Coup>,
  pairsRecorded = false,
) {
  return DEALT.map(({ coups, record }) => ({
    ...record,
    pairsRecorded,
    coups: coups.map((coup) => ({ winner: coup.winner, ...keep(coup) })),
  }));
}

const withCards = (blur: (card: Card) => string) =>
  keeping(({ player, banker }) => ({
    player: player.map(blur) as Card[],
    banker: banker.map(blur) as Card[],
  }));
const KINDS: Record<string, ShoeRecord[]> = {
  winners: keeping(() => ({})),
  pairs: keeping(
    ({ player, banker }) => ({ playerPair: isPair(player)!, bankerPair: isPair(banker)! }),
    true,
  ),
  'winning totals': keeping((coup) =>
    coup.winner === 'player'
      ? { playerTotal: coup.playerTotal }
      : { bankerTotal: coup.bankerTotal },
  ),
  totals: keeping(({ playerTotal, bankerTotal }) => ({ playerTotal, bankerTotal })),
  values: withCards((card) => (/^(10|J|Q|K)/.test(card) ? '0' : card.slice(0, -1))),
  ranks: withCards((card) => card.slice(0, -1)),
  suits: RECORDS,
};
const on = (bet: string): StudyInput => ({ strategies: [{ bet: { kind: 'fixed', bet } }] });

describe.each(ENGINES)('on the %s engine', (engine) => {
  const FROM_VALUES = ['values', 'ranks', 'suits'];
  test.each([
    ['banker', on('banker'), Object.keys(KINDS)],
    [
      'banker',
      { ...on('banker'), rules: { variant: 'super6' } },
      ['winning totals', 'totals', ...FROM_VALUES],
    ],
    ['small-tiger', on('small-tiger'), FROM_VALUES],
    ['either-pair', on('either-pair'), ['pairs', 'ranks', 'suits']],
    ['tiger-pair', on('tiger-pair'), ['ranks', 'suits']],
    ['perfect-pair', on('perfect-pair'), ['suits']],
    ['cards', { strategies: [{ bet: { ...COUNT_PRESETS.dragon7, bet: 'player' } }] }, FROM_VALUES],
    ['cards', { perfectCounting: { bets: ['dragon7'] } }, FROM_VALUES],
    ['cards', { perfectCounting: { bets: ['tiger-pair'] } }, ['ranks', 'suits']],
  ] as const)(
    'records that decide %s (%#) give the dealt result; others are counted out',
    async (what, study, enough) => {
      const { strategies, perfectCounting, coups, wins } = await runHere({
        ...study,
        seed: 1,
        shoes: 12,
      });
      for (const [kind, records] of Object.entries(KINDS)) {
        const result = await simulateRecorded(study, records, { engine });
        if ((enough as readonly string[]).includes(kind)) {
          expect(result, kind).toMatchObject({
            shoes: 12,
            coups,
            wins,
            strategies,
            perfectCounting,
          });
        } else {
          expect(result, kind).toMatchObject({
            shoes: 0,
            skipped: { undecidable: 12, lacking: [what] },
          });
        }
      }
    },
  );

  test('one undecidable coup takes its shoe from every strategy', async () => {
    const gap = { ...RECORDS[1]!, coups: RECORDS[1]!.coups.with(40, { winner: 'player' }) };
    const study = { strategies: [{}, { bet: COUNT_PRESETS.dragon7 }] };
    const result = await simulateRecorded(study, [RECORDS[0]!, gap], { engine });
    expect(result.skipped).toMatchObject({
      undecidable: 1,
      undecidableCoups: 1,
      lacking: ['cards', 'dragon7'],
    });
    expect(result.strategies).toEqual((await runHere({ ...study, seed: 1, shoes: 1 })).strategies);
  });

  test('a count uses each record’s own decks, and refuses cards that they cannot hold', async () => {
    const study = { strategies: [{ bet: { ...COUNT_PRESETS.panda8, bet: 'player' } }] };
    const records = [dealShoe({ seed: 1, decks: 2 }).record, { ...RECORDS[0]!, decks: 1 }];
    const result = await simulateRecorded(study, records, { engine });
    const dealt = await runHere({ ...study, seed: 1, shoes: 1, rules: { decks: 2 } });
    expect(result.strategies[0]!.exact).toEqual(dealt.strategies[0]!.exact);
    expect(result.skipped).toMatchObject({ undecidable: 1, lacking: ['cards'] });
  });

  test('French, empty and endless shoes are counted out', async () => {
    const long = (coups: number) => createShoe({ coups: Array(coups).fill({ winner: 'player' }) });
    const records = [
      createShoe({ game: 'banque', coups: RECORDS[0]!.coups }),
      long(0),
      long(8193),
      long(8192),
    ];
    const result = await simulateRecorded(on('player'), records, { engine });
    expect(result).toMatchObject({
      shoes: 1,
      skipped: { unsuitable: 3 },
      strategies: [{ net: 8192 }],
    });
  });
});

test('an endless source streams results, and is closed when the run is stopped', async () => {
  const controller = new AbortController();
  let closed = false;
  async function* library() {
    try {
      for (;;) yield* RECORDS;
    } finally {
      closed = true;
    }
  }
  const totals: unknown[] = [];
  const result = await simulateRecorded(on('tie'), library(), {
    signal: controller.signal,
    onProgress({ done, total, result }) {
      expect(result.strategies[0]!.visits).toBe(done);
      totals.push(total);
      // A timer fires only if the run yields to the event loop.
      setTimeout(() => controller.abort());
    },
  });
  expect([result.stopped, closed, totals[0]]).toEqual([true, true, null]);
  expect(result.strategies[0]!.bets).toBe(result.coups);
});

test('a study with nothing to try is refused', async () => {
  await expect(simulateRecorded({}, RECORDS)).rejects.toMatchObject({ code: 'nothing-to-study' });
});
