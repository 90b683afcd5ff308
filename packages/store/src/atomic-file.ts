import { open, rename, rm, writeFile } from 'node:fs/promises';

/** Writes to `partial` and then renames it, so `path` is either as it was or whole and on disk. */
export async function writeAtomically(
  path: string,
  content: AsyncIterable<Uint8Array> | string,
  partial: string = `${path}.partial`,
): Promise<void> {
  const file = await open(partial, 'w');
  try {
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
