import { MessageChannel } from 'node:worker_threads';
import { closedAfterTest, tempFolder } from '../../../../tooling/testing/fixtures.ts';
import { linkTo, storeOpener, type Link } from '../remote/index.ts';
import { SqliteLibrary } from '../sqlite/index.ts';

/** The window's end of a real channel to the library. */
export function dial(library: SqliteLibrary): Link & { cut(): void } {
  const { port1, port2 } = new MessageChannel();
  port1.unref();
  library.serve(linkTo(port1 as never));
  return { ...linkTo(port2 as never), cut: () => port2.close() };
}

export function openLibrary(folder: string = tempFolder()) {
  const library = closedAfterTest(new SqliteLibrary(folder));
  const connect = () => storeOpener(async () => dial(library))();
  return { library, connect, open: async () => (await connect()).store };
}
