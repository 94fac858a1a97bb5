// Answers that follow from the store. A screen names its question each time that it is drawn, and
// is given only that question's answer, so a verdict can never stand beside another table.

import { language } from "../texts.js";
import { ask } from "./api.js";
import { object, same } from "./shape.js";
import { SPARE, read, unwrap, wrap, write } from "./storage.js";
import { redraw } from "./store.js";

const TYPING_PAUSE_MS = 250;
const SLOW_MS = 2000;
const RETRY_MS = 10000;
const KEPT = object({ answer: object({}), about: object({}) });

const slots = new Map();
let lineIsSlow = false;

function slotNamed(name, keep) {
  if (!slots.has(name)) {
    const latest = keep ? unwrap(read(SPARE + name), 1, KEPT) : undefined;
    slots.set(name, { name, keep, latest, answered: latest });
  }
  return slots.get(name);
}

function halt(slot) {
  clearTimeout(slot.timer);
  slot.controller?.abort();
  Object.assign(slot, { controller: null, pending: false, offline: false });
}

async function send(slot) {
  const controller = new AbortController();
  slot.controller = controller;
  const { path, request, about } = slot.question;
  const timer = setTimeout(() => {
    lineIsSlow = true;
    redraw();
  }, SLOW_MS);
  const outcome = await ask(path, request, controller);
  clearTimeout(timer);
  if (slot.controller !== controller) return;
  if (request.body && !outcome.offline) lineIsSlow = false; // a GET may have come from the worker
  Object.assign(slot, { pending: false, offline: Boolean(outcome.offline) });
  if (!outcome.offline) slot.latest = { ...outcome, about };
  if (outcome.answer) slot.answered = slot.latest;
  if (outcome.answer && slot.keep) write(SPARE + slot.name, wrap(1, slot.latest));
  redraw();
}

const questionOf = (path, request, about) => ({ path, request, about, language: language() });

/**
 * Gives `{answer}` or `{errors}`, or else is `pending` or `offline` with the `earlier` outcome. It
 * is `overdue` once nobody should have to wait for it. `answered` is the last outcome with an answer.
 *
 * A slot holds one question at a time. An answer stays good while what it is `about` is the same,
 * whatever the language. With `keep` it also outlasts a reload, for a phone that is offline.
 */
export function answerTo(name, path, request, { about = request, keep = false } = {}) {
  const slot = slotNamed(name, keep);
  const question = questionOf(path, request, about);
  if (!same(question, slot.question)) {
    const typing = slot.question && document.activeElement?.matches("input:not([type])");
    halt(slot);
    Object.assign(slot, { question, pending: true });
    slot.timer = setTimeout(() => send(slot), typing ? TYPING_PAUSE_MS : 0);
  }
  if (slot.latest?.errors?.some((error) => error.language !== language())) slot.latest = undefined;
  const { latest, answered, pending, offline } = slot;
  if (same(latest?.about, about)) return { ...latest, answered };
  return { pending, offline, overdue: offline || lineIsSlow, earlier: latest, answered };
}

/** Hands a slot an answer that came by another call. */
export function alreadyAnswered(name, path, request, about, answer) {
  const slot = slotNamed(name);
  halt(slot);
  Object.assign(slot, { question: questionOf(path, request, about), latest: { answer, about } });
}

export function retry() {
  for (const slot of slots.values()) {
    if (!slot.offline || slot.pending) continue;
    slot.pending = true;
    send(slot);
    redraw();
  }
}

export function keepRetrying() {
  addEventListener("online", retry);
  addEventListener("hashchange", retry);
  setInterval(() => document.hidden || retry(), RETRY_MS);
}
