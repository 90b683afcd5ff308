const PART_BYTES = 8 << 20;
const DOWNLOAD_START_MS = 60_000;

/** Gathers the stream as blobs, which the browser moves to disk when they grow large. */
async function collect(content: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = [];
  let chunks: BlobPart[] = [];
  let size = 0;
  for await (const chunk of content) {
    chunks.push(chunk as BlobPart);
    size += chunk.length;
    if (size < PART_BYTES) continue;
    parts.push(new Blob(chunks));
    chunks = [];
    size = 0;
  }
  return new Blob([...parts, ...chunks], { type: 'application/octet-stream' });
}

/** Saves as a download, which every browser has; its own settings decide whether it asks where. */
export async function saveFile(
  name: string,
  content: Blob | AsyncIterable<Uint8Array>,
): Promise<boolean> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content instanceof Blob ? content : await collect(content));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
  return true;
}
