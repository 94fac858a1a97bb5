// What the phone keeps. docs/page.md describes the formats, which later releases must still read.

export const FORMAT_VERSION = 1;

/** Set where the browser refuses to store, or where something stored could not be read. */
export const trouble = { saving: false, reading: false };

export function load(name, fallback, checked = (value) => value) {
  const key = `pontoon.${name}`;
  let text = null;
  try {
    text = localStorage.getItem(key);
    if (text === null) return fallback;
    const { version, value } = JSON.parse(text);
    if (version === FORMAT_VERSION && value != null) return checked(value);
  } catch {
    if (text === null) return fallback;
  }
  // Damaged, or from a later release: set it aside, so that saving does not destroy it.
  trouble.reading = true;
  if (write(`${key}.unread.${Date.now()}`, text)) localStorage.removeItem(key);
  return fallback;
}

export const save = (name, value) =>
  write(`pontoon.${name}`, JSON.stringify({ version: FORMAT_VERSION, value }));

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    trouble.saving = true;
    return false;
  }
}
