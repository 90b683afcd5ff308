import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { COUNT_PRESETS } from '@sabot/sim';
import { bundleForPage } from '../../packages/sim/src/testing/bundle.ts';
import { findElectron } from '../programs.ts';
import { launchDesktop } from '../testing/electron.ts';
import {
  HEADLINE,
  PEER,
  PLAIN,
  race,
  sim,
  system,
  TWO_THREADS,
  type Speeds,
} from './shared/race.ts';

const ROUNDS = 5;

const OTHERS = [
  system('Panda 8 count', { bet: COUNT_PRESETS.panda8 }),
  system('Labouchère, following', { bet: { kind: 'follow' }, staking: { system: 'labouchere' } }),
  system('Oscar’s Grind by the big eye boy', {
    bet: { kind: 'road', road: 'bigEyeBoy', aim: 'same' },
    staking: { system: 'oscars-grind' },
  }),
  sim('perfect counting, 5 bets', { shoes: 1000, perfectCounting: {} }),
  sim('TypeScript twin, plain dealing', { shoes: 80_000 }, { engine: 'ts' }),
  sim('TypeScript twin, perfect counting', { shoes: 300, perfectCounting: {} }, { engine: 'ts' }),
];

const rounded = (value: number): number => Number(value.toPrecision(3));
const best = (speeds: readonly number[] = []): number => Math.max(...speeds);
const median = (speeds: readonly number[] = []): number =>
  speeds.toSorted((a, b) => a - b)[speeds.length >> 1] ?? NaN;

function printRace(title: string, speeds: Speeds): void {
  const peer = speeds[PEER.name];
  const rows = Object.entries(speeds).map(([name, own]) => [
    name,
    {
      'million coups/s': rounded(best(own) / 1e6),
      'times the peer': rounded(best(own) / best(peer)),
      'by medians': rounded(median(own) / median(peer)),
    },
  ]);
  console.log(`${title}: 8 decks, shuffle and burn included, one thread, best of ${ROUNDS} rounds`);
  console.table(Object.fromEntries(rows));
  const gain = rounded(best(speeds[TWO_THREADS.name]) / best(speeds[PLAIN.name]));
  console.log(`Two threads: ${gain} times one, on ${availableParallelism()} cores\n`);
}

/** Each size has a process of its own, so that the peak memory is its alone. */
function printScaling(): void {
  const script = fileURLToPath(new URL('shared/one-run.ts', import.meta.url));
  const runs = [1_000_000, 10_000_000].map((shoes) => {
    const output = execFileSync(process.execPath, [...process.execArgv, script, String(shoes)]);
    return { shoes, ...(JSON.parse(String(output)) as { seconds: number; kilobytes: number }) };
  });
  console.log('Ten times the shoes: Martingale on Banker, one thread');
  console.table(
    runs.map(({ shoes, seconds, kilobytes }) => ({
      shoes,
      seconds: rounded(seconds),
      'times the time': rounded(seconds / (runs[0]?.seconds ?? NaN)),
      'peak MB': Math.round(kilobytes / 1024),
    })),
  );
}

async function raceInApp(): Promise<Speeds> {
  const script = await bundleForPage(
    `import { HEADLINE, race } from './race.ts'; export default () => race(HEADLINE, ${ROUNDS});`,
    new URL('shared/', import.meta.url),
  );
  const app = await launchDesktop();
  try {
    await app.page.waitForLoadState();
    return await app.page.evaluate<Speeds>(`${script}.default()`);
  } finally {
    await app.close();
  }
}

export async function run(): Promise<void> {
  printRace('In Node', await race([...HEADLINE, ...OTHERS], ROUNDS));
  printScaling();
  if (findElectron() === undefined) console.log('\nIn the app: skipped, as there is no Electron');
  else printRace('\nIn the desktop app’s window', await raceInApp());
}
