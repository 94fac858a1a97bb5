import sys

from pontoon_client import (
    ApiClient,
    ApiException,
    Configuration,
    MoneyApi,
    NamedHandInput,
    PlayedHandInput,
    PlayerInput,
    SettleRequest,
)

api = MoneyApi(ApiClient(Configuration(host=sys.argv[1])))


def settle(banker, player):
    try:
        answer = api.settle(SettleRequest(banker=banker, players=[player]))
    except ApiException as refusal:
        error = refusal.data.errors[0]
        print(refusal.data.status, error.code, error.pointer, error.facts.total)
        return
    (payment,) = answer.payments
    print(payment.payer_id, payment.payee_id, payment.amount, *[note.code for note in answer.notes])


eighteen = NamedHandInput(id="kari", cards=["10H", "8S"])
split = [PlayedHandInput(kind="pontoon"), PlayedHandInput(cards=["A", "4", "4"], buys=[5])]
settle(eighteen, PlayerInput(id="bo", stake=10, cards=["4", "5", "K"], buys=[15]))
settle(NamedHandInput(id="kari", total=20), PlayerInput(id="bo", stake=10, total=19))
settle(eighteen, PlayerInput(id="bo", stake=2.5, hands=split))
settle(eighteen, PlayerInput(id="bo", stake=131072.01, cards=["K", "9"]))
settle(eighteen, PlayerInput(id="bo", stake=10, cards=["K", "Q", "J", "10"]))
