// The page's own words. Everything about the rules comes worded from the API.

import { Slice } from "./state/store.js";
import en from "./texts/en.js";
import nb from "./texts/nb.js";

const CATALOGUES = { en, nb };

function preferred() {
  const asked = new URLSearchParams(location.search).get("lang");
  const tag = asked ?? navigator.languages.find((each) => /^(en|nb|nn|no)\b/.test(each));
  return tag?.startsWith("n") ? "nb" : "en";
}

const chosen = new Slice({
  key: "language",
  version: 1,
  fits: (code) => Object.keys(CATALOGUES).includes(code),
  fresh: preferred,
});

export const language = () => chosen.value;

export const otherLanguage = () => (language() === "en" ? "nb" : "en");

export const switchLanguage = () => chosen.set(otherLanguage());

/** The isolates keep a right-to-left name from reordering the sentence. */
const isolated = (fact) => (/[\u0590-\u08ff]/.test(fact) ? `\u2068${fact}\u2069` : fact);

/** Where `count` is 1, a text under `<key>.one` is preferred. */
export function t(key, facts = {}) {
  const texts = CATALOGUES[language()];
  const text = (facts.count === 1 && texts[`${key}.one`]) || (texts[key] ?? key);
  return text.replace(/\{(\w+)\}/g, (_, fact) => isolated(facts[fact]));
}

// Making a format costs far more than using it, and an evening has thousands of figures.
const formats = new Map();

function formatted(number, options) {
  const key = JSON.stringify([language(), options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language(), options));
  return formats.get(key).format(number);
}

export const money = (amount, signDisplay = "auto") =>
  formatted(amount, {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 2,
    signDisplay,
  });

export const signed = (amount) => money(amount, "exceptZero");

export const compact = (amount) =>
  formatted(amount, {
    notation: "compact",
    maximumSignificantDigits: 3,
    signDisplay: "exceptZero",
  });

export const percent = (share, digits) =>
  formatted(share, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** An amount as one would type it. */
export const typed = (amount) =>
  amount.toFixed(Number.isInteger(amount) ? 0 : 2).replace(".", language() === "nb" ? "," : ".");
