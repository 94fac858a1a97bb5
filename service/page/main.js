// The frame around the screens, and the start of the page.

import { address, goTo } from "./address.js";
import { suitIcon } from "./cards.js";
import { h, render } from "./dom.js";
import { correctionScreen } from "./evening/correction.js";
import { earlier, takeUpPrevious } from "./evening/earlier.js";
import { tonight, withHistory } from "./evening/evening.js";
import { download, exportButton } from "./evening/export.js";
import { peopleScreen } from "./evening/people-screen.js";
import { eveningScreen } from "./evening/screen.js";
import { notePaidDeals, takeUpWaitingDeals } from "./evening/waiting.js";
import { askForLastingStorage, install } from "./install.js";
import { watchForTheLine } from "./play/calls.js";
import { playScreen } from "./play/screen.js";
import { speakBy } from "./rules/catalogue.js";
import { house } from "./rules/house.js";
import { rulesScreen, showSetting } from "./rules/screen.js";
import { askRules } from "./rules/sheet.js";
import { strategyScreen } from "./rules/strategy.js";
import { anyTypedRule } from "./rules/typed.js";
import { settleScreen } from "./settle/screen.js";
import { sharedScreen } from "./settle/shared.js";
import { showOutcome } from "./settle/verdict.js";
import { keepRetrying } from "./state/answers.js";
import { anyUnsaved, drawWith, setTab, tab } from "./state/store.js";
import { language, otherLanguage, switchLanguage, t } from "./texts.js";
import { button, iconButton } from "./ui/controls.js";
import { closeDialog, drawDialog, letBackCloseDialogs } from "./ui/dialog.js";
import { focusOn, moveFocus, yieldFocusToUser } from "./ui/focus.js";
import { guardAgainstStrayTaps, noteLayout } from "./ui/taps.js";
import { selectFiguresOnFocus, selectNewFigure } from "./ui/typing.js";
import { undoBar } from "./ui/undo.js";
import { takeUpVersion1 } from "./version1.js";

const SCREENS = {
  settle: settleScreen,
  table: sharedScreen,
  evening: eveningScreen,
  people: peopleScreen,
  deal: correctionScreen,
  play: playScreen,
  rules: rulesScreen,
  strategy: strategyScreen,
};

const SECTIONS = { settle: "S", evening: "D", play: "H", rules: "C" };

const part = (selector) => document.querySelector(selector);

const warning = (id, action) =>
  h("div", { id, class: "line", role: "alert" }, h("p", {}, t(id)), action);

const warnings = () => [
  anyUnsaved() && warning("notSaved", exportButton("export-unsaved")),
  tab.setAside &&
    warning("setAside", [
      button("export-set-aside", t("exportThis"), () =>
        download(tab.setAside.key, tab.setAside.text),
      ),
      iconButton("seen", "×", t("close"), () => setTab({ setAside: null })),
    ]),
  anyTypedRule() &&
    address().screen !== "rules" &&
    warning(
      "ruleNotSaved",
      button("to-typed-rule", t("show"), () => goTo("rules")),
    ),
  tab.newRelease &&
    !anyUnsaved() &&
    warning(
      "newRelease",
      button("reload", t("reload"), () => location.reload()),
    ),
];

function draw() {
  noteLayout();
  notePaidDeals();
  speakBy(house.value); // unless the screen has rules of its own
  const { screen, detail, section } = address();
  document.documentElement.lang = language();
  document.title = `Pontoon: ${t(section)}`;
  render(
    part("header"),
    h("span", {}, suitIcon("S"), "Pontoon"),
    button("language", t("otherLanguage"), switchLanguage, { lang: otherLanguage() }),
  );
  render(part("#warnings"), warnings());
  const parts = SCREENS[screen](detail);
  const inReach = parts.find((each) => each?.attributes?.id === "action-bar");
  const scrolling = parts.map((each) => each !== inReach && each);
  render(part("main"), h("div", { key: screen, class: "screen" }, scrolling));
  render(part("#in-reach"), inReach);
  render(part("#done"), undoBar());
  part("nav").setAttribute("aria-label", t("screens"));
  render(
    part("nav"),
    Object.entries(SECTIONS).map(([name, suit]) =>
      h(
        "a",
        { id: `to-${name}`, href: `#${name}`, "aria-current": name === section && "page" },
        suitIcon(suit),
        t(name),
      ),
    ),
  );
  drawDialog();
  // What is scrolled to must not end up behind the bars at the bottom.
  document.documentElement.style.scrollPaddingBottom = `${part("footer").offsetHeight + 8}px`;
  moveFocus();
  selectNewFigure();
  askRules(house.value); // so that the sheet is there when the connection is not
  if (withHistory(tonight.value).size || earlier.value.evenings.length) askForLastingStorage();
}

/** A link is opened for its verdict, or for the setting that it names. */
function arrive() {
  const { screen, detail } = address();
  if (screen === "table") showOutcome();
  else if (screen === "rules" && detail) showSetting(detail);
  else focusOn("#title");
}

addEventListener("hashchange", ({ newURL }) => {
  if (newURL !== location.href) return; // it has been put back, or has changed again
  closeDialog();
  scrollTo(0, 0);
  arrive();
});
addEventListener("beforeunload", (event) => {
  if (anyUnsaved() || anyTypedRule()) event.preventDefault();
});

takeUpVersion1();
takeUpPrevious();
takeUpWaitingDeals();
selectFiguresOnFocus();
guardAgainstStrayTaps();
letBackCloseDialogs();
yieldFocusToUser();
keepRetrying();
watchForTheLine();
drawWith(draw);
arrive();
install();
