import { computeOdds, fullShoe, removeCards, shuffleShoe, type Composition } from '@sabot/engine';
import { plainScoreWays } from '../../packages/engine/src/testing/plain-odds.ts';

const ROUNDS = 15;
const ROUND_MILLISECONDS = 40;

/** Eight decks, from full down to the cut card. */
function compositions(): Composition[] {
  const cards = shuffleShoe({ seed: 1 });
  return Array.from({ length: 20 }, (_, step) =>
    removeCards(fullShoe(8), cards.slice(0, step * 20)),
  );
}

function microsecondsEach(shoes: Composition[], work: (shoe: Composition) => unknown): number {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < ROUND_MILLISECONDS) calls += shoes.map(work).length;
  return ((performance.now() - start) * 1000) / calls;
}

/**
 * The engine prices every bet. The plain loops only fill the table of scores and are spared the
 * bets and the pairs. The two take turns, and each keeps its best round.
 */
export async function run(): Promise<void> {
  const shoes = compositions();
  const start = performance.now();
  const bets = Object.keys(computeOdds(fullShoe(8)).bets).length;
  const firstCall = performance.now() - start;
  let [plain, engine] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    plain = Math.min(
      plain,
      microsecondsEach(shoes, (shoe) => plainScoreWays(shoe.byValue)),
    );
    engine = Math.min(
      engine,
      microsecondsEach(shoes, (shoe) => computeOdds(shoe)),
    );
  }
  const row = (time: number): object => ({
    'µs a composition': Number(time.toFixed(1)),
    'times faster': Number((plain / time).toFixed(1)),
  });
  console.table({ 'plain nested loops': row(plain), [`computeOdds, ${bets} bets`]: row(engine) });
  console.log(`First call, set-up included: ${firstCall.toFixed(1)} ms`);
}
