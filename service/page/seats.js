// The form for a table: the banker's seat and the players'.

import { badge, cardName, fan, worth } from "./cards.js";
import { button, focusOn, h, option, removeButton, textField } from "./dom.js";
import { pickHand } from "./picker.js";
import { newHand, newPlayer } from "./table.js";
import { t } from "./texts.js";

/** `edited` follows every change; `redraw` only those that change the form's shape. */
export function seats(table, { rules, mayDouble, edited, redraw }) {
  const reshape = (change, focus) => () => {
    change();
    edited();
    redraw();
    focusOn(focus);
  };

  function text(id, label, owner, key, attributes) {
    return textField(
      id,
      label,
      owner[key],
      (value) => ((owner[key] = value), edited()),
      attributes,
    );
  }

  const amount = (id, label, owner, key) => text(id, label, owner, key, { inputmode: "decimal" });

  const remove = (id, label, change, focus) => removeButton(id, label, reshape(change, focus));

  function handButton(id, title, holder, context) {
    const { told } = holder;
    const pick = () =>
      pickHand(
        title(),
        told,
        { ...context, rules },
        (next) => ((holder.told = next), edited()),
        () => (redraw(), focusOn(id)),
      );
    const spoken = told.cards?.map(cardName).join(", ") ?? worth(told) ?? t("tapIn");
    const shown = told.cards ? fan(told.cards) : (badge(told) ?? t("tapIn"));
    return button(id, shown, pick, { class: "hand", "aria-label": `${title()}: ${spoken}` });
  }

  function bankersSeat() {
    const { banker } = table;
    const title = () => t("handOf", { name: banker.name.trim() || t("banker") });
    const onchange = (event) => ((table.doubled = event.target.checked), edited());
    return h(
      "section",
      { class: "felt bank", "aria-label": t("banker") },
      h(
        "div",
        { "data-pointer": "/banker/name" },
        text("banker-name", t("banker"), banker, "name", { placeholder: t("name") }),
      ),
      h(
        "div",
        { "data-pointer": "/banker" },
        handButton("banker-hand", title, banker, { role: "banker" }),
      ),
      (mayDouble || table.doubled) &&
        h(
          "div",
          { "data-pointer": "/banker_doubled" },
          option(
            { id: "doubled", type: "checkbox", checked: table.doubled, onchange },
            t("doubled"),
          ),
        ),
    );
  }

  function playersHand(player, seat, hand, index, name) {
    const id = `hand-${seat}-${index}`;
    const pointer = `/players/${seat}/hands/${index}`;
    const split = player.hands.length > 1;
    const title = () => t(split ? "numberedHandOf" : "handOf", { name: name(), number: index + 1 });
    const buys = hand.buys.map((_, buy) =>
      h(
        "div",
        { class: "buy" },
        amount(`${id}-buy-${buy}`, t("boughtFor", { number: buy + 1 }), hand.buys, buy),
        remove(
          null,
          t("removeBuy", { number: buy + 1 }),
          () => hand.buys.splice(buy, 1),
          `${id}-add-buy`,
        ),
      ),
    );
    const addBuy = reshape(() => hand.buys.push(player.stake), `${id}-buy-${hand.buys.length}`);
    const addHand = reshape(() => player.hands.push(newHand()), `hand-${seat}-${index + 1}`);
    return [
      h(
        "div",
        { "data-pointer": pointer },
        h(
          "div",
          { class: "line" },
          handButton(id, title, hand, { splits: player.hands.length - 1 }),
          split &&
            remove(null, t("removeHand"), () => player.hands.splice(index, 1), `hand-${seat}-0`),
        ),
      ),
      h(
        "div",
        { class: "extras", "data-pointer": `${pointer}/buys` },
        buys,
        button(`${id}-add-buy`, t("addBuy"), addBuy),
        index === player.hands.length - 1 && button(`split-${seat}`, t("addHand"), addHand),
      ),
    ];
  }

  function playersSeat(player, seat) {
    const label = t("player", { number: seat + 1 });
    const name = () => player.name.trim() || label;
    const pointer = `/players/${seat}`;
    return h(
      "section",
      { class: "felt", "aria-label": label, "data-pointer": pointer },
      h(
        "div",
        { class: "who" },
        h(
          "div",
          { class: "name", "data-pointer": `${pointer}/name` },
          text(`name-${seat}`, label, player, "name", { placeholder: t("name") }),
        ),
        h(
          "div",
          { class: "stake", "data-pointer": `${pointer}/stake` },
          amount(`stake-${seat}`, t("stake"), player, "stake"),
        ),
        table.players.length > 1 &&
          remove(
            `remove-${seat}`,
            t("removePlayer", { name: name() }),
            () => table.players.splice(seat, 1),
            "add-player",
          ),
      ),
      player.hands.map((hand, index) => playersHand(player, seat, hand, index, name)),
    );
  }

  const addPlayer = () => table.players.push(newPlayer("", table.players.at(-1)?.stake));
  return [
    bankersSeat(),
    table.players.map(playersSeat),
    button("add-player", t("addPlayer"), reshape(addPlayer, `name-${table.players.length}`)),
  ];
}
