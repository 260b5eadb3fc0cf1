"""Which cards a hero may have in their card-pool (1.1.3), in any format."""

import re
from collections.abc import Iterator

from judge.cards.lists import Printing
from judge.decks.cards import has, name_key, plain_lines, values
from judge.decks.inspection import UNSORTED, Inspection
from judge.decks.own_limits import own_limit
from judge.decks.rules import UNPLAYED
from judge.games.flesh_and_blood.traits import CLASSES, TALENTS
from judge.games.flesh_and_blood.vocabulary import COLOURS
from judge.quick_classes import dataclass
from judge.script.text import listed

HERO, ARENA, DECK = "hero", "arena-cards", "deck-cards"
POOL = (ARENA, DECK, UNSORTED)
_SUPERTYPES = frozenset((*CLASSES, *TALENTS))
_TYPE = re.compile(
    r"\b(?:action|attack|block|defense|instant|mentor|resource|demi-hero|equipment|hero|macro|token|weapon"
    r"|companion|event|invocation)\b| - "
)
_SPECIALIZATION = re.compile(r"(?:legendary )?([^.:]{1,60}) specialization", re.IGNORECASE)
_ONLY_COLOUR = re.compile(rf"you may only have ({'|'.join(COLOURS)}) cards\b.*\bdeck")
_ANY_SPECIALIZATION = re.compile(r"you may have specialization cards of any hero\b.*")
_ANY_CLASS = re.compile(r"you may have cards with ([\w ]+) of any class or talent\b.*")
_ABOUT_THE_DECK = re.compile(
    r"you (?:may|can|can't|must)\b[^.]*\b(?:have|put|include)\b[^.]* in your deck\b.*"
)


def colour_of(card: Printing) -> str:
    return next((colour for colour in COLOURS if has(card, colour)), "")


def type_words(card: Printing) -> set[str]:
    stated = (trait for trait in card.traits if not trait.casefold().startswith(("back ", "tag ")))
    return set(" ".join((*stated, *values(card, "type box"))).casefold().split())


def is_arena_card(card: Printing) -> bool:
    """By a type that says so. The card list also has back faces and reminders, which have none."""
    return not type_words(card).isdisjoint(("equipment", "weapon", "demi-hero", "companion"))


def _requirements(card: Printing) -> list[set[str]]:
    """The metatypes and supertypes that it asks of a hero. A hybrid card offers a choice of two sets."""
    box = " ".join((*values(card, "hybrid"), *values(card, "type box"))).casefold()
    stated = type_words(card) & _SUPERTYPES
    leading = " ".join(_TYPE.split(side)[0] for side in box.split("//")).replace("generic", "")
    choices = [set(re.findall(r"[\w']+", choice)) for choice in leading.split("/")]
    return choices if choices[1:] else [choices[0] | stated]


def lower_lines(card: Printing) -> list[str]:
    return [line.casefold() for line in plain_lines(card)]


@dataclass(frozen=True)
class _Hero:
    card: Printing
    lines: list[str]

    @property
    def supertypes(self) -> set[str]:
        essences = " ".join(line for line in self.lines if line.startswith("essence of "))
        return {*set().union(*_requirements(self.card)), *(_SUPERTYPES & set(re.findall(r"\w+", essences)))}

    def is_called(self, moniker: str) -> bool:
        """A moniker is part of the name before any comma (2.7.3)."""
        words = self.card.name.partition(",")[0].split()
        runs = (words[start:end] for start in range(len(words)) for end in range(start + 1, len(words) + 1))
        return any(name_key("".join(run)) == name_key(moniker) for run in runs)

    def says(self, sentence: re.Pattern[str]) -> re.Match[str] | None:
        return next(filter(None, map(sentence.fullmatch, self.lines)), None)


def check_cards(deck: Inspection) -> None:
    for slots, card in deck.cards(UNPLAYED):
        kind, rule = ("macro", "1.5.2") if "macro" in type_words(card) else ("token", "1.3.2b")
        deck.fault(f"{card.name} is a {kind}, which no card-pool may hold.", rule, at=slots)
    only = deck.only(HERO)
    hero = _Hero(only, lower_lines(only)) if only else None
    for slots, card in deck.cards(ARENA, DECK):
        if slots[0].part == ARENA and not is_arena_card(card):
            message = f"{card.name} has no type that a card-pool holds. If it is a back face, list the front."
            deck.cannot_check(message, "1.3.2", at=slots)
        if "ephemeral" in lower_lines(card):
            deck.fault(f"{card.name} is ephemeral, so no card-pool may hold it.", "8.3.21a", at=slots)
        for words, rules in _objections(hero, card, slots[0].part) if hero else ():
            deck.fault(f"{card.name} {words}.", *rules, at=slots)
    understood = (_ONLY_COLOUR, _ANY_SPECIALIZATION, _ANY_CLASS)
    for slots, card in deck.cards(HERO, ARENA, DECK):
        lines = [line for line in lower_lines(card) if _ABOUT_THE_DECK.fullmatch(line)]
        if not own_limit(card) and any(
            not any(each.fullmatch(line) for each in understood) for line in lines
        ):
            deck.cannot_check(
                f"The text of {card.name} changes how the deck is built: read it.", "5.4.3", at=slots
            )


def _objections(hero: _Hero, card: Printing, part: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    found = next(filter(None, map(_SPECIALIZATION.fullmatch, plain_lines(card))), None)
    monikers = re.split(r",? or |, ", found[1]) if found else []
    is_borrowed = bool(monikers and hero.says(_ANY_SPECIALIZATION))
    if monikers and not is_borrowed and not any(map(hero.is_called, monikers)):
        yield f"is a specialization of {listed(monikers, 'or')}, not of {hero.card.name}", ("8.3.7",)
    elif not is_borrowed and not _is_of_any_class(hero, card):
        yield from _supertype_objection(hero, card)
    if "mentor" in type_words(card) and not has(hero.card, "young"):
        yield f"is a mentor, and {hero.card.name} is not young", ("8.1.10a",)
    if (only := hero.says(_ONLY_COLOUR)) and part == DECK and colour_of(card) != only[1]:
        yield f"is not {only[1]}, as {hero.card.name} requires", ("5.4.3",)


def _is_of_any_class(hero: _Hero, card: Printing) -> bool:
    """A card is "with" an effect only if it generates it, not if it speaks of "a" clash (1.8.2)."""
    allowed = hero.says(_ANY_CLASS)
    return bool(allowed and re.search(rf"(?<!\ba )(?<!\bthe )\b{allowed[1]}\b", " ".join(lower_lines(card))))


def _supertype_objection(hero: _Hero, card: Printing) -> Iterator[tuple[str, tuple[str, ...]]]:
    own = hero.supertypes
    lacking = [
        sorted(word for word in choice - own if not hero.is_called(word)) for choice in _requirements(card)
    ]
    if not all(lacking):
        return
    needs = " or ".join(" ".join(words).title() for words in lacking)
    if lacking[1:]:
        rules: tuple[str, ...] = ("1.1.3b",)
    elif "//" in card.name:
        rules = ("9.2.2a",)
    else:
        rules = ("1.1.3", *["2.6.6"] * _SUPERTYPES.isdisjoint(lacking[0]))
    yield f"needs a hero who is {needs}, which {hero.card.name} is not", rules
