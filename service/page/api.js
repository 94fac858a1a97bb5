// The public API, which is all that the page knows of the rules.

import { language, t } from "./texts.js";

const PATIENCE_MS = 15000;

/** Gives `{answer}` or `{errors}`. Without a body it is a GET. */
export async function ask(path, { body, query } = {}) {
  try {
    const response = await fetch(`${path}?${new URLSearchParams({ ...query, lang: language() })}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json = await response.json();
    if (response.ok) return { answer: json };
    if (json.errors) return { errors: json.errors };
  } catch {
    // No connection, or a proxy's own error page.
  }
  return { errors: [{ pointer: "", code: "offline", detail: t("offline") }] };
}

/** An `ask` that gives null when a later question has overtaken it. */
export function latestOnly() {
  let latest = 0;
  const asker = async (...question) => {
    const mine = ++latest;
    const outcome = await ask(...question);
    return mine === latest ? outcome : null;
  };
  asker.forget = () => ++latest;
  return asker;
}
