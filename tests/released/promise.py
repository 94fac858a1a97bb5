"""What a program may rely on in an answer, as docs/api.md#compatibility says."""

SENTENCES = {"text", "detail", "title", "assumes", "version"}
HEADERS = ("Content-Type", "Content-Language", "Cache-Control", "Access-Control-Allow-Origin")

# Lists that may gain entries, and what names an entry.
GROWING = {
    "settings": "{0[name]}",
    "sections": "{0[id]}",
    "choices": "{0[value]}",
    "values": "",
    "errors": "{0[code]} at {0[pointer]}",
}


def send(client, asked):
    """A body that is not JSON is recorded as Latin-1."""
    body = {"data": asked["bytes"].encode("latin-1")} if "bytes" in asked else {}
    if "json" in asked:
        body = {"json": asked["json"]}
    with client.open(asked["path"], method=asked["method"], **body) as response:
        answer = promised(response.json) if response.is_json else None
        if asked["path"].startswith("/pack") and response.status_code == 200:
            answer["cards"].sort()
        if asked["path"].startswith("/ledger") and "payments" in (answer or ()):
            answer["payments"] = len(answer["payments"])  # any plan will do that is as short
        headers = [response.headers.get(name) for name in HEADERS]
        return {"status": response.status_code, "headers": headers, "answer": answer}


def promised(node, key=None):
    """A sentence may be reworded but must stay, and a growing list becomes an object."""
    if key in SENTENCES:
        return bool(node)
    if isinstance(node, dict):
        return {key: promised(value, key) for key, value in node.items()}
    if isinstance(node, list) and key in GROWING:
        return {_name(entry, GROWING[key]): promised(entry) for entry in node}
    if isinstance(node, list):
        return [promised(entry) for entry in node]
    # CPUs differ in the last digits of the odds.
    return round(node, 8) if isinstance(node, float) else node


def _name(entry, template):
    return template.format(entry) if isinstance(entry, dict) else str(entry)
