// The frame around the screens. The address's fragment says which one is shown.

import { suitIcon } from "./cards.js";
import { button, focusOn, h, redraw } from "./dom.js";
import { eveningScreen } from "./evening.js";
import { playScreen } from "./play.js";
import { rulesScreen } from "./rules.js";
import { settleScreen } from "./settle.js";
import { trouble } from "./store.js";
import { language, switchLanguage, t } from "./texts.js";

const SCREENS = new Map([
  ["settle", [settleScreen, "S"]],
  ["evening", [eveningScreen, "D"]],
  ["play", [playScreen, "H"]],
  ["rules", [rulesScreen, "C"]],
]);

function show() {
  const asked = location.hash.slice(1);
  const current = SCREENS.has(asked) ? asked : "settle";
  document.documentElement.lang = language();
  document.title = `Pontoon: ${t(current)}`;
  document.querySelector("dialog")?.close();

  const toggle = () => (switchLanguage(), show());
  const lang = language() === "en" ? "nb" : "en";
  redraw(
    document.querySelector("header"),
    h("span", {}, suitIcon("S"), "Pontoon"),
    button("language", t("otherLanguage"), toggle, { lang }),
  );

  const nav = document.querySelector("nav");
  nav.setAttribute("aria-label", t("screens"));
  redraw(
    nav,
    [...SCREENS].map(([name, [, suit]]) =>
      h(
        "a",
        { id: `to-${name}`, href: `#${name}`, "aria-current": name === current && "page" },
        suitIcon(suit),
        t(name),
      ),
    ),
  );

  // Each showing has its own root, so that a late answer draws only into one that is gone.
  const root = h("div", { class: "screen" });
  const main = document.querySelector("main");
  main.replaceChildren(root);
  SCREENS.get(current)[0](root);
  if (trouble.reading) main.prepend(h("p", { class: "notice" }, t("notRead")));
  if (trouble.saving) main.prepend(h("p", { class: "notice" }, t("notSaving")));
}

addEventListener("hashchange", () => {
  show();
  focusOn("title");
  scrollTo(0, 0);
});
show();
