"""The seats of a deal under way, as the viewer sees them."""

from schemas.answers import fields
from schemas.answers.base import HandValue, Json, Named, write_cards, write_hand, write_person
from schemas.answers.money import write_amount, write_optional_amount
from service.engine.deal.view import SeenHand, SeenSeat
from service.engine.rules.kinds import Kind

_CHIPS = "What the seat has, with the result once the deal is settled. Null where none were given."


class PlayHand(HandValue):
    """Where a card is not seen, or none is dealt yet, the totals, `soft` and `kind` are null."""

    cards = fields.array(fields.string(), "A card that is not seen is `?`.")
    kind = fields.code([kind.code for kind in Kind], null=True)
    face_up = fields.array(fields.boolean(), "One for each card.")
    buys = fields.array(fields.number())
    twisted = fields.boolean()
    burnt = fields.array(fields.string(), "Cards that this hand has burnt.")
    staked = fields.number("The opening stake and the buys; 0 before the bet, and for the banker.")
    shoot = fields.number("All that is shot on it, which `staked` leaves out.", null=True)
    finished = fields.boolean()
    surrendered = fields.boolean()


class PlayBanker(Named):
    hand = fields.nested(PlayHand)
    doubled = fields.boolean()
    chips = fields.number(_CHIPS, null=True)


class PlayPlayer(Named):
    stake = fields.number("The opening stake; null before the bet.", null=True)
    insurance = fields.number("What the player has insured for, or null.", null=True)
    hands = fields.array(fields.nested(PlayHand))
    chips = fields.number(_CHIPS, null=True)


def write_banker(banker: SeenSeat, doubled: bool) -> Json:
    return {
        **write_person(banker.who),
        "hand": _write_seen(banker.hands[0]),
        "doubled": doubled,
        "chips": write_optional_amount(banker.chips),
    }


def write_player(player: SeenSeat) -> Json:
    return {
        **write_person(player.who),
        "stake": write_optional_amount(player.stake),
        "insurance": write_optional_amount(player.insurance),
        "hands": [_write_seen(hand) for hand in player.hands],
        "chips": write_optional_amount(player.chips),
    }


def _write_seen(seen: SeenHand) -> Json:
    if seen.hand:
        worth = write_hand(seen.hand)
    else:
        worth = {"cards": write_cards(seen.cards)}
        worth |= dict.fromkeys(("total", "low_total", "soft", "kind"))
    return worth | {
        "face_up": seen.face_up,
        "buys": [write_amount(buy) for buy in seen.buys],
        "twisted": seen.twisted,
        "burnt": [card.code for card in seen.burnt],
        "staked": write_amount(seen.staked),
        "shoot": write_amount(seen.shoot) or None,
        "finished": seen.finished,
        "surrendered": seen.surrendered,
    }
