"""The current values that a script asks for, and those whose changes a ruling reports."""

from judge.games.flesh_and_blood import continuous, looks, selectors, working
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.table import Card, GameObject
from judge.kernel.values import Derived, Sum
from judge.script.errors import Unsupported

_REPORTED = ("power", "defense")


def present(game: FabGame, card: Card) -> Look:
    """While a weapon or ally attacks, its name means that attack."""
    return looks.look(game, game.as_attack(card.now))


def value(game: FabGame, card: Card, name: str) -> Sum:
    found = (present(game, card) if name == "power" else looks.look(game, card.now)).value(name)
    if found is None:
        raise Unsupported(
            f"{game.name(card)} has no {name}. "
            "A number that its `card:` line leaves out is one that it lacks."
        )
    return found


def keywords(game: FabGame, card: Card) -> dict[str, int]:
    return present(game, card).keywords


def has_state(game: FabGame, held: GameObject, state: str) -> bool:
    if state == "gone":
        return held.card.zone is game.gone
    if state == "new":
        return held.card.arrived_turn == game.turn
    return selectors.is_in_state(looks.look(game, held), state)


def player_value(game: FabGame, player: str, name: str) -> int:
    hero = game.heroes[player]
    if name == "marked":
        return int("marked" in hero.states)
    return (
        (looks.look(game, hero.now).number(name) or 0) if name == "intellect" else game.assets[player][name]
    )


def derived(game: FabGame) -> dict[tuple[GameObject, str], Derived]:
    affected = [held for effect in game.effects for held in effect.objects if held.exists]
    reported = {held: None for held, _ in game.derived if held.exists}
    cards = [held.card for held in working.candidates(game)]
    cards += [held.card for held in (*affected, *reported)]
    found: dict[tuple[GameObject, str], Derived] = {}
    if not (reported or continuous.is_anything_modified(game)):
        cards = [card for card in cards if card.counters or (card.states and card.definition.keywords)]
    for card in dict.fromkeys(cards):
        if card.zone is game.gone or (card.zone.name in ("hand", "deck") and card.now not in affected):
            continue
        subject = present(game, card)
        is_reported = card.now in reported
        if not (
            is_reported
            or card.counters
            or card.states
            or continuous.could_modify(subject, n.Adjust, n.SetBase, n.Grant)
        ):
            continue
        for name in _REPORTED:
            total = subject.value(name) if name in card.definition.stats or game.effects else None
            if total and (total.rules or (card.now, name) in game.derived):
                rules = total.rules if total.is_modified or total.rules else ("6.3.5",)
                found[card.now, name] = Derived(
                    str(total.total), f"has {name} {total}", rules, not total.rules
                )
        found |= _static_keywords(game, card, subject)
    return found


def _static_keywords(game: FabGame, card: Card, subject: Look) -> dict[tuple[GameObject, str], Derived]:
    """A keyword from a layer has had its step already."""
    found = {
        (card.now, name): Derived("", f"lacks {name}", ("6.2.3a",), True)
        for held, name in game.derived
        if held is card.now and name not in _REPORTED
    }
    for grant, effect in continuous.modifiers_on(subject, n.Grant):
        name = grant.keyword.name
        if not effect.objects and name in subject.keywords:
            found[card.now, name] = Derived(
                "yes", f"has {name}, by {effect.origin}", effect.context.rules or ("6.2.3",), False
            )
    return found
