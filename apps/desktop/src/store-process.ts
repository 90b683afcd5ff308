// The utility process that holds the database. Each window talks to it over a port of its own.
import { SqliteLibrary } from '@sabot/store/sqlite';

const FIRST_BACKUP_CHECK_MS = 10_000;
const BACKUP_CHECK_MS = 5 * 60_000;

const library = new SqliteLibrary(process.argv.at(-1) as string);

process.parentPort.on('message', ({ ports: [port] }) => {
  if (port === undefined) {
    library.close();
    process.exit(0);
  }
  library.serve({
    post: (message) => port.postMessage(message),
    listen(onMessage, onClose) {
      port.on('message', ({ data }) => onMessage(data));
      port.on('close', onClose);
      port.start();
    },
  });
});

async function backUp(): Promise<void> {
  await library.backUpIfDue().catch((error: unknown) => console.error('No backup made:', error));
  setTimeout(backUp, BACKUP_CHECK_MS);
}
setTimeout(backUp, FIRST_BACKUP_CHECK_MS);
