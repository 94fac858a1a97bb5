"""The sentence that says what a hand wins or loses, and why."""

from service.engine.house_rules import Amount
from service.engine.payment import Verdict
from service.wording.voice import Voice


def verdict_sentence(
    verdict: Verdict, name: str, net: Amount | None, voice: Voice, *, mention_totals: bool = True
) -> str:
    player, banker, code, setting = verdict.player, verdict.banker, verdict.code, verdict.setting
    key = "verdicts." + code
    if code == "player_bust":
        key += ".both" if banker.kind == "bust" else ".total" if player.total else ""
    elif setting == "pontoon_tie":
        key += ".pontoons"
    sentence = voice.catalogue[key].format(
        name=name,
        player=voice.hand(player),
        banker=voice.hand(banker),
        total=player.total,
        money=_money(abs(verdict.multiplier), net, verdict.doubled, voice),
    )
    plain_cards = player.cards and banker.cards and not (player.demoted_by or banker.demoted_by)
    if code == "player_bust" or (plain_cards and setting != "pontoon_grades"):
        return sentence + "."

    asides = [demoted for demoted in (player.demoted_by, banker.demoted_by) if demoted]
    if setting == "pontoon_grades":
        asides.append(setting)
    if mention_totals and rests_on_total(verdict):
        asides.append("total")
    sentence += "."
    return voice.with_aside(sentence, *dict.fromkeys(asides)) if asides else sentence


def rests_on_total(verdict: Verdict) -> bool:
    told = verdict.player.told_by_total or verdict.banker.told_by_total
    return told and verdict.code != "player_bust"


def _money(times: int, net: Amount | None, doubled: bool, voice: Voice) -> str:
    if net is None:
        money = voice.times(times) if times > 1 else voice.catalogue["verdicts.money.stake"]
    elif times > 1 and not doubled:
        money = voice.catalogue["verdicts.money.multiple"].format(
            amount=voice.money(abs(net)), times=voice.times(times)
        )
    else:
        money = voice.money(abs(net))
    return voice.say("verdicts.money.doubled", {"money": money}) if doubled else money
