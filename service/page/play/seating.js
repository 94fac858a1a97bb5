// People who join or leave a game under way. Whoever has had a seat keeps it in the standings.

import { onAnyKeyboard } from "../evening/people.js";
import { isBusy } from "../state/store.js";
import { t } from "../texts.js";
import { aside, button, submitButton } from "../ui/controls.js";
import { setDialog } from "../ui/dialog.js";
import { ownError } from "../ui/errors.js";
import { nameForm } from "../ui/name-form.js";
import { FEWEST_SEATS, MOST_SEATS, game, namesake, newSeat, present, seatName } from "./game.js";
import { reseat } from "./host.js";

const hasRoom = () => present(game.value.seats).length < MOST_SEATS;

const withLeft = (id, left) =>
  game.value.seats.map((seat) => (seat.id === id ? { ...seat, left } : seat));

/** The button beside a seat in the standings. `table` is the deal's answer from /play. */
export function comingOrGoing(table, { id, name }) {
  const { seats } = game.value;
  const { left } = seats.find((seat) => seat.id === id);
  if (left ? !hasRoom() : present(seats).length <= FEWEST_SEATS) return null;
  const label = t(left ? "join" : "leaveGame");
  const move = () => reseat(table, withLeft(id, left ? undefined : true));
  return button(`seat-of-${id}`, label, move, {
    class: "small guarded",
    "aria-label": `${label}: ${name}`,
    "aria-busy": String(isBusy("game")),
  });
}

/** The name of someone who has left brings that person back, with what they had won. */
async function seat(table, name, computer) {
  const { seats } = game.value;
  const isCalledSo = ({ id }) => onAnyKeyboard(seatName(seats, id)) === onAnyKeyboard(name);
  const returning = seats.find((each) => each.left && isCalledSo(each));
  const newcomer = { ...newSeat(computer), name: onAnyKeyboard(name) && name.trim() };
  const twice = !returning && namesake([...seats, newcomer]);
  if (twice) return setDialog({ errors: [ownError("twoCalled", "", twice)] });
  await reseat(table, returning ? withLeft(returning.id, undefined) : [...seats, newcomer]);
  if (game.value.seats !== seats) setDialog({ name: "", errors: [] });
}

/** It takes what is typed in the dialog. */
export function joiningForm(table, { name = "", errors }) {
  if (!hasRoom()) return aside(t("tableFull"));
  return nameForm(
    "arriving",
    t("someoneNew"),
    { name, errors },
    (text) => setDialog({ name: text, errors: [] }),
    () => seat(table, name, false),
    submitButton("arrive", t("join")),
    button("seat-computer", t("addComputer"), () => seat(table, name, true)),
  );
}
