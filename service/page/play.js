// The Play screen.

import { badge, cardName, fan, worth } from "./cards.js";
import { announce, button, focusOn, h, redraw, screenTitle, textField } from "./dom.js";
import { showErrors } from "./errors.js";
import { askAdvice, currentTable, dealAnew, game, keepGame, makeMove } from "./game.js";
import { gainOrLoss, netList } from "./sums.js";
import { money, percent, signed, t, typed } from "./texts.js";

const SUGGESTED_STAKE = 10;

export function playScreen(root) {
  let table = null; // the last answer from /play
  let before = null; // what was last drawn, so that only new cards slide in
  let advice = null;
  let price = "";
  let errors = [];
  let waiting = false;

  /** One call at a time: a second tap must not make a second move. */
  async function whenFree(call, answered) {
    if (waiting) return;
    waiting = true;
    const outcome = await call();
    waiting = false;
    errors = outcome.errors ?? [];
    if (outcome.answer) answered(outcome.answer);
    const hadFocus = root.contains(document.activeElement);
    draw();
    if (hadFocus && !root.contains(document.activeElement)) focusOn(table?.turn ? "hands" : "deal");
  }

  const carryOn = (call) =>
    whenFree(call, (answer) => {
      [table, advice] = [answer, null];
      const { bet, buy } = table.turn?.actions ?? {};
      price = typed(buy?.min ?? "");
      if (bet?.allowed && !game.stake)
        game.stake = typed(Math.min(Math.max(SUGGESTED_STAKE, bet.min), bet.max));
      announce(spoken());
    });

  const hint = () =>
    whenFree(
      () => askAdvice(table),
      (answer) => {
        advice = answer;
        if (answer.best.action === "buy") price = typed(answer.best.amount);
        announce(t("best", { move: moveName(answer.best) }));
      },
    ).then(() => root.querySelector("#hint")?.scrollIntoView({ block: "nearest" }));

  function spoken() {
    const tell = (hand) => [...hand.cards.map(cardName), worth(hand) || ""].join(", ");
    const rulings = table.settlement?.players[0].hands.map((hand) => hand.ruling.text) ?? [];
    const hands = table.players[0].hands.map((hand) => `${t("you")}: ${tell(hand)}`);
    return [...hands, `${t("banker")}: ${tell(table.banker.hand)}`, ...rulings].join(". ");
  }

  function seat(label, hand, earlier, inTurn) {
    const changedAt = hand.cards.findIndex((code, index) => code !== earlier?.cards[index]);
    return h(
      "div",
      { class: "seat", role: "group", "aria-label": label, "aria-current": inTurn && "true" },
      h(
        "p",
        {},
        h("span", {}, label),
        badge(hand),
        hand.staked > 0 &&
          h("span", { class: "chip" }, t("staked", { amount: money(hand.staked) })),
      ),
      fan(hand.cards, changedAt < 0 ? undefined : changedAt),
    );
  }

  function felt() {
    if (!table)
      return h("section", { class: "felt game" }, fan(["AS", "KH"]), h("p", {}, t("invitation")));
    const { hands } = table.players[0];
    const split = hands.length > 1;
    return h(
      "section",
      { class: `felt game${split ? " split" : ""}`, id: "hands", tabindex: -1 },
      seat(t("banker"), table.banker.hand, before?.banker.hand),
      hands.map((hand, index) =>
        seat(
          split ? `${t("you")} ${index + 1}` : t("you"),
          hand,
          before?.players[0].hands[index],
          split && table.turn?.hand_index === index,
        ),
      ),
    );
  }

  /** An illegal action stays in reach of a keyboard and a screen reader, with its reason. */
  function actionButton(action, amount = () => undefined) {
    const { allowed, ruling } = table.turn.actions[action];
    const move = () => allowed && carryOn(() => makeMove({ action, amount: amount() }));
    const label = [h("b", {}, t(`action.${action}`)), !allowed && h("small", {}, ruling.text)];
    const advised = advice?.best.action === action ? " advised" : "";
    return button(action, label, move, {
      class: `action${advised}`,
      "aria-disabled": String(!allowed),
    });
  }

  function priced(action, label, value, changed) {
    const field = textField("amount", label, value(), changed, { inputmode: "decimal" });
    return h(
      "div",
      { class: "actions", "data-pointer": "/amount" },
      field,
      actionButton(action, value),
    );
  }

  function controls() {
    const { buy } = table.turn.actions;
    if (table.phase === "betting") {
      return priced(
        "bet",
        t("stake"),
        () => game.stake,
        (value) => ((game.stake = value), keepGame()),
      );
    }
    const priceLabel = buy.allowed && t("price", { min: money(buy.min), max: money(buy.max) });
    return [
      h("div", { class: "actions" }, actionButton("twist"), actionButton("stick")),
      buy.allowed
        ? priced(
            "buy",
            priceLabel,
            () => price,
            (value) => (price = value),
          )
        : actionButton("buy"),
      h("div", { class: "actions" }, actionButton("split"), actionButton("burn")),
      advice ? adviceList() : button("hint", t("hint"), hint),
    ];
  }

  function moveName({ action, amount }) {
    const name = t(`action.${action}`);
    return action === "buy" ? t("moveFor", { action: name, amount: money(amount) }) : name;
  }

  const adviceList = () =>
    h(
      "section",
      { class: "panel", id: "hint", tabindex: -1 },
      h("h2", {}, t("best", { move: moveName(advice.best) })),
      h("h3", {}, t("onAverage")),
      netList(advice.options.map((each) => ({ name: moveName(each), net: each.expected_net }))),
      table.turn.actions.twist.allowed &&
        h("p", {}, t("bustChance", { chance: percent(advice.bust_chance, 0) })),
      h("p", { class: "aside" }, advice.assumes),
    );

  function result() {
    if (!table.settlement) return h("p", { class: "panel" }, t("void"));
    const { net, hands } = table.settlement.players[0];
    const heading = t(net > 0 ? "won" : net < 0 ? "lost" : "even", {
      amount: money(Math.abs(net)),
    });
    return h(
      "section",
      { class: "panel", id: "verdict" },
      h("h2", { class: gainOrLoss(net) }, heading),
      hands.map((hand) => h("p", {}, hand.ruling.text)),
    );
  }

  function draw() {
    const stuck = game.record && !table;
    redraw(
      root,
      h(
        "div",
        { class: "line" },
        screenTitle(t("playTitle")),
        h("p", { id: "tally" }, `${t("tally")} `, h("b", {}, signed(game.tally / 100))),
      ),
      felt(),
      h("div", { "data-pointer": "" }),
      table && (table.turn ? controls() : result()),
      stuck && errors.length > 0 && button("retry", t("retry"), () => carryOn(currentTable)),
      !table?.turn &&
        !(stuck && !errors.length) &&
        button("deal", t(table ? "nextDeal" : "newDeal"), () => carryOn(dealAnew), {
          class: "primary",
        }),
    );
    before = table;
    showErrors(root, errors);
  }

  draw();
  if (game.record) carryOn(currentTable);
}
