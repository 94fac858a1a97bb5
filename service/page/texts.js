// The page's own words. Everything about the rules comes worded from the API.

import { Slice } from "./state/store.js";
import * as en from "./texts/en.js";
import * as nb from "./texts/nb.js";

// The server puts this in the HTML. For each language and game it has the API's `glossary`, with
// what `<banker>` and the like become, and the API's `texts` for the chart.
const WORDING = JSON.parse(document.querySelector("#wording").textContent);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A language's texts once for each game, with that game's words filled in. */
function inEachGame({ texts, overrides }, code) {
  return mapValues(WORDING[code], (api, game) => {
    const filledIn = (text) => text.replace(/<([^<>]+)>/g, (_, name) => api.glossary[name]);
    return { ...api.texts, ...mapValues(texts, filledIn), ...overrides[game] };
  });
}

const CATALOGUES = mapValues({ en, nb }, inEachGame);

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

/**
 * The text of a key, with its facts filled in. Where `count` is 1, `${key}.one` is preferred. A fact
 * comes ready to read, so the API's way to speak one, as in `{ranks:or}`, is passed over.
 */
export function t(key, facts = {}) {
  const texts = CATALOGUES[language()][terms];
  const singular = facts.count === 1 ? texts[`${key}.one`] : undefined;
  const text = singular ?? texts[key] ?? key;
  return text.replace(/\{(\w+)(?::\w+)?\}/g, (_, fact) => isolated(facts[fact]));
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
