// A table and its rules in a link's fragment, which a browser sends to no server.

import { checkedRules } from "./house.js";
import { FORMAT_VERSION } from "./store.js";
import { checkedTable } from "./table.js";

const PREFIX = "#table=";

export const isLink = (hash) => hash.startsWith(PREFIX);

export function linkTo(table, rules) {
  const bytes = new TextEncoder().encode(JSON.stringify({ version: FORMAT_VERSION, table, rules }));
  const base64 = btoa(String.fromCharCode(...bytes));
  const fragment = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + PREFIX + fragment;
}

/** Gives `{table, rules}`, or null for a link that cannot be read. */
export function readLink(hash) {
  try {
    const base64 = hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const { version, table, rules } = JSON.parse(new TextDecoder().decode(bytes));
    return version === FORMAT_VERSION
      ? { table: checkedTable(table), rules: checkedRules(rules) }
      : null;
  } catch {
    return null;
  }
}
