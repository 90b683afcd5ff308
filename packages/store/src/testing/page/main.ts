import { browserStoreOpener } from '../../indexeddb/index.ts';
import { CONTRACT } from '../contract/index.ts';
import { expectFormat1 } from '../format-1.ts';
import * as shoes from '../shoes.ts';

const open = async () => (await browserStoreOpener()()).store;

const harness = {
  ...shoes,
  expectFormat1,
  open,
  run: async (name: string) => CONTRACT[name]!(await open(), open),
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
