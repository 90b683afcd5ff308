import type { ShoeComparison, ShoeStatistics } from '@sabot/engine';
import type { PackedShoe, ScanPage } from '@sabot/store';
import { Job } from '../files/job.svelte.ts';
import { linkWorker, type WorkerCall } from '../files/worker-link.ts';
import type { Statistician } from './stats.worker.ts';
import StatsWorker from './stats.worker.ts?worker';

const REPORT_EVERY_MS = 1000;

/** Statistics as they are gathered in a worker. Stopping keeps those of the shoes counted. */
export class Analysis {
  report: ShoeStatistics | null = $state.raw(null);
  /** Only when there is a single shoe. */
  comparison: ShoeComparison | null = $state.raw(null);
  /** The report leaves out some of the shoes asked for. */
  partial: boolean = $state(false);
  readonly job = new Job();

  run(pages: Iterable<ScanPage> | AsyncIterable<ScanPage>): Promise<void> {
    this.report = this.comparison = null;
    this.partial = true;
    return this.job.run((signal) => {
      const worker = new StatsWorker();
      return this.#gather(pages, linkWorker(worker, signal)).finally(() => worker.terminate());
    });
  }

  async #gather(
    pages: Iterable<ScanPage> | AsyncIterable<ScanPage>,
    call: WorkerCall<Statistician>,
  ): Promise<void> {
    let first: PackedShoe | undefined;
    let reportedAt = performance.now();
    for await (const { shoes, done, total } of pages) {
      first ??= shoes[0];
      await call((api) => api.add(shoes));
      this.job.progress = done / Math.max(total, done, 1);
      if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      this.report = await call((api) => api.report());
      reportedAt = performance.now();
    }
    const report = (this.report = await call((api) => api.report()));
    this.partial = false;
    const only = report.shoes === 1 && report.coups > 0 ? first : undefined;
    if (only) this.comparison = await call((api) => api.compare(only));
  }
}
