// A table and its rules in a link's fragment, which a browser sends to no server.

import { CURRENCY } from "../evening/evening.js";
import { RULES } from "../rules/house.js";
import { idOf } from "../state/ids.js";
import { flag, object, optional, text, whole } from "../state/shape.js";
import { tableShape, versionOf } from "./table.js";

export const NAMED_TABLE = tableShape({ name: text, number: optional(whole) });

// Each version only adds fields, but a page that knows an earlier one would settle without them.
const LINK = object({
  version: (version) => [1, 2, 3].includes(version),
  table: NAMED_TABLE,
  rules: RULES,
  currency: optional(CURRENCY),
  waits: optional(flag),
});

/** A link is made of a deal that has been paid. It `waits` only once it has been changed. */
export function linkTo({ table, rules, currency, waits }) {
  const link = {
    version: versionOf([table]),
    table,
    rules,
    currency: currency || undefined,
    waits,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(link));
  const base64 = btoa(String.fromCharCode(...bytes));
  const detail = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#table=${detail}`;
}

/** Gives `{table, rules, currency, waits}`, or null for a link that cannot be read. */
export function readLink(detail) {
  try {
    const base64 = detail.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const link = JSON.parse(new TextDecoder().decode(bytes));
    if (!LINK(link)) return null;
    return { ...link, table: { ...link.table, id: link.table.id ?? idOf(detail) } };
  } catch {
    return null;
  }
}
