// The Settle screen.

import { ask, latestOnly } from "./api.js";
import { button, field, focusOn, h, redraw, screenTitle } from "./dom.js";
import { showErrors } from "./errors.js";
import { addToEvening, eveningRules } from "./evening.js";
import { houseRules, setHouseRules, summary } from "./house.js";
import { isLink, linkTo, readLink } from "./link.js";
import { noteList } from "./notes.js";
import { seats } from "./seats.js";
import { load, save } from "./store.js";
import { netList, paymentList } from "./sums.js";
import { asDeal, checkedTable, newPlayer, newTable, nextTable } from "./table.js";
import { t } from "./texts.js";

let ownTable = load("table", newTable(), checkedTable);

export function settleScreen(root) {
  // A table from a link lives in the link, and leaves this phone's own table and rules alone.
  const shared = isLink(location.hash) ? readLink(location.hash) : null;
  const askSettle = latestOnly();
  const outcome = h("div");
  let table = shared?.table ?? ownTable;
  let notice = isLink(location.hash) && !shared ? t("badLink") : "";
  let mayDouble = false;
  let errors = [];

  const rules = () => shared?.rules ?? houseRules();

  function edited() {
    askSettle.forget();
    outcome.replaceChildren(); // a verdict must never stand beside another table
    [errors, notice] = [[], ""];
    if (shared) history.replaceState(null, "", linkTo(table, rules()));
    else save("table", (ownTable = table));
  }

  function setTable(next, message = "") {
    table = next;
    edited();
    notice = message;
    draw();
    focusOn("title");
  }

  async function settle() {
    const deal = structuredClone(asDeal(table));
    const asked = await askSettle("settle", { body: { ...deal, rules: rules() } });
    if (!asked) return;
    errors = asked.errors ?? [];
    redraw(outcome, asked.answer && verdict(deal, asked.answer));
    const [firstWrong] = draw();
    const target = firstWrong ?? outcome.querySelector("h2");
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: firstWrong ? "center" : "start" });
  }

  function verdict(deal, settlement) {
    const more = h("div");
    const hands = settlement.players.flatMap((player) => player.hands);
    return h(
      "section",
      { class: "panel", id: "verdict" },
      h("h2", { tabindex: -1 }, t("whoPays")),
      paymentList(settlement.payments),
      noteList(settlement.notes),
      h("h3", {}, t("why")),
      netList(hands.map(({ ruling, net }) => ({ name: ruling.text, net }))),
      h("h3", {}, t("nextBank")),
      h(
        "p",
        {},
        settlement.next_banker.ruling.text,
        " ",
        t(settlement.shuffle_due ? "shuffle" : "noShuffle"),
      ),
      button("add-to-evening", t("addToEvening"), () => record(deal, settlement, more), {
        class: "primary",
      }),
      button("share", t("share"), () => share(more)),
      more,
    );
  }

  function record(deal, settlement, more) {
    const number = addToEvening(deal, settlement.rules);
    if (number) return setTable(nextTable(table, settlement), t("added", { number }));
    const adopt = () => {
      if (shared) shared.rules = eveningRules();
      else setHouseRules(eveningRules());
      edited();
      settle();
    };
    redraw(
      more,
      h("p", { class: "error", role: "alert" }, t("otherRules")),
      button("adopt", t("useEveningRules"), adopt),
    );
  }

  async function share(more) {
    const url = linkTo(table, rules());
    const input = h("input", {
      id: "link",
      readonly: true,
      value: url,
      onfocus: () => input.select(),
    });
    const status = h("p", { role: "status" });
    redraw(more, field(t("link"), input), status);
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      status.textContent = t("copied");
    } catch {
      input.focus(); // to be copied by hand
    }
  }

  const withoutCards = () =>
    newTable(
      table.banker.name,
      table.players.map(({ name, stake }) => newPlayer(name, stake)),
    );

  function draw() {
    redraw(
      root,
      screenTitle(t("settleTitle")),
      notice && h("p", { class: "notice", role: "status" }, notice),
      shared &&
        h(
          "p",
          { class: "notice" },
          t("shared", { rules: summary(rules()) }),
          " ",
          h("a", { href: "#settle" }, t("ownTable")),
        ),
      seats(table, { rules: rules(), mayDouble, edited, redraw: draw }),
      h(
        "div",
        { "data-pointer": "" },
        button("settle", t("settleNow"), settle, { class: "primary" }),
      ),
      outcome,
      button("clear", t("clearCards"), () => setTable(withoutCards()), { class: "quiet" }),
    );
    return showErrors(root, errors);
  }

  draw();
  if (shared) settle();
  ask("rules", { query: rules() }).then(({ answer }) => {
    mayDouble = answer?.in_force.banker_may_double;
    if (mayDouble) draw();
  });
}
