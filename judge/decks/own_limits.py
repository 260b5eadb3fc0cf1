"""Card text that sets the card's own limit on copies."""

import re

from judge.cards.lists import Printing
from judge.decks.cards import name_key, plain_lines
from judge.decks.entries import MOST_COPIES

_ALLOWANCE = re.compile(
    r"(?:you (?:may|can) (?:only )?(?:have|put|include|play|run)|(?:your|a) deck (?:may|can) (?:only )?\w+) "
    r"(?:only )?(?:any number|(?:up to )?(?P<most>\d{1,3}|one)) "
    r"(?:of )?(?:(?:cop(?:y|ies) of|cards? named) )?"
    r"(?P<what>.+?)(?: in(?:to)? (?:your|a) (?:\w+ )?deck)?",
    re.IGNORECASE,
)


def own_limit(card: Printing) -> int | None:
    for line in plain_lines(card):
        for sentence in (line, *line.split(". ")):
            found = _ALLOWANCE.fullmatch(sentence) if "deck" in sentence.casefold() else None
            if found and name_key(found["what"]) in ("this", "thiscard", "me", name_key(card.name)):
                most = found["most"] or str(MOST_COPIES)
                return int(most) if most.isdigit() else 1
    return None
