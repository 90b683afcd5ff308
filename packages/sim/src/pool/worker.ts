/* The worker's entry. scripts/generate.ts bundles it into a string, for Node and browsers alike. */

import type { ShoeRange } from '../experiment/types.ts';
import { startJob, type Dealt, type Job, type Reply } from './job.ts';

interface Port {
  addEventListener(type: 'message', listener: (event: { data: Job | ShoeRange }) => void): void;
  postMessage(reply: Reply): void;
}

const port = ('postMessage' in globalThis
  ? globalThis
  : process.getBuiltinModule('node:worker_threads').parentPort) as unknown as Port;

let deal: ((range: ShoeRange) => Dealt) | undefined;

async function answer(message: Job | ShoeRange): Promise<void> {
  try {
    if ('experiment' in message) deal = await startJob(message);
    port.postMessage({ dealt: 'shoes' in message && deal ? deal(message) : null });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

port.addEventListener('message', ({ data }) => void answer(data));
