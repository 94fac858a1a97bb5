"""Finds the words that a Blackjack table should not hear, in English or Norwegian."""

import re

_PONTOONS_WORDS = re.compile(
    r"\b(?:pontoon|banker|bankier|twist|stick|stuck|buy|bought|kjøp)\w*", re.IGNORECASE
)
_THE_SAME_IN_BOTH_GAMES = re.compile(
    r"""(?x)
    \{[^}]*\} | \w+=\w+ | \w+_\w+                           # facts, settings and fields
    | (?:out|løyf)\ twisted | role\ (?:to|til)\ banker      # a field and a value that are typed
    | (?:Royal|Shoot)\ Pontoon
    | [Bb]uy-in | bought\ in | kjøpte?\ seg\ inn            # buying chips
    | Bought\ by | bought\ the\ bank | Kjøpt\ av | kjøpte\ banken
    """
)


def pontoons_words_in(text):
    return _PONTOONS_WORDS.findall(_THE_SAME_IN_BOTH_GAMES.sub("", text))
