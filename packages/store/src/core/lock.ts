/** Hands out turns in the order asked for. */
export function createLock(): () => Promise<() => void> {
  let free = Promise.resolve();
  return () =>
    new Promise((grant) => {
      free = free.then(() => new Promise((unlock) => grant(() => unlock())));
    });
}
