// A table and its rules in a link's fragment, which a browser sends to no server.

import { CURRENCY } from "../evening/evening.js";
import { RULES } from "../rules/house.js";
import { idOf } from "../state/ids.js";
import { object, optional, text, whole } from "../state/shape.js";
import { tableShape } from "./table.js";

const VERSION = 2;

export const NAMED_TABLE = tableShape({ name: text, number: optional(whole) });

// Version 2 only adds fields, but a page that knows version 1 would settle without them.
const LINK = object({
  version: (version) => version === 1 || version === VERSION,
  table: NAMED_TABLE,
  rules: RULES,
  currency: optional(CURRENCY),
});

export function linkTo(table, rules, currency) {
  const link = { version: VERSION, table, rules, currency: currency || undefined };
  const bytes = new TextEncoder().encode(JSON.stringify(link));
  const base64 = btoa(String.fromCharCode(...bytes));
  const detail = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#table=${detail}`;
}

/** Gives `{table, rules, currency}`, or null for a link that cannot be read. */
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
