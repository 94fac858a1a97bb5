// Has the phone keep the page and what it stores, and moves on to a new release when one arrives.

import { setTab } from "./state/store.js";

export async function install() {
  const workers = navigator.serviceWorker; // only with HTTPS, or on localhost
  if (!workers) return;
  let touched = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true));

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (!controlled) controlled = true;
    else if (touched) setTab({ newRelease: true });
    else location.reload();
  });

  // Either call fails without a connection, and the next one tries again.
  const check = () =>
    workers
      .register("page/worker.js", { scope: "./" })
      .then((registration) => registration.update())
      .catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

let asked = false;

/** Firefox puts this question to the user, so it waits until there is money to lose. */
export async function askForLastingStorage() {
  if (asked) return;
  asked = true;
  if (await navigator.storage?.persisted?.()) return;
  setTab({ mayBeCleared: true });
  if (await navigator.storage?.persist?.()) setTab({ mayBeCleared: false });
}
