/** 128 random bits. Unlike `randomUUID`, this also works on a page served without HTTPS. */
export function newToken(): string {
  const words = crypto.getRandomValues(new BigUint64Array(2));
  return Array.from(words, (word) => word.toString(16).padStart(16, '0')).join('');
}
