"""What another player does is read by the forms for "you": `each player draws` becomes `each player › draw`.

The mark holds to the end of its sentence. A word that would change its meaning there is made unreadable.
"""

import re
from dataclasses import replace

from judge.cards.words import Word

AS = "›"
_SUBJECTS = {
    ("each", "player"): ("each", "player"),
    ("each", "opponent"): ("each", "opponent"),
    ("your", "opponent"): ("each", "opponent"),
    ("its", "controller"): ("its", "controller"),
}
_OPPONENT, _THAT_PLAYER = ("each", "opponent"), ("that", "player")
_PRONOUNS = (("they",), ("the", "opponent"), ("that", "opponent"), _THAT_PLAYER)
_VERBS = {
    **{
        f"{verb}s": verb
        for verb in (
            *("add", "destroy", "discard", "draw", "engage", "increase", "look", "put", "recover", "return"),
            *("reveal", "select", "shuffle", "summon"),
        )
    },
    "banishes": "banish",
    "buries": "bury",
    "searches": "search",
    "refreshes": "refresh",
}
_THIRD_PERSON = {verb: inflected for inflected, verb in _VERBS.items()}
_FROM_YOUR_SIDE = ("you", "your", "you've", "enemy", "opponent", "opponent's", "deal", "give")
_ZONES = ("field", "hand", "deck", "cemetery", "ex")


def in_second_person(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    last: tuple[str, ...] = ()
    is_inside = takes_plain_verbs = False
    for index, word in enumerate(words):
        following = words[min(index + 1, len(words) - 1)].key
        before = tuple(each.key for each in kept[-4:])
        if before[-3:] == ("select", "an", "opponent") or (
            before == ("select", "an", "enemy", "leader") and word.key != "or"
        ):
            last = _OPPONENT
        is_plural = before[-1:] == ("they",)
        is_verb = word.key == "may" or word.key in (_THIRD_PERSON if is_plural else _VERBS)
        is_awaited = before[-3:-2] in (("when",), ("whenever",))
        if is_verb and not (is_inside or is_awaited) and (subject := _subject(before, last)):
            size = 1 if is_plural else 2
            kept[-size:] = [Word(key, key, kept[-size].start) for key in (*subject, AS)]
            last, is_inside, takes_plain_verbs = subject, True, is_plural
        is_inside &= word.key != "."
        if is_inside:
            takes_plain_verbs |= word.key == "may"
            kept.append(replace(word, key=_inside(word.key, following, takes_plain_verbs)))
        elif word.key == "their" and following in _ZONES and last == _OPPONENT:
            kept += [Word(key, key, word.start) for key in ("an", "opponent's")]
        else:
            kept.append(replace(word, key="?") if word.key == AS else word)
    return kept


def _subject(before: tuple[str, ...], last: tuple[str, ...]) -> tuple[str, ...]:
    if before[-2:] == _THAT_PLAYER and not last:
        return _THAT_PLAYER
    if any(before[-len(pronoun) :] == pronoun for pronoun in _PRONOUNS):
        return last
    return next((meant for said, meant in _SUBJECTS.items() if before[-2:] == said), ())


def _inside(key: str, following: str, takes_plain_verbs: bool) -> str:
    if key in _FROM_YOUR_SIDE or (key in _THIRD_PERSON and not takes_plain_verbs):
        return "?"
    if key == "their" and not following.startswith("owner"):
        return "your"
    return "you" if key == "they" else _VERBS.get(key, key)


def in_third_person(text: str) -> str:
    def reworded(clause: re.Match[str]) -> str:
        head, may, tail = re.sub(r"\byour\b", "their", clause[1]).partition("you may")
        head = re.sub(r"(?<!⟦)\b\w+", lambda word: _THIRD_PERSON.get(word[0], word[0]), head)
        return re.sub(r"\byou\b", "they", head + may.removeprefix("you ") + tail)

    return re.sub(rf"{AS} ([^.]*)", reworded, text)
