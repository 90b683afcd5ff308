// Tallies shoes off the main thread.
import {
  compareWithSimulated,
  ShoeTally,
  type ShoeComparison,
  type ShoeStatistics,
} from '@sabot/engine';
import { unpackShoe, type PackedShoe } from '@sabot/store';
import { expose } from 'comlink';

const tally = new ShoeTally();

const statistician = {
  add(shoes: readonly PackedShoe[]): void {
    for (const packed of shoes) {
      const { id, record } = unpackShoe(packed);
      tally.add(record, id);
    }
  },
  report: (): ShoeStatistics => tally.report(),
  compare: (shoe: PackedShoe): ShoeComparison => compareWithSimulated(unpackShoe(shoe).record),
};

export type Statistician = typeof statistician;
expose(statistician);
