"""Cards and amounts as people write them: read rightly, or refused."""

from contextlib import suppress
from decimal import Decimal
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from schemas.requests.cards import CardList
from service.engine.basics.cards import CARDS, RANKS, SUITS
from service.engine.basics.rulings import Refusal
from service.notation.amounts import read_amount
from service.wording.locales import LOCALES
from service.wording.tell_faults import detail_of

read = CardList("").read

ENGLISH = "ace two three four five six seven eight nine ten jack queen king"
NORWEGIAN = "ess to tre fire fem seks sju åtte ni tier knekt dame konge"
SUIT_SPELLINGS = {
    "S": ("♠", "spades", "spar"),
    "H": ("♥️", "hearts", "hjerter"),
    "D": ("♦", "diamonds", "ruter"),
    "C": ("♣", "clubs", "kløver"),
}


def notations(card):
    place = RANKS.index(card.rank)
    english, norwegian = ENGLISH.split()[place], NORWEGIAN.split()[place]
    short = [card.rank, *{"A": "1", "10": "T0"}.get(card.rank, "")]
    initials = {"A": ["E"], "J": ["Kn"], "Q": ["D"]}.get(card.rank, [])
    if not card.suit:
        return [*short, *initials, english, norwegian]
    symbol, english_suit, norwegian_suit = SUIT_SPELLINGS[card.suit]
    pairs = [*product(short, [card.suit, symbol]), *product(initials, [symbol])]
    return [
        *(rank + suit for rank, suit in pairs),
        *(suit + rank for rank, suit in pairs),
        f"{english} of {english_suit}",
        f"{card.rank} of {english_suit}",
        f"{norwegian_suit} {norwegian}",
        f"{norwegian_suit} {card.rank}",
    ]


def test_every_card_in_every_notation_reads_back_as_itself():
    for card in CARDS.values():
        for spelling, case in product(notations(card), (str.lower, str.upper, str.title)):
            assert read([case(spelling)]) == read(f" {case(spelling)}\n") == (card,), spelling
        suit = SUIT_SPELLINGS[card.suit][1] if card.suit else None
        assert read([{"rank": card.rank, "suit": suit}]) == (card,)
    assert read(list(range(1, 11))) == tuple(CARDS[rank] for rank in RANKS[:10])


@pytest.mark.slow
@given(st.data(), st.lists(st.sampled_from(list(CARDS.values())), min_size=2, max_size=5))
def test_cards_in_one_text_read_back_or_are_refused(data, hand):
    spellings = [data.draw(st.sampled_from(notations(card))) for card in hand]
    divider = data.draw(st.sampled_from([",", ", ", ";", "+", " + ", " and ", " OG "]))
    assert read(divider.join(spellings)) == tuple(hand)
    for loose in " -":
        with suppress(Refusal):
            assert read(loose.join(spellings)) == tuple(hand)


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from(RANKS), st.sampled_from(SUITS)), min_size=1, max_size=5))
def test_suited_cards_run_together(hand):
    assume(len(hand) == 1 or any(suit != "D" for _, suit in hand))  # or each D may be a queen
    assert read("".join(map("".join, hand))) == tuple(CARDS[rank + suit] for rank, suit in hand)


PIECES = [*"AKQJTDEHS0129 ,-+♠♥", "10", "kn", "of", "i", "og", "spar", "hearts", "ess", "to", "🂡"]


@pytest.mark.slow
@given(
    st.text()
    | st.lists(st.sampled_from(PIECES)).map("".join)
    | st.lists(st.sampled_from(PIECES)).map(" ".join)
)
def test_any_text_gives_cards_or_a_clean_error(text):
    try:
        outcome = read(text)
    except Refusal as refusal:
        outcome = refusal.faults[0]
    if hasattr(outcome, "code"):
        assert outcome.code in ("unknown_card", "ambiguous_card", "second_reading")
        assert all(detail_of(outcome, locale).isprintable() for locale in LOCALES.values())
    else:
        assert read([card.code for card in outcome]) == outcome


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("AJ", "A J"),
        ("A10", "A 10"),
        ("AsKd", "AS KD"),
        ("AD", "AD"),
        ("A D", "A Q"),
        ("A♠D♥", "AS QH"),
        ("K7", "K 7"),
        ("A2345", "A 2 3 4 5"),
        ("10-8", "10 8"),
        ("Nine and ten.", "9 10"),
        ("A king", "A K"),
        ("a 9", "A 9"),
        ("ess to tre", "A 2 3"),
        ("A 5 and 3", "A 5 3"),
        ("a 2, 3", "A 2 3"),
        ("10-D", "10 Q"),
        ("spar ess hjerter konge", "AS KH"),
        ("ace spades king hearts", "AS KH"),
        ("sparess og kløversju", "AS 7C"),
        ("dame i ruter, R7", "QD 7D"),
        ("a\u030atte\u00a0ni", "8 9"),
        ("ＡＳ，１０", "AS 10"),
        ("🂡🂾", "AS KH"),
        ("ace of spades king", "AS K"),
        ("ess i spar konge", "AS K"),
        ("spar to ess", "2S A"),
        ("hjerter ni spar to ess", "9H 2S A"),
        ("5 D 4", "5 Q 4"),
        ("D D 5 D 4 D", "Q Q 5 Q 4 Q"),
    ],
)
def test_what_a_text_means(text, codes):
    assert " ".join(card.code for card in read(text)) == codes


