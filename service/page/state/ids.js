// Ids for people and deals. `crypto.randomUUID` is missing where a page is served without HTTPS.

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The same id for the same text, for deals that were made before deals had ids. It is FNV-1a. */
export function idOf(text) {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(step, 0xcbf29ce484222325n).toString(36);
}
