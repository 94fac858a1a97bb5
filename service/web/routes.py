"""The routes that rule: each loads a request, makes one engine call, and writes or tells it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import SystemRandom, token_hex
from typing import Final, Generic, TypeVar

from schemas.answers.actions import ActionsAnswer, write_choices
from schemas.answers.base import Answer, Json
from schemas.answers.compare import CompareAnswer, write_comparison
from schemas.answers.cut import CutAnswer, write_cut
from schemas.answers.ledger import LedgerAnswer, write_ledger
from schemas.answers.odds import AdviseAnswer, OddsAnswer, write_advice, write_odds
from schemas.answers.pack import PackAnswer, write_pack
from schemas.answers.play import PlayAnswer, write_report
from schemas.answers.rank import RankAnswer, write_ranking
from schemas.answers.rules import RulesAnswer, write_rules
from schemas.answers.settle import SettleAnswer, write_settlement
from schemas.answers.value import ValueAnswer, write_value
from schemas.requests.advise import AdviseRequest
from schemas.requests.base import InputSchema
from schemas.requests.compare import CompareRequest
from schemas.requests.cut import CutRequest
from schemas.requests.ledger import LedgerRequest
from schemas.requests.odds import OddsRequest
from schemas.requests.pack import ShuffleRequest
from schemas.requests.play import PlayRequest
from schemas.requests.question import RequestSchema, RulesOnlyRequest
from schemas.requests.rank import RankRequest
from schemas.requests.score_sheet import SheetInput
from schemas.requests.settle import SettleRequest
from schemas.requests.situation import ActionsRequest, ValueRequest
from service.engine.basics.cards import Cards, full_packs, seeded_packs
from service.engine.host.report import PlayQuestion, report
from service.engine.money.ledger import Evening, square_up
from service.engine.money.settlement import settle
from service.engine.odds.advice import advise
from service.engine.odds.edge import assess_rules
from service.engine.questions.comparison import compare
from service.engine.questions.cut import cut_for_bank
from service.engine.questions.ranking import rank
from service.engine.questions.situation import choices, value_hand
from service.engine.rules.house_rules import HouseRules
from service.notation.table_text.questions import (
    read_hand_in_play,
    read_hand_to_value,
    read_matchup,
)
from service.notation.table_text.request import TableText, read_deal, read_evening
from service.wording.locales import Locale
from service.wording.rule_sheet import tell_rules
from service.wording.tell_deal import tell_report
from service.wording.tell_hands import tell_choices, tell_cut, tell_pack, tell_ranking, tell_value
from service.wording.tell_money import tell_comparison, tell_ledger, tell_settlement
from service.wording.tell_odds import tell_advice, tell_odds

Subject = TypeVar("Subject")
Result = TypeVar("Result")

BODY_LIMIT: Final = 64 * 1024
LEDGER_BODY_LIMIT: Final = 2 * 1024 * 1024


@dataclass(frozen=True)
class Route(Generic[Subject, Result]):
    name: str
    methods: tuple[str, ...]
    request: RequestSchema[Subject]
    decide: Callable[[Subject, HouseRules], Result]
    answer: type[Answer]
    write: Callable[[Result, Locale], Json]
    tell: Callable[[Result, HouseRules, Locale], list[str]]
    body_limit: int = BODY_LIMIT
    random: bool = False
    heavy_if: Callable[[Subject], bool] | None = None
    slow_if: Callable[[Subject], bool] = lambda _: False  # no other heavy work should wait for it
    table_text: Callable[..., TableText] | None = None
    beside_text: InputSchema = field(default_factory=InputSchema)  # what the address tells it


def shuffled_packs(rules: HouseRules) -> Cards:
    cards = full_packs(rules.packs)
    SystemRandom().shuffle(cards)
    return tuple(cards)


# The first method has the plain name in the spec, and so in generated clients.
_POST, _BOTH, _GET_FIRST = ("POST",), ("POST", "GET"), ("GET", "POST")

# Left without a type, as `Route[Any, Any]` would stop mypy from checking that each row fits.
ROUTES: Final = (
    Route("settle", _POST, SettleRequest(), settle,
          SettleAnswer, write_settlement, tell_settlement, table_text=read_deal),
    Route("compare", _BOTH, CompareRequest(), compare,
          CompareAnswer, write_comparison, tell_comparison, table_text=read_matchup),
    Route("value", _BOTH, ValueRequest(), value_hand,
          ValueAnswer, write_value, tell_value, table_text=read_hand_to_value),
    Route("actions", _BOTH, ActionsRequest(), choices,
          ActionsAnswer, write_choices, tell_choices, table_text=read_hand_in_play),
    Route("rank", _BOTH, RankRequest(), rank, RankAnswer, write_ranking, tell_ranking),
    Route("ledger", _POST, LedgerRequest(), square_up, LedgerAnswer, write_ledger, tell_ledger,
          body_limit=LEDGER_BODY_LIMIT, heavy_if=Evening.may_take_long, table_text=read_evening,
          beside_text=SheetInput()),
    Route("play", _POST, PlayRequest(), lambda asked, rules: report(asked, rules, token_hex),
          PlayAnswer, write_report, tell_report, heavy_if=PlayQuestion.may_take_long),
    Route("advise", _BOTH, AdviseRequest(), advise, AdviseAnswer, write_advice, tell_advice,
          heavy_if=lambda _: True, table_text=read_hand_in_play),
    Route("odds", _BOTH, OddsRequest(), assess_rules, OddsAnswer, write_odds, tell_odds,
          heavy_if=lambda _: True, slow_if=lambda asked: asked.best_play),
    Route("rules", _GET_FIRST, RulesOnlyRequest(), lambda _, rules: rules,
          RulesAnswer, write_rules, tell_rules),
    Route("pack", _GET_FIRST, ShuffleRequest(),
          lambda seed, rules: seeded_packs(seed, rules.packs) if seed else shuffled_packs(rules),
          PackAnswer, write_pack, tell_pack, random=True),
    Route("cut", _POST, CutRequest(),
          lambda cutters, rules: cut_for_bank(cutters, rules, shuffled_packs),
          CutAnswer, write_cut, tell_cut, random=True),
)  # fmt: skip
