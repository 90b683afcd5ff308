import type { Store } from '../../store.ts';

/** `store` is empty, and `another` opens it again, as a second window would. */
export type Cases = Record<string, (store: Store, another: () => Promise<Store>) => Promise<void>>;