@pytest.mark.parametrize(
    ("cards", "readings"),
    [
        ([11, 5], ("jack", "ace")),
        ("12 5", ("queen", "a total")),
        ("13H 5", ("king", "a total")),
        ("K7 H10", ("K 7", "7C")),
        (["7K", "5"], ("7 K", "7C")),
        ("ess spar konge", ("ace of spades and king,", "ace and king of spades")),
        ("to ess", ("two and ace", "ace and ace")),
        ("ni to ess", ("two and ace", "ace and ace")),
        ("king a five", ("ace and five", "or five")),
        ("A ten and nine", ("ace and ten", "or ten")),
        ("a 9 and a 7", ("ace and nine", "or nine")),
        ("10-D,5-D", ("ten, queen, five and queen", "ten of diamonds and five of diamonds")),
        ("a king and a five", ("ace and king", "or king")),
        ("A11", ("one number", "several cards")),
        ("17s", ("one number", "several cards")),
    ],
)
def test_an_ambiguous_text_is_told_both_readings(ask, cards, readings):
    (error,) = ask("/value", {"cards": cards}).json["errors"]
    assert error["code"] == "ambiguous_card"
    assert all(reading in error["detail"] for reading in readings)


@pytest.mark.parametrize(
    "cards",
    ["19", "1010", "kings", "aces", "en femmer", "AJ 5", "10²", "5.5", "DS", [0], [2.5]],
)
def test_what_is_no_card_is_not_guessed(errors, cards):
    assert [code for code, _ in errors("/value", {"cards": cards})] == ["unknown_card"]


@pytest.mark.parametrize(
    ("hand", "kind", "total"),
    [
        (19, "points", 19),
        (" 16 ", "points", 16),
        (21, "twenty_one", 21),
        ("Nineteen", "points", 19),
        ("tjueen", "twenty_one", 21),
        ("twenty-four", "bust", 24),
        ("Pontoon.", "pontoon", 21),
        ("Five-card trick", "five_card_trick", None),
        ("femkort", "five_card_trick", None),
        ({"kind": "SPRUKKET", "cards": None}, "bust", None),
    ],
)
def test_a_hand_without_its_cards(answer, hand, kind, total):
    value = answer("/compare", {"player": hand, "banker": "K 8"})["player"]
    assert (value["cards"], value["kind"], value["total"]) == ([], kind, total)


@pytest.mark.parametrize(
    "words",
    [
        "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
        " twenty-one twenty-two twenty-three twenty-four twenty-five twenty-six twenty-seven"
        " twenty-eight twenty-nine thirty",
        "elleve tolv tretten fjorten femten seksten sytten atten nitten tjue tjueen tjueto tjuetre"
        " tjuefire tjuefem tjueseks tjuesju tjueåtte tjueni tretti",
    ],
    ids=["en", "nb"],
)
def test_every_total_in_words(answer, words):
    ranking = answer("/rank", {"hands": words.split()})["ranking"]
    assert {each["index"] + 11: each["total"] for each in ranking} == {n: n for n in range(11, 31)}


