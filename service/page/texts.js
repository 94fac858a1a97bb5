// The page's own words. Everything about the rules comes worded from the API.

import en from "./texts/en.js";
import nb from "./texts/nb.js";
import { load, save } from "./store.js";

const CATALOGUES = { en, nb };

const preferred = navigator.languages.find((tag) => /^(en|nb|nn|no)\b/.test(tag)) ?? "en";
const asked = new URLSearchParams(location.search).get("lang");
let current = load("language", (asked ?? preferred).startsWith("n") ? "nb" : "en");

export const language = () => current;

export function switchLanguage() {
  current = current === "en" ? "nb" : "en";
  save("language", current);
}

export const t = (key, facts = {}) =>
  (CATALOGUES[current][key] ?? key).replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);

const formatted = (number, options) => new Intl.NumberFormat(current, options).format(number);

export const money = (amount, signDisplay = "auto") =>
  formatted(amount, {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 2,
    signDisplay,
  });

export const signed = (amount) => money(amount, "exceptZero");

export const percent = (share, digits) =>
  formatted(share, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** An amount as one would type it. */
export const typed = (amount) => String(amount).replace(".", current === "nb" ? "," : ".");
