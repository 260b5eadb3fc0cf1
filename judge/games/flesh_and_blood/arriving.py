"""Entering the arena, and what the subtypes of 8.2 do then."""

from __future__ import annotations

from dataclasses import replace

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import assets, facts, looks, moves, picking, readings, replacing
from judge.games.flesh_and_blood.events import FLIPPED, Quantity, Travel
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import BACK
from judge.games.flesh_and_blood.vocabulary import TOKEN_RULES
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Alter, CardEvent, Event
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported
from judge.script.parser import check_card_limit

ENTRY_RULES = {
    "invocation": "8.2.13a",
    "construct": "8.2.14a",
    "affliction": "8.2.11a",
    "landmark": "8.2.9a",
    "figment": "8.2.16a",
    "ash": "8.2.12a",
    "item": "8.2.5a",
    "aura": "8.2.4a",
    "ally": "5.3.6a",
}
"""The subtypes whose cards enter the arena as they resolve."""
_PERMANENT_RULES = {
    "affliction": "8.2.11b",
    "figment": "8.2.16b",
    "ash": "8.2.12b",
    "item": "8.2.5b",
    "aura": "8.2.4b",
}


@dataclass(eq=False)
class Conceal(CardEvent):
    """A public object that becomes private is a new object (3.0.9)."""

    def prepare(self, game: Game) -> None:
        assert isinstance(game, FabGame)
        looks.remember(game, self.subject)

    def apply(self, game: Game) -> None:
        slot = self.card.slot
        self.card.become_new_object(game.tick())
        self.card.states, self.card.slot = {"face-down"}, slot


def back_face(game: FabGame, card: Card) -> CardDefinition:
    if BACK not in card.definition.stats:
        advice = "Name it among the traits, as in `back Ember Wyrm`, and give that a `card:` line."
        raise Unsupported(
            f"{card.name} turns to its back face, and the script does not say what that is. {advice}"
        )
    return game.definition(str(card.definition.stats[BACK]))


def enter(
    game: FabGame,
    card: Card,
    controller: str,
    lead: str,
    *rules: str,
    play: Play | None = None,
    flips: bool = False,
    equipped: tuple[int | None] | None = None,
    made: bool = False,
) -> Procedure[bool]:
    """`lead` lacks its full stop. `equipped` holds the equipment zone, or None for a weapon's."""
    face = back_face(game, card) if flips else card.definition
    own = game.context_for(card.now, controller)
    words = face.types | face.tags
    rules += tuple(_PERMANENT_RULES[word] for word in _PERMANENT_RULES if word in words and not made)[:1]
    if "affliction" in words and not made:
        what, opponents = f"the opponent who gets {game.name(card)}", game.opponents(controller)
        controller = yield from picking.word(game, controller, what, opponents, "8.2.11c")
        lead, rules = f"{lead} under {controller}'s control", (*rules, "8.2.11c")
    counters = {
        each.kind: facts.amount(each.count, own) for each in face.abilities if isinstance(each, n.EntersWith)
    }
    if counters := {kind: count for kind, count in counters.items() if count}:
        lead += " with " + " and ".join(
            f"{count} {kind} counter{'s' * (count > 1)}" for kind, count in counters.items()
        )
    is_cloaked = equipped is not None and any(each.name == "cloaked" for each in face.keywords)
    news = [report("enter", controller, card.now, play=play)]
    news += [report("equip", controller, card.now, play=play)] if equipped else []
    news += [report("create", card.owner, card.now, play=play)] if made else []
    news += (
        []
        if made
        else [
            report(
                "put",
                card.owner,
                card.now,
                None,
                "into arena",
                f"from {card.zone.name}",
                "face-up",
                play=play,
            )
        ]
    )
    is_the_hero = "demi-hero" in words and not game.cards_of(controller, "hero")
    events: list[Event] = [
        Travel(
            card,
            game.zone(controller, "hero" if is_the_hero else "arena"),
            states=frozenset([FLIPPED] * flips + ["face-down"] * is_cloaked),
            slot=equipped[0] if equipped else None,
            counters=counters,
            face=face if flips else None,
            text=f"{lead}{', face-down' * is_cloaked}.",
            rules=(*rules, *["8.3.36"] * is_cloaked, *["6.4.8"] * bool(counters)),
            news=tuple(news),
        )
    ]
    for other in game.in_zones("arena") if "landmark" in words else ():
        if "landmark" in other.definition.tags:
            events.append(
                moves.clear(game, other.now, f"The landmark {game.name(other)} is cleared.", "8.2.9b")
            )
    if is_the_hero:
        events.append(_become_hero(game, card, controller, face))
    if events[0] not in (yield from game.do(*events)):
        return False
    if "demi-hero" in words and not is_the_hero:
        text = f"{controller} already has a hero, so the demi-hero {game.name(card)} is cleared."
        yield from game.do(moves.clear(game, card.now, text, "8.1.11b"))
    elif counters.get("steam") and "crank" in looks.look(game, card.now).keywords:
        yield from _crank(game.context_for(card.now, controller))
    return True


def _become_hero(game: FabGame, card: Card, player: str, face: CardDefinition) -> Alter:
    def change() -> None:
        game.heroes[player] = card
        if isinstance(life := face.stats.get("life"), int):
            game.assets[player]["life"] = life

    return Alter(
        change, text=f"{player} has no hero, so {face.name} becomes {player}'s hero.", rules=("8.1.11b",)
    )


def _crank(play: Play) -> Procedure[None]:
    game, player, card = play.game, play.controller, play.source.card
    if not (yield from picking.may(play, f"whether to crank {play.source_name}", "8.3.29", word="crank")):
        game.note(f"{player} does not crank {play.source_name}.", "8.3.29")
        return
    text, news = (
        f"{player} cranks {play.source_name}, removing a steam counter.",
        (report("crank", player, card.now),),
    )
    yield from game.do(
        AddCounters(card, {"steam": -1}, text=text, rules=("8.3.29a",), news=news, readings=(readings.CRANK,))
    )
    yield from assets.gain(game, player, "action points", 1, "By crank, ", "8.3.29")


def as_token(definition: CardDefinition) -> CardDefinition:
    return (
        definition if "token" in definition.types else replace(definition, types=definition.types | {"token"})
    )


def how_many(definition: CardDefinition, count: int, play: Play) -> Procedure[int]:
    """How many are created, once replacement effects have had their say."""
    if count <= 0:
        return 0
    game, specimen = play.game, Card(definition, play.actor, 0, play.game.gone)
    news = (report("create", play.actor, specimen.now, play=play),)
    count = yield from replacing.settled_amount(
        game, Quantity(amount=count, text="", rules=("8.5.2",), news=news)
    )
    check_card_limit(len(game.cards) + count)
    return count


def create_tokens(
    name: str, count: int, play: Play, *rules: str, controller: str = ""
) -> Procedure[list[GameObject]]:
    """The actor creates and owns them, whoever controls them."""
    game, player, controller = play.game, play.actor, controller or play.actor
    definition = as_token(game.definition(name))
    made: list[GameObject] = []
    for _ in range((yield from how_many(definition, count, play))):
        card = game.create(definition, player)
        cited = (
            *(rules or ("8.5.2c" if controller != play.controller else "8.5.2b",)),
            TOKEN_RULES.get(definition.name, "8.5.2a"),
        )
        with replacing.already_settled(game, "create"):
            lead = f"{player} creates {definition.name}" + f" under {controller}'s control" * (
                controller != player
            )
            yield from enter(game, card, controller, lead, *cited, play=play, made=True)
        made.append(card.now)
    return made
