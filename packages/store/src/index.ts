export type { Change, ChangeNotice, Store, Stored, StoredDocument } from './store.ts';
