"""/cut"""

from schemas.answer import Answer, Json, many, one, ruled, string, write_ruling
from schemas.fields import Part, Several
from schemas.hands import CARD_DOC, OneCard
from schemas.names import seat_names
from schemas.request import Loaded
from schemas.rules import Question, RuledAnswer
from schemas.seats import SeatInput
from schemas.table import MOST_PLAYERS
from service.engine.cut import Cutting
from service.engine.rulings import Fault, refuse_any
from service.wording.voice import Voice


class CutterInput(SeatInput):
    """Someone who cuts. The bare name will do in place of the object."""

    card = OneCard(f"Give everyone's card, or none to have them cut at random. {CARD_DOC}")


class CutRequest(Question):
    players = Several(Part(CutterInput), least=2, most=MOST_PLAYERS, required=True)

    def build(self, loaded: Loaded) -> Loaded:
        players = loaded.pop("players")
        cards = [player["card"] for player in players if "card" in player]
        refuse_any(
            Fault("missing_field", "cut", path=("players", seat, "card"))
            for seat, player in enumerate(players)
            if cards and "card" not in player
        )
        names = seat_names([player.get("name") for player in players], "players")
        return {"names": names, "cards": cards, **loaded}


class CutCard(Answer):
    name = string()
    card = string()


class CutAnswer(RuledAnswer):
    banker = string("Null on a tie.", null=True)
    recut = many(string(), "Those who tie for highest, and cut again.")
    cuts = many(many(one(CutCard)), "A list for each round of cutting.")
    ruling = ruled("highest_cut", "cut_tied")


def write_cutting(cutting: Cutting, voice: Voice) -> Json:
    tied = len(cutting.highest) > 1
    return {
        "banker": None if tied else cutting.highest[0],
        "recut": cutting.highest if tied else [],
        "cuts": [
            [{"name": cut.name, "card": cut.card.code} for cut in cuts] for cuts in cutting.rounds
        ],
        "ruling": write_ruling(cutting.ruling, voice),
    }
