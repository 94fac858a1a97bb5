"""The parts of an answer that tests most often compare, as plain tuples."""


def payments(answer):
    return [(each["payer"], each["payee"], each["amount"]) for each in answer["payments"]]


def nets(ledger):
    return [(each["name"], each["net"]) for each in ledger["balances"]]


def notes(answer):
    return [(each["code"], each["pointer"]) for each in answer["notes"]]


def doubts(answer):
    return [(each["code"], each["pointer"]) for each in answer["notes"] if each["doubt"]]
