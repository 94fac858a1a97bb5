// Before a game: who plays, and the cut for the bank.

import { fan } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { aside, button, checkbox, iconButton, nameField, panel, row } from "../ui/controls.js";
import { ownError } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { refuse, setAtThisPoint } from "./calls.js";
import { FEWEST_SEATS, MOST_SEATS, game, namesake, newSeat, seatName } from "./game.js";
import { cutForBank, dealFirst } from "./host.js";

function playAlone() {
  const seats = [false, true].map(newSeat);
  dealFirst(seats, seats[1].id);
}

function changeLineup(edit) {
  setAtThisPoint({ errors: null });
  return game.change(({ lineup }) => edit(lineup));
}

function cut() {
  const twice = namesake(game.value.lineup);
  if (twice) refuse([ownError("twoCalled", `/players/${twice.index}/name`, twice)]);
  else cutForBank();
}

function lineupRow(lineup, { id, name, computer }, index, errors) {
  const set = (field) => (value) => changeLineup((seats) => (seats[index][field] = value));
  const shown = { name: seatName(lineup, id) };
  const remove = () => {
    const wayBack = changeLineup((seats) => seats.splice(index, 1));
    offerUndo(wayBack, "playerRemoved", shown);
  };
  return h(
    "li",
    { key: id, class: "entry" },
    nameField(`seat-${index}`, t("seat", { number: index + 1 }), name, set("name"), {
      placeholder: shown.name,
      ...errors.on(`seat-${index}`),
    }),
    checkbox(`computer-${index}`, t("isComputer"), computer, set("computer")),
    lineup.length > FEWEST_SEATS &&
      iconButton(`remove-seat-${index}`, "×", t("removePlayer", shown), remove),
    errors.beside(`seat-${index}`),
  );
}

export function setup({ lineup }, errors, status) {
  const add = (id, label, computer) =>
    button(id, label, () => changeLineup((seats) => seats.push(newSeat(computer))));
  return [
    h("section", { class: "felt game" }, fan(["AS", "KH"]), h("p", {}, t("invitation"))),
    button("play-alone", t("playAlone"), playAlone, { class: "primary" }),
    status,
    panel(
      "lineup",
      t("playTogether"),
      aside(t("passThePhone")),
      h(
        "ol",
        { class: "lineup" },
        lineup.map((seat, index) => lineupRow(lineup, seat, index, errors)),
      ),
      lineup.length < MOST_SEATS &&
        row(add("add-person", t("addPerson"), false), add("add-computer", t("addComputer"), true)),
      button("cut", t("cutForBank"), cut, { class: "primary" }),
    ),
  ];
}

export function cutCards({ seats, cut: { rounds, banker } }) {
  const card = ({ id, card: code }) =>
    h(
      "div",
      { class: "seat other" },
      h("span", { class: "name" }, seatName(seats, id)),
      fan([code], 0),
    );
  return h(
    "section",
    { id: "cuts", class: "felt game" },
    rounds.map((round, index) => [
      index > 0 && h("p", {}, t("cutAgain")),
      h("div", { class: "others" }, round.map(card)),
    ]),
    h("p", { role: "status" }, h("b", {}, t("wonCut", { name: seatName(seats, banker) }))),
  );
}
