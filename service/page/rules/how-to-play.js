// The game in a minute, as this table plays it. The rest is on the rule sheet.

import { fan } from "../cards.js";
import { h } from "../dom.js";
import { decimal, t } from "../texts.js";
import { button, connection } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { askCatalogue, settingNamed, valueIn } from "./catalogue.js";
import { showSheet } from "./sheet.js";

const sentences = (...all) => all.filter(Boolean).join(" ");

function steps(rule) {
  const chosen = (name) =>
    settingNamed(name).choices.find(({ value }) => value === rule(name))?.text;
  const from = (key, name) => rule(name) > 0 && t(key, { total: rule(name) });
  const open = rule("dealing") === "face_up";
  return [
    sentences(
      t(open ? "how.stakeFirst" : "how.stake"),
      rule("banker_may_double") && t("how.double"),
      rule("insurance") && t("how.insurance"),
    ),
    rule("shoot") && t("how.shoot"),
    sentences(
      t("how.twist"),
      rule("max_buys") > 0 &&
        sentences(t(open ? "how.buyOpen" : "how.buy"), rule("buy_ends_hand") && t("how.lastCard")),
      rule("surrender") && t("how.surrender"),
      from("how.stickFrom", "stick_minimum") || t("how.stick"),
      t("how.bust"),
    ),
    sentences(
      rule("split") !== "none" &&
        rule("max_hands") > 1 &&
        sentences(
          chosen("split"),
          t("how.split"),
          rule("split_aces") !== "play_on" && chosen("split_aces"),
        ),
      rule("burn") !== "none" && chosen("burn"),
    ),
    sentences(
      t("how.banker"),
      rule("banker_play") === "free"
        ? from("how.bankerFrom", "banker_minimum")
        : chosen("banker_play"),
      t("how.bankerBust"),
    ),
    sentences(t("how.pay"), chosen("ties")),
    chosen("bank_passes"),
  ].filter(Boolean);
}

function hands(rule) {
  const example = (name, cards, pays) =>
    h(
      "div",
      { class: "felt example" },
      fan(cards.split(" ")),
      h(
        "p",
        {},
        sentences(
          t(`how.${name}`),
          rule(pays) > 1 &&
            t(name === "points" ? "how.twentyOnePays" : "how.pays", { times: decimal(rule(pays)) }),
        ),
      ),
    );
  return [
    rule("royal_pontoon") && example("royal", "7S 7H 7D", "royal_pontoon_pays"),
    example(rule("ace_ten_is_pontoon") ? "pontoon" : "pictured", "AS JH", "pontoon_pays"),
    rule("five_card_trick") && example("trick", "7C 3D 4S 2H 2C", "five_card_trick_pays"),
    example("points", "9H 8S 4D", "twenty_one_pays"),
  ];
}

function lesson(rules) {
  const catalogue = askCatalogue();
  const rule = (name) => valueIn(rules(), name);
  const body = catalogue.answer && [
    h(
      "ol",
      {},
      steps(rule).map((step) => h("li", {}, step)),
    ),
    h("h3", {}, t("how.hands")),
    hands(rule),
    h("p", {}, t("how.vary")),
    button("how-sheet", t("ruleSheet"), () => showSheet(rules)),
  ];
  return {
    title: t("howToPlay"),
    body: h(
      "div",
      { id: "how", class: "prose" },
      h("p", {}, t("how.aim")),
      body,
      connection(catalogue),
    ),
  };
}

export const howToPlayButton = (rules, attributes) =>
  button("how-to-play", t("howToPlay"), () => openDialog(() => lesson(rules)), attributes);
