// The public API, which is all that the page knows of the rules.

import { language } from "../texts.js";

const PATIENCE_MS = 15000;

/** Gives `{answer}`, `{offline}`, or `{errors}` with their `language`. Without a body it is a GET. */
export async function ask(path, { body, query } = {}, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS); // iOS 15 has no AbortSignal.timeout
  const lang = language();
  try {
    const response = await fetch(`${path}?${new URLSearchParams({ ...query, lang })}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      signal: controller.signal,
      cache: "no-cache", // release 2.0 let the browser keep its answers for an hour
    });
    const json = await response.json();
    if (response.ok) return { answer: json };
    if (json.errors && response.status < 500) {
      return { errors: json.errors.map((error) => ({ ...error, language: lang })) };
    }
  } catch {
    // No connection, or a proxy's own error page.
  } finally {
    clearTimeout(timer);
  }
  return { offline: true };
}
