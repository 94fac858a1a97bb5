"""The routes that rule: each loads a request, makes one engine call, and writes or tells it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from secrets import SystemRandom, token_hex
from typing import Final, Generic, TypeVar

from schemas.answers.actions import ActionsAnswer, write_choices
from schemas.answers.base import Answer, Json
from schemas.answers.compare import CompareAnswer, write_comparison
from schemas.answers.cut import CutAnswer, write_cut
from schemas.answers.ledger import LedgerAnswer, write_ledger
from schemas.answers.notes import AnswerWithNotes
from schemas.answers.odds import AdviseAnswer, OddsAnswer, write_advice, write_odds
from schemas.answers.pack import PackAnswer, write_pack
from schemas.answers.play import PlayAnswer, write_report
from schemas.answers.rank import RankAnswer, write_ranking
from schemas.answers.rules import RulesAnswer, write_rules
from schemas.answers.settle import SettleAnswer, write_settlement
from schemas.answers.strategy import StrategyAnswer, write_chart
from schemas.answers.value import ValueAnswer, write_value
from schemas.requests.advise import AdviseRequest
from schemas.requests.base import InputSchema
from schemas.requests.compare import CompareRequest
from schemas.requests.cut import CutRequest
from schemas.requests.ledger import LedgerRequest
from schemas.requests.odds import ChartRequest, OddsRequest
from schemas.requests.pack import ShuffleRequest
from schemas.requests.play import PlayRequest
from schemas.requests.position import ActionsRequest, ValueRequest
from schemas.requests.question import RequestSchema
from schemas.requests.rank import RankRequest
from schemas.requests.rules import RulesOnlyRequest
from schemas.requests.score_sheet import SheetInput
from schemas.requests.settle import SettleRequest
from service.engine.basics.cards import Cards, full_packs, seeded_packs
from service.engine.host.report import report
from service.engine.money.ledger import square_up
from service.engine.money.settlement import settle
from service.engine.odds.advice import advise
from service.engine.odds.chart import chart
from service.engine.odds.edge import assess_rules
from service.engine.questions.comparison import compare
from service.engine.questions.cut import cut_for_bank
from service.engine.questions.look_up import look_up
from service.engine.questions.position import choices, value_hand
from service.engine.questions.ranking import rank
from service.engine.rules.house_rules import HouseRules
from service.notation.table_text.questions import (
    read_hand_in_play,
    read_hand_to_value,
    read_matchup,
)
from service.notation.table_text.request import TableText, read_deal, read_evening
from service.notation.table_text.topic import read_topic_question
from service.web import work
from service.web.body import BODY_LIMIT, LEDGER_BODY_LIMIT
from service.web.work import Milliseconds
from service.wording.locales import Locale
from service.wording.rule_sheet import tell_rules
from service.wording.tell_chart import tell_chart
from service.wording.tell_deal import tell_report
from service.wording.tell_hands import tell_choices, tell_cut, tell_pack, tell_ranking, tell_value
from service.wording.tell_money import tell_comparison, tell_ledger, tell_settlement
from service.wording.tell_odds import tell_advice, tell_odds

Subject = TypeVar("Subject")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Route(Generic[Subject, Result]):
    """All that sets one route apart. mypy checks that its parts fit each other."""

    name: str
    methods: tuple[str, ...]  # the first has the plain name in the spec and in generated clients
    request: RequestSchema[Subject]
    decide: Callable[[Subject, HouseRules], Result]
    answer: type[Answer]
    write: Callable[[Result, Locale], Json]
    tell: Callable[[Result, HouseRules, Locale], list[str]]
    work: Callable[[Subject], Milliseconds] = lambda _: 0  # that deciding is expected to take
    table_text: Callable[..., TableText] | None = None  # reads a body that is not JSON
    beside_text: InputSchema = field(default_factory=InputSchema)  # what its address may add
    body_limit: int = BODY_LIMIT
    random: bool = False  # whether the same request may get another answer

    @cached_property
    def has_notes(self) -> bool:
        return issubclass(self.answer, AnswerWithNotes)


def _shuffled_packs(rules: HouseRules) -> Cards:
    cards = full_packs(rules.packs)
    SystemRandom().shuffle(cards)
    return tuple(cards)


def _packs(seed: str | None, rules: HouseRules) -> Cards:
    return seeded_packs(seed, rules.packs) if seed else _shuffled_packs(rules)


# It is left without a type, as `Route[Any, Any]` would stop mypy from checking each route.
ROUTES: Final = (
    Route(
        "settle",
        methods=("POST",),
        request=SettleRequest(),
        decide=settle,
        answer=SettleAnswer,
        write=write_settlement,
        tell=tell_settlement,
        table_text=read_deal,
    ),
    Route(
        "compare",
        methods=("POST", "GET"),
        request=CompareRequest(),
        decide=compare,
        answer=CompareAnswer,
        write=write_comparison,
        tell=tell_comparison,
        table_text=read_matchup,
    ),
    Route(
        "value",
        methods=("POST", "GET"),
        request=ValueRequest(),
        decide=value_hand,
        answer=ValueAnswer,
        write=write_value,
        tell=tell_value,
        table_text=read_hand_to_value,
    ),
    Route(
        "actions",
        methods=("POST", "GET"),
        request=ActionsRequest(),
        decide=choices,
        answer=ActionsAnswer,
        write=write_choices,
        tell=tell_choices,
        table_text=read_hand_in_play,
    ),
    Route(
        "rank",
        methods=("POST", "GET"),
        request=RankRequest(),
        decide=rank,
        answer=RankAnswer,
        write=write_ranking,
        tell=tell_ranking,
    ),
    Route(
        "ledger",
        methods=("POST",),
        request=LedgerRequest(),
        decide=square_up,
        answer=LedgerAnswer,
        write=write_ledger,
        tell=tell_ledger,
        work=work.to_square_up,
        table_text=read_evening,
        beside_text=SheetInput(),
        body_limit=LEDGER_BODY_LIMIT,
    ),
    Route(
        "play",
        methods=("POST",),
        request=PlayRequest(),
        decide=lambda asked, rules: report(asked, rules, token_hex),
        answer=PlayAnswer,
        write=write_report,
        tell=tell_report,
        work=work.to_report,
    ),
    Route(
        "advise",
        methods=("POST", "GET"),
        request=AdviseRequest(),
        decide=advise,
        answer=AdviseAnswer,
        write=write_advice,
        tell=tell_advice,
        work=lambda _: work.ADVICE,
        table_text=read_hand_in_play,
    ),
    Route(
        "odds",
        methods=("POST", "GET"),
        request=OddsRequest(),
        decide=assess_rules,
        answer=OddsAnswer,
        write=write_odds,
        tell=tell_odds,
        work=lambda _: work.ODDS,
    ),
    Route(
        "strategy",
        methods=("GET", "POST"),
        request=ChartRequest(),
        decide=chart,
        answer=StrategyAnswer,
        write=write_chart,
        tell=tell_chart,
        work=lambda _: work.ODDS,
    ),
    Route(
        "rules",
        methods=("GET", "POST"),
        request=RulesOnlyRequest(),
        decide=look_up,
        answer=RulesAnswer,
        write=write_rules,
        tell=tell_rules,
        table_text=read_topic_question,
    ),
    Route(
        "pack",
        methods=("GET", "POST"),
        request=ShuffleRequest(),
        decide=_packs,
        answer=PackAnswer,
        write=write_pack,
        tell=tell_pack,
        random=True,
    ),
    Route(
        "cut",
        methods=("POST",),
        request=CutRequest(),
        decide=lambda cutters, rules: cut_for_bank(cutters, rules, _shuffled_packs),
        answer=CutAnswer,
        write=write_cut,
        tell=tell_cut,
        random=True,
    ),
)
