"""All that is known of one card: its printings, how each was read, and its keywords' rules and rulings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from judge.cards.definition import CardDefinition, Unread
from judge.cards.lists import Printing
from judge.cli.card_support import support_of
from judge.cli.game_cards import GameCards
from judge.cli.ruling_nodes import shipped_nodes
from judge.script.errors import ScriptError, shorten
from judge.script.text import tidy
from rules_src.citations import CitedRule, rule_texts, with_sub_rules
from rules_src.errors import InputError
from rules_src.model import RulingNode
from rules_src.names import close_names


@dataclass(frozen=True)
class Version:
    """Printings that are alike, or a built-in card, which has none."""

    printings: int
    traits: tuple[str, ...]
    text: tuple[str, ...]
    read_as: tuple[str, ...] = ()
    unread: tuple[Unread, ...] = ()


@dataclass(frozen=True)
class KeywordRules:
    keyword: str
    rule: str
    rules: list[CitedRule]
    """That rule and those beneath it."""


@dataclass(frozen=True)
class CardReport:
    game: str
    name: str
    built_in: bool
    support: str
    problem: str | None
    versions: list[Version]
    keywords: list[KeywordRules]
    rulings: list[RulingNode]


def report_on(cards: GameCards, typed: str) -> CardReport:
    """InputError, with the nearest names, if there is no such card."""
    listed = cards.catalog.find(typed)
    own = cards.built_in(listed or typed)
    if listed is not None:
        name, found = listed, _printed_versions(cards, listed)
    elif own is not None:
        name, found = own.name, [(Version(0, _traits(own), ()), own)]
    else:
        raise _no_such_card(cards, typed)
    support = support_of(cards, name)
    keywords = _keywords(cards, (card for _, card in found if card))
    return CardReport(
        cards.profile.id,
        name,
        own is not None,
        support.support,
        support.problem,
        [_as_read(cards, version, card) for version, card in found],
        keywords,
        _rulings(shipped_nodes(cards.profile), keywords) if keywords else [],
    )


def _printed_versions(cards: GameCards, name: str) -> list[tuple[Version, CardDefinition | None]]:
    printed = cards.catalog.printed(name)
    alike = Counter((printing.traits, printing.text) for printing in printed)
    # The other cards stay, because their tags are words of the card language.
    others = [printing for printing in cards.printings if printing not in printed]
    found: list[tuple[Version, CardDefinition | None]] = []
    for (traits, text), count in alike.items():
        alone = (
            cards if len(alike) == 1 else replace(cards, printings=[Printing(name, traits, text), *others])
        )
        try:
            card = cards.built_in(name) or alone.catalog.versions(name)[0]
        except ScriptError:
            card = None  # The report's `problem` says what is wrong with its traits.
        found.append((Version(count, traits, text), card))
    return found


def _as_read(cards: GameCards, version: Version, card: CardDefinition | None) -> Version:
    if card is None:
        return version
    return replace(version, read_as=tuple(cards.engine.dialect.english(card)), unread=card.unread)


def _traits(card: CardDefinition) -> tuple[str, ...]:
    stats = (f"{name} {value}" for name, value in card.stats.items())
    return (*sorted(card.types), *stats, *(f"tag {tag.title()}" for tag in sorted(card.tags)))


def _keywords(cards: GameCards, definitions: Iterable[CardDefinition]) -> list[KeywordRules]:
    ids = {keyword: id for card in definitions for keyword, id in cards.engine.keyword_rules(card).items()}
    texts = rule_texts(cards.profile.id) if ids else {}
    return [KeywordRules(keyword, id, with_sub_rules(texts, id)) for keyword, id in ids.items()]


def _rulings(rulings: Sequence[RulingNode], keywords: Sequence[KeywordRules]) -> list[RulingNode]:
    """First those that touch the most of the keywords, then those that are most about them."""
    sections = [{each.rule, *(rule.id for rule in each.rules)} for each in keywords]

    def relevance(ruling: RulingNode) -> tuple[int, int, float]:
        cited = [len(section.intersection(ruling.rules)) for section in sections]
        named = sum(each.keyword.casefold() in ruling.question.casefold() for each in keywords)
        return sum(map(bool, cited)), named, sum(cited) / max(len(ruling.rules), 1)

    return sorted((ruling for ruling in rulings if relevance(ruling)[0]), key=relevance, reverse=True)


def _no_such_card(cards: GameCards, typed: str) -> InputError:
    names = {name: name for name in (*cards.catalog.names, *cards.engine.built_in)}
    spellings = cards.catalog.aliases | names
    close = list(dict.fromkeys(spellings[spelling] for spelling in close_names(tidy(typed), spellings)))
    advice = [f"Did you mean {' or '.join(f'`{name}`' for name in close[:4])}?"] if close else []
    if not cards.printings:
        advice.append(cards.how_to_import)
    elif not close:
        advice.append("Check the spelling, or add its set with `judge import PATH`.")
    return InputError(f"{cards.profile.name} has no card {shorten(typed)!r}.", advice=" ".join(advice))