@pytest.mark.parametrize(
    ("code", "words"),
    {
        "A": "ace ess ener e 1",
        "2": "two deuce to toer",
        "3": "three tre treer",
        "4": "four fire firer",
        "5": "five fem femmer",
        "6": "six seks sekser",
        "7": "seven syv sju syver sjuer",
        "8": "eight åtte åtter",
        "9": "nine ni nier",
        "10": "ten ti tier t 0",
        "J": "jack knave knekt kn",
        "Q": "queen dame dronning d",
        "K": "king konge",
        "5S": "5spades 5spade 5spar 5♠ 5♤ 5s 🂥",
        "JH": "heartsjack jackheart hjerterknekt J♥ J♡ J❤ jh 🂻",
        "QD": "diamondsqueen queendiamond ruterdame Q♦ Q♢ qd rq 🃍",
        "KC": "clubsking kingclub kløverkonge kloverkonge kloeverkonge K♣ K♧ kc 🃞",
    }.items(),
)
def test_every_word_for_a_card(code, words):
    assert {card.code for card in read(words.split())} == {code}


def test_a_suit_beside_a_rank_may_be_in_any_spelling():
    for suit, spellings in {
        "S": "♠ s spar",
        "H": "♥ h heart",
        "D": "d r ruter",
        "C": "c k",
    }.items():
        cards = read([{"rank": 7, "suit": each} for each in spellings.split()])
        assert {card.code for card in cards} == {f"7{suit}"}


def test_a_list_of_one_may_be_the_bare_card_and_a_hand_the_bare_list(answer):
    assert answer("/value", {"cards": 7})["cards"] == ["7"]
    assert answer("/value", {"cards": {"rank": "A", "suit": "h"}})["cards"] == ["AH"]
    assert answer("/compare", {"player": ["A", 9], "banker": {"total": "19.0"}})["multiplier"] == 1


def test_every_word_for_a_kind(answer):
    for kind, words in {
        "pontoon": ["pontoon"],
        "five_card_trick": [
            "five card",
            "five cards",
            "5-card trick",
            "trick",
            "femkortshånd",
            "fem kort",
        ],
        "bust": ["bust", "busted", "sprakk", "sprukket", "sprekk"],
    }.items():
        assert {each["kind"] for each in answer("/rank", {"hands": words})["ranking"]} == {kind}


@pytest.mark.parametrize(
    ("typed", "hundredths"),
    [
        ("2.50", 250),
        (" 2,5 ", 250),
        (".5", 50),
        ("10,-", 1000),
        ("1\u00a0000", 100_000),
        ("1.000,50", 100_050),
        ("1,000.50", 100_050),
        ("１２", 1200),
        ("١٢", 1200),
        (Decimal("10.000"), 1000),
        (Decimal("1e3"), 100_000),
    ],
)
def test_what_an_amount_means(typed, hundredths):
    assert read_amount(typed).amount == hundredths


@pytest.mark.parametrize(
    "typed",
    [
        *("1,000", "1.000", "1_000", "1e3", "10²", "10 15", "1,2,3", "NaN"),
        *map(Decimal, ("1e300000", "1e-300000", "1.0000000000000000000000000000000001")),
    ],
)
def test_what_is_no_amount_is_not_guessed(typed):
    with pytest.raises(Refusal) as refused:
        read_amount(typed)
    assert refused.value.faults[0].code == "invalid_amount"


def test_a_text_too_long_to_be_meant_is_refused_and_never_read_in_part(ask, answer):
    too_long = "This text has 301 characters, and the limit here is 300. Shorten it."
    for field in ("cards", "total", "stake", "twisted", "role"):
        (error,) = ask("/actions", {field: "0" * 300 + "5"}).json["errors"]
        assert (error["pointer"], error["detail"]) == (f"/{field}", too_long)
    assert answer("/value", {"cards": " A" + "," * 298 + "5 "})["cards"] == ["A", "5"]


def test_eight_packs_are_read_in_any_words_and_more_are_not_read_at_all(answer, ask):
    names = [(rank, suit[1]) for rank in ENGLISH.split() for suit in SUIT_SPELLINGS.values()]
    pack = [f"{rank} of {suit}" for rank, suit in names] * 8
    record = {"players": ["Bo"], "rules": {"packs": 8}}
    for whole in (pack, " and ".join(pack)):
        assert answer("/play", record | {"pack": whole})["phase"] == "betting"
    for more in ([*pack, "X"], " and ".join([*pack, "X"]), "A " * 9999):
        detail = ask("/play", record | {"pack": more}).json["detail"]
        assert detail.startswith("More than 416 cards are listed")


@pytest.mark.parametrize("cards", ["nineteen", "twenty", "atten", "tjue", "kings", "damer"])
def test_no_card_is_suggested_for_a_total_or_a_plural(ask, cards):
    assert "Did you mean" not in ask("/value", {"cards": cards}).json["detail"]
