"""Hosts random games through the API, checking at every call what must always hold."""

from tests.support.tables import random_settings


def random_table(rng):
    step = rng.choice((1, 1, 5))
    rules = random_settings(rng) | {"stake_step": step, "min_stake": step}
    rules["smallest_chip"] = rng.choice((0.01, step, 25))
    with_ids = rng.random() < 0.5
    banker, *players = (
        random_seat(rng, f"P{number}", step * rng.choice((100, 120, 400)), with_ids)
        for number in range(rng.choice((2, 3, 4, 5)))
    )
    if not banker["computer"] and rng.random() < 0.3:
        banker["sticks_on"] = 16
    return {"banker": banker, "players": players, "rules": rules}


def random_seat(rng, name, chips, with_id):
    return {
        "name": name,
        "id": name.lower() if with_id else None,
        "chips": chips,
        "bets": rng.choice((1, 30)),
        "kitty": rng.choice((0, 10, 1000)),
        "computer": rng.choice((None, None, None, "cautious", "best")),
    }


def random_move(rng, you):
    """Often the most that is offered, so that the chips run short."""
    action = rng.choice([*you["legal"], *[each for each in you["legal"] if each != "stick"]])
    offer, move = you["actions"][action], {"by": you["id"] or you["name"], "action": action}
    if offer["min"]:
        move["amount"] = rng.choice((offer["min"], offer["max"]))
    if offer["shoot_max"] and move.get("amount") in (None, offer["min"]) and rng.random() < 0.5:
        move["shoot"] = offer["shoot_max"]
    return move


def seats_of(table):
    return [table["banker"], *table["players"]]


def everyone_in(record):
    return [*seats_of(record), *record.get("joining", ())]


def names_of(seats):
    return sorted(seat["name"] for seat in seats)


def played_by_the_service(seats):
    return {seat["name"] for seat in seats if seat.get("computer") or seat.get("sticks_on")}


def hundredths(seats):
    return sum(round(100 * seat["chips"]) for seat in seats)


class HostedGame:
    def __init__(self, client, rng):
        self.client, self.rng = client, rng
        self.arrivals = 0

    def ask(self, record, **more):
        response = self.client.post("/play", json=record | more)
        assert response.status_code == 200, response.text
        return response.json

    def deals(self, record, count):
        """Yield the last answer of each deal."""
        total = hundredths(seats_of(record))
        for _ in range(count):
            seed = {} if "pack" in record else {"seed": str(self.rng.random())}
            answer = self.deal(record | seed)
            yield answer
            assert min(seat["chips"] for seat in seats_of(answer)) >= 0
            assert hundredths(seats_of(answer)) == total
            last, left_out = answer["host"]["record"], answer["host"]["left_out"]
            if not (record := answer["host"]["next"]):
                return
            total += hundredths(last.get("joining", ())) - hundredths(left_out)
            assert hundredths(seats_of(record)) == total
            self.check_who_is_there(everyone_in(last), seats_of(record), left_out)

    def check_who_is_there(self, before, seated, left_out):
        assert names_of([*seated, *left_out]) == names_of(before)
        assert {seat["name"] for seat in before if seat.get("leaving")} <= set(names_of(left_out))
        assert not any(seat.get("away") for seat in seated)
        stayed = played_by_the_service(before) - set(names_of(left_out))
        assert played_by_the_service(seated) == stayed

    def come_and_go(self, record):
        """Someone joins, is away, or leaves."""
        change = self.rng.choice(("joining", "joining", "away", "away", "leaving"))
        if change != "joining":
            self.rng.choice(everyone_in(record))[change] = True
            return record
        self.arrivals += 1
        chips = self.rng.choice((0, 5, 100, 2000))
        seat = random_seat(self.rng, f"N{self.arrivals}", chips, "id" in record["banker"])
        return record | {"joining": [*record.get("joining", ()), seat]}

    def deal(self, record):
        told = {}
        while True:
            asking = {"since": 0, "hint": self.rng.random() < 0.1}
            asking["review"] = self.rng.random() < 0.05
            answer = self.ask(record, host=True, **asking)
            record, views = answer["host"]["record"], answer["host"]["views"]
            assert answer["foul"] is None
            assert self.ask(record, **asking) == answer | {"host": None}
            people = [seat for seat in everyone_in(record) if "computer" not in seat]
            assert len(views) == len(people)
            for each in views:
                view, seat = each["view"], each["id"] or each["name"]
                assert view == self.ask(record, view=seat, **asking)
                assert view["events"][: len(told.get(seat, ()))] == told.get(seat, [])
                table = finished_deal_of(view)
                assert rebuilt(view["events"], table) == table
                told[seat] = view["events"]
                if each["name"] in names_of(record.get("joining", ())):
                    assert view == self.ask(record, **asking)
            if answer["turn"] is None:
                return answer
            if self.rng.random() < 0.12:
                record = self.come_and_go(record)
                continue
            seated = [each["view"]["you"] for each in views if each["view"]["you"]]
            record = self.moved(record, self.rng.choice([you for you in seated if you["legal"]]))

    def moved(self, record, you):
        def with_moves(*moves):
            return record | {"moves": [*record["moves"], *moves]}

        for action, offer in you["actions"].items():
            if offer["ruling"]["code"] == "cannot_cover" or offer["max"]:
                amount = (offer["max"] or 0) + record["rules"]["stake_step"]
                move = {"by": you["id"] or you["name"], "action": action}
                assert self.ask(with_moves(move | {"amount": amount}))["foul"]
        move = random_move(self.rng, you) | {"id": len(record["moves"])}
        once = self.ask(with_moves(move), host=True)
        assert self.ask(with_moves(move, move), host=True) == once
        kept = once["host"]["record"]
        assert self.ask(kept | {"moves": [*kept["moves"], move]}, host=True) == once
        return with_moves(move)


def finished_deal_of(view):
    fields = "cards", "face_up", "burnt", "buys"
    return {
        seat["name"]: [
            {field: hand[field] for field in fields}
            | {"staked": hand["staked"], "shoot": hand["shoot"] or 0}
            for hand in seat.get("hands") or [seat["hand"]]
        ]
        for seat in seats_of(view)
    }


def rebuilt(events, names):
    """The table from nothing but the events, as a front end would draw it."""

    def new_hand(**fields):
        return {
            "cards": [],
            "face_up": [],
            "burnt": [],
            "buys": [],
            "staked": 0,
            "shoot": 0,
        } | fields

    table = {name: [new_hand()] for name in names}
    for event in events:
        if event["name"] is None:
            continue
        hands, cards = table[event["name"]], event["cards"]
        hand, amount, shoot = hands[event["hand_index"]], event["amount"] or 0, event["shoot"] or 0
        match event["type"]:
            case "card":
                hand |= {"cards": hand["cards"] + cards}
                hand["face_up"].append(event["face_up"])
            case "insure" | "insurance_won" | "insurance_lost":
                pass  # it lies beside the hands
            case "looked":
                hand["cards"] = cards
            case "shown" | "bust":
                hand |= {"cards": cards, "face_up": [True] * len(cards)}
            case "burn":
                hand |= {"cards": [], "face_up": [], "burnt": hand["burnt"] + cards}
            case "split":
                hand |= {"cards": cards[:1], "face_up": [True]}
                second = new_hand(cards=cards[1:], face_up=[True], staked=amount, shoot=shoot)
                hands.insert(event["hand_index"] + 1, second)
            case action:
                hand["staked"] += amount
                hand["shoot"] += shoot
                hand["buys"] += [amount] * (action == "buy")
    return table
