// The page's one store. Screens are drawn from it, and keep nothing of their own.

import { same } from "./shape.js";
import { erase, keys, makeRoom, read, unwrap, wrap, write } from "./storage.js";

/** What belongs to this tab alone, and goes with a reload: an open dialog, a call under way. */
export const tab = {};

const slices = [];
const unstored = []; // unreadable values for which there was no room
let draw = () => {};
let drawDue = false;

export function redraw() {
  if (drawDue) return;
  drawDue = true;
  queueMicrotask(() => {
    drawDue = false;
    slices.forEach((slice) => slice.follow());
    draw();
  });
}

export function drawWith(drawing) {
  draw = drawing;
  addEventListener("storage", redraw);
  document.addEventListener("visibilitychange", redraw); // a sleeping tab misses storage events
  redraw();
}

export function setTab(changes) {
  Object.assign(tab, changes);
  redraw();
}

export const anyUnsaved = () => slices.some((slice) => slice.unsaved);

/** What cannot be read is set aside, so that saving does not destroy it. */
export function load(key, version, fits) {
  const text = read(key);
  const value = unwrap(text, version, fits);
  if (text !== null && value === undefined) {
    const aside = { key: `${key}.unread.${Date.now()}`, text };
    tab.setAside = aside;
    if (write(aside.key, text)) erase(key);
    else unstored.push(aside);
  }
  return value;
}

/** All that could not be read, as `{key, text}`. */
export const setAside = () => [
  ...keys()
    .filter((key) => /\.unread\.\d+$/.test(key))
    .sort()
    .map((key) => ({ key, text: read(key) })),
  ...unstored,
];

/** A part of the store that is kept on the phone, and shared by all its tabs. */
export class Slice {
  unsaved = false;
  #format;
  #seen;
  #value;

  constructor(format) {
    this.#format = format;
    slices.push(this);
  }

  get value() {
    if (this.#value === undefined) this.follow();
    return this.#value;
  }

  get isStored() {
    return read(this.#format.key) !== null;
  }

  /** Takes up what another tab has stored, and says whether there was anything. */
  follow() {
    const { key, version, fits, fresh } = this.#format;
    if (this.unsaved || read(key) === this.#seen) return false;
    this.#value = load(key, version, fits) ?? fresh();
    this.#seen = read(key);
    return true;
  }

  /** A change is dropped if it was made on a screen that another tab has outdated. */
  set(value) {
    redraw();
    if (this.follow()) return false;
    const { key, version } = this.#format;
    const text = wrap(version, value);
    this.#value = value;
    this.unsaved = !(write(key, text) || (makeRoom() && write(key, text)));
    this.#seen = read(key);
    return true;
  }

  /** `edit` changes a copy. Gives the way back, as `offerUndo` takes it, or null if dropped. */
  change(edit) {
    const before = this.value;
    const after = structuredClone(before);
    edit(after);
    if (!this.set(after)) return null;
    const touched = Object.keys({ ...before, ...after }).filter(
      (field) => !same(before[field], after[field]),
    );
    const restored = () => {
      const value = { ...this.value };
      for (const field of touched) {
        if (field in before) value[field] = before[field];
        else delete value[field];
      }
      return value;
    };
    return {
      // It must not take later work with it.
      possible: () =>
        touched.length > 0 &&
        touched.every((field) => same(this.value[field], after[field])) &&
        this.#format.fits(restored()),
      undo: () => this.set(restored()),
    };
  }
}

export const isBusy = (thing) => Boolean(tab.busy?.[thing]);

/** One call at a time may change a thing. Any other is turned away until it has ended. */
export async function oneAtATime(thing, call) {
  if (isBusy(thing)) return;
  setTab({ busy: { ...tab.busy, [thing]: true } });
  try {
    await call();
  } finally {
    setTab({ busy: { ...tab.busy, [thing]: false } });
  }
}
