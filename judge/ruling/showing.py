"""Answers `show` lines."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from judge.kernel import naming
from judge.kernel.game import unreadable
from judge.kernel.table import Card, Zone
from judge.ruling.queries import NoSuchCard, Table
from judge.script import model
from judge.script.claims import ACTIONS
from judge.script.errors import Unsupported


def show(table: Table, line: model.Show) -> str:
    try:
        match line.subject:
            case model.CardRef() as ref:
                return _card(table, table.card(ref))
            case model.ZoneRef() as zone:
                shown = table.zone(zone)
                return _zone(replace(shown, cards=table.game.cards_in(shown)))
            case model.GameValue(name) if name == ACTIONS:
                return _actions(table)
            case model.GameValue("stack") if table.game.stack:
                return (
                    f"stack = {len(table.game.stack)}, top first: "
                    f"{'; '.join(map(str, table.game.stack[::-1]))}."
                )
            case query:
                subject, value = table.look_up(query)
                return f"{subject} = {table.in_words(value)}."
    except NoSuchCard as absence:
        return f"{absence}."


def _card(table: Table, card: Card) -> str:
    game = table.game
    if card.definition.unread:
        raise unreadable(card.definition)
    facts = [aspect if value == "yes" else f"{aspect} {value}" for aspect, value in card.facts().items()][1:]
    for name in game.engine.vocabulary.boostable_values:
        with suppress(Unsupported):
            if (value := game.engine.value(game, card, name)).parts:
                facts.append(f"{name} {value}")
    keywords = game.engine.keywords(game, card)
    facts += [f"{name} {total}" if total else name for name, total in keywords.items()]
    text = f"{naming.label(game, card)} is {naming.whereabouts(card)}{': ' * bool(facts)}{', '.join(facts)}."
    reading = " ".join(game.engine.dialect.english(card.definition))
    return f"{text} Its text was read as: {reading}" if reading else text


def _zone(zone: Zone) -> str:
    if zone.kind.ordered and not zone.shuffled:
        runs: list[tuple[str, int]] = []
        for card in zone.cards:
            count = runs.pop()[1] if runs and runs[-1][0] == card.name else 0
            runs.append((card.name, count + 1))
        order = ", top first"
    else:
        runs, order = (
            sorted(Counter(card.name for card in zone.cards).items()),
            ", shuffled" * bool(zone.shuffled),
        )
    cards = "; ".join(name if count == 1 else f"{count} x {name}" for name, count in runs)
    return f"{zone.label} = {len(zone.cards)}{f'{order}: {cards}' if cards else ''}."


def _actions(table: Table) -> str:
    decision = table.decision()
    actions = table.game.open_actions(decision) if decision else []
    return f"Open now: {'; '.join(actions)}." if actions else "No action is open now."
