import { browserStoreOpener } from '@sabot/store/indexeddb';
import type { OpenedStore } from '@sabot/ui';

const open = browserStoreOpener();

export async function openStore(): Promise<OpenedStore> {
  const opened = await open();
  // Some browsers ask the user, so wait until there is a shoe worth keeping.
  const stop = opened.store.subscribe(async () => {
    const { shoes } = await opened.store.overview().catch(() => ({ shoes: 0 }));
    if (shoes === 0) return;
    stop();
    await navigator.storage?.persist();
  });
  return opened;
}
