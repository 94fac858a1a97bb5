// The browser's storage, which may be full, forbidden or damaged. docs/page.md has the formats.

const PREFIX = "pontoon.";

/** Marks the keys that only save a call to the API, and so give way when space is short. */
export const SPARE = "answer.";

export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export const erase = (key) => read(key) !== null && localStorage.removeItem(PREFIX + key);

export function keys() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** As `write`, but the spare keys give way if there is no room. */
export function writeMakingRoom(key, text) {
  if (write(key, text)) return true;
  const spare = keys().filter((each) => each.startsWith(SPARE));
  spare.forEach(erase);
  return spare.length > 0 && write(key, text);
}

export const wrap = (version, value) => JSON.stringify({ version, value });

/** Gives undefined for what is damaged, or of another version. */
export function unwrap(text, version, fits) {
  try {
    const stored = JSON.parse(text);
    return stored.version === version && fits(stored.value) ? stored.value : undefined;
  } catch {
    return undefined;
  }
}
