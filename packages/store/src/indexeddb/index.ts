import { storeOpener, type Connected } from '../remote/connect.ts';
import { linkTo } from '../remote/link.ts';

/** The way to open the browser's library. A worker holds it, so that no query stalls the page. */
export function browserStoreOpener(): () => Promise<Connected> {
  return storeOpener(async () => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => worker.terminate());
    return linkTo(worker, 'error');
  });
}
