// The page's one store. Screens are drawn from it, and keep nothing of their own.

import { same } from "./shape.js";
import { erase, keys, read, unwrap, wrap, writeMakingRoom } from "./storage.js";

/** What belongs to this tab alone, and goes with a reload: an open dialog, a call under way. */
export const tab = {};

const slices = [];
const unreadable = []; // each as `{key, text}`, with the key that it was found at
let draw = () => {};
let drawDue = false;

export function redraw() {
  if (drawDue) return;
  drawDue = true;
  queueMicrotask(() => {
    drawDue = false;
    slices.forEach((slice) => slice.follow() || slice.saveAgain());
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

const unmoved = () => unreadable.filter(({ at, text }) => read(at) === text);

const unmovedAt = (key) => unmoved().find(({ at }) => at === key);

/** Says whether the key may be written to. On a full phone, what is unreadable stays where it is. */
function clear(key) {
  const aside = unmovedAt(key);
  if (!aside) return true;
  if (!writeMakingRoom(aside.key, aside.text)) return false;
  erase(key);
  return true;
}

/** What cannot be read is set aside, so that saving does not destroy it. */
export function load(key, version, fits) {
  const text = read(key);
  const value = unwrap(text, version, fits);
  if (text !== null && value === undefined) {
    tab.setAside = { key: `${key}.unread.${Date.now()}`, text, at: key };
    if (!unmovedAt(key)) unreadable.push(tab.setAside);
    clear(key);
  }
  return value;
}

/** All that could not be read, as `{key, text}`, with the key that it is `at` now. */
export const setAside = () => [
  ...keys()
    .filter((key) => /\.unread\.\d+$/.test(key))
    .sort()
    .map((key) => ({ key, text: read(key), at: key })),
  ...unmoved(),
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
    this.#value = value;
    this.#save();
    return true;
  }

  /** `edit` changes the value in place. This is for bookkeeping, which must not end an Undo. */
  amend(edit) {
    if (this.follow()) return;
    edit(this.#value);
    this.#save();
  }

  #save() {
    const { key, version } = this.#format;
    this.unsaved = !(clear(key) && writeMakingRoom(key, wrap(version, this.#value)));
    this.#seen = read(key);
  }

  /** Room may have been made since. What another tab has stored meanwhile is left alone. */
  saveAgain() {
    if (this.unsaved && [this.#seen, null].includes(read(this.#format.key))) this.#save();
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
