"""The routes that rule: each loads a request, makes one engine call, and writes or tells it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from secrets import SystemRandom
from typing import Any, Final, Generic, TypeVar

from schemas.actions import ActionsAnswer, ActionsRequest, write_choices
from schemas.answer import Answer, Json
from schemas.compare import CompareAnswer, CompareRequest, write_comparison
from schemas.cut import CutAnswer, CutRequest, write_cutting
from schemas.ledger import LedgerAnswer, LedgerRequest, write_ledger
from schemas.odds import (
    AdviseAnswer,
    AdviseRequest,
    OddsAnswer,
    OddsRequest,
    write_advice,
    write_odds,
)
from schemas.pack import PackAnswer, write_pack
from schemas.play import PlayAnswer, write_replay
from schemas.rank import RankAnswer, RankRequest, write_ranking
from schemas.record import PlayRequest
from schemas.rules import Question, RulesAnswer, write_rules
from schemas.settle import SettleAnswer, SettleRequest, write_settlement
from schemas.value import ValueAnswer, ValueRequest, write_valuation
from service.engine.cards import Cards, full_packs
from service.engine.cut import cut_for_bank
from service.engine.deal.record import replay
from service.engine.house_rules import HouseRules
from service.engine.ledger import square_up
from service.engine.odds.advice import advise
from service.engine.odds.edge import odds
from service.engine.payment import compare
from service.engine.position import appraise, choices
from service.engine.ranking import rank
from service.engine.settlement import settle
from service.wording.sheet import tell_rules
from service.wording.tell_deal import tell_replay
from service.wording.tell_hands import (
    tell_choices,
    tell_cutting,
    tell_pack,
    tell_ranking,
    tell_value,
)
from service.wording.tell_money import tell_comparison, tell_ledger, tell_settlement
from service.wording.tell_odds import tell_advice, tell_odds
from service.wording.voice import Voice

Result = TypeVar("Result")

BODY_LIMIT: Final = 64 * 1024
LEDGER_BODY_LIMIT: Final = 2 * 1024 * 1024


@dataclass(frozen=True)
class Route(Generic[Result]):
    name: str
    request: Question
    decide: Callable[..., Result]
    answer: type[Answer]
    write: Callable[[Result, Voice], Json]
    tell: Callable[[Result, HouseRules, Voice], list[str]]
    methods: tuple[str, ...] = ("POST", "GET")
    body_limit: int = BODY_LIMIT
    random: bool = False
    heavy: bool = False


def shuffled_packs(rules: HouseRules) -> Cards:
    cards = full_packs(rules.packs)
    SystemRandom().shuffle(cards)
    return tuple(cards)


_POST: Final = ("POST",)
_GET: Final = ("GET",)

ROUTES: Final[tuple[Route[Any], ...]] = (
    Route(
        "settle", SettleRequest(), settle, SettleAnswer, write_settlement, tell_settlement, _POST
    ),
    Route("compare", CompareRequest(), compare, CompareAnswer, write_comparison, tell_comparison),
    Route("value", ValueRequest(), appraise, ValueAnswer, write_valuation, tell_value),
    Route("actions", ActionsRequest(), choices, ActionsAnswer, write_choices, tell_choices),
    Route("rank", RankRequest(), rank, RankAnswer, write_ranking, tell_ranking),
    Route(
        "ledger",
        LedgerRequest(),
        square_up,
        LedgerAnswer,
        write_ledger,
        tell_ledger,
        _POST,
        body_limit=LEDGER_BODY_LIMIT,
    ),
    Route("play", PlayRequest(), replay, PlayAnswer, write_replay, tell_replay, _POST),
    Route("advise", AdviseRequest(), advise, AdviseAnswer, write_advice, tell_advice, heavy=True),
    Route("odds", OddsRequest(), odds, OddsAnswer, write_odds, tell_odds, heavy=True),
    Route("rules", Question(), lambda rules: rules, RulesAnswer, write_rules, tell_rules, _GET),
    Route("pack", Question(), shuffled_packs, PackAnswer, write_pack, tell_pack, _GET, random=True),
    Route(
        "cut",
        CutRequest(),
        partial(cut_for_bank, shuffled=shuffled_packs),
        CutAnswer,
        write_cutting,
        tell_cutting,
        _POST,
        random=True,
    ),
)
