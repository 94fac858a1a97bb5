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

let terms = "pontoon";

/** Sets the game whose words the texts use, from the setting `terms`. */
export const useTerms = (chosen = "pontoon") => (terms = chosen);

export const termsInUse = () => terms;

/** A text under `<key>@<terms>` is preferred. In any other, the glossary changes single words. */
function inTerms(texts, key) {
  const glossary = texts[`glossary.${terms}`];
  if (!glossary) return texts[key];
  const words = new Map(glossary.split(",").map((pair) => pair.split("=")));
  const reword = (word) => words.get(word) ?? word;
  return texts[`${key}@${terms}`] ?? texts[key]?.replace(/\{\w+|(Royal )?\p{L}+/gu, reword);
}

/** Where `count` is 1, a text under `<key>.one` is preferred. */
export function t(key, facts = {}) {
  const texts = CATALOGUES[language()];
  const text = (facts.count === 1 && inTerms(texts, `${key}.one`)) || (inTerms(texts, key) ?? key);
  return text.replace(/\{(\w+)\}/g, (_, fact) => isolated(facts[fact]));
}

// Making a format costs far more than using it, and an evening has thousands of figures.
const formats = new Map();

function formatted(number, options) {
  const key = JSON.stringify([language(), options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language(), options));
  return formats.get(key).format(number);
}

/** A plus or a minus stands before the currency's sign. */
function inCurrency(text, currency) {
  const [, sign, figure] = /^([+−-]?)(.*)$/.exec(text);
  return currency ? sign + t(`currency.${currency}`, { figure }) : text;
}

export function money(amount, currency, signDisplay = "auto") {
  const digits = Number.isInteger(amount) ? 0 : 2;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: 2, signDisplay };
  return inCurrency(formatted(amount, options), currency);
}

export const signed = (amount, currency) => money(amount, currency, "exceptZero");

export function compact(amount, currency) {
  const options = { notation: "compact", maximumSignificantDigits: 3, signDisplay: "exceptZero" };
  return inCurrency(formatted(amount, options), currency);
}

/** The label of a field that takes an amount. */
export const labelIn = (currency, label) => (currency ? `${label} (${currency})` : label);

export const decimal = (number) => formatted(number, {});

export const percent = (share, digits) =>
  formatted(share, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** An amount as one would type it. */
export const typed = (amount) =>
  amount.toFixed(Number.isInteger(amount) ? 0 : 2).replace(".", language() === "nb" ? "," : ".");
