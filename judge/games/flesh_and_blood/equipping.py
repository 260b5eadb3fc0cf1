"""Which zone a card can be equipped to (8.5.41, 8.2.1, 8.2.2, 8.2.10, 8.2.15)."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import arriving, looks, picking, readings, selectors
from judge.games.flesh_and_blood.state import ON_THE_CHAIN, FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card


class Slot(IntEnum):
    HEAD, CHEST, ARMS, LEGS = range(1, 5)

    def __str__(self) -> str:
        return self.name.lower()


HAND_RULES = {"2h": "8.2.2b", "quiver": "8.2.15a", "off-hand": "8.2.10a", "1h": "8.2.1b"}
_ONE_ONLY = {"off-hand": "8.2.10b", "quiver": "8.2.15b"}


def is_modular(definition: CardDefinition) -> bool:
    return any(each.name == "modular" for each in definition.keywords)


def slots_for(definition: CardDefinition) -> list[Slot]:
    return [slot for slot in Slot if is_modular(definition) or str(slot) in definition.tags]


def grip(definition: CardDefinition) -> str:
    """The subtype by which it goes to a weapon zone, if it has one."""
    return next((word for word in HAND_RULES if word in definition.tags), "")


def free_slots(game: FabGame, card: Card, player: str, leaving: Sequence[Card] = ()) -> list[Slot]:
    taken = {each.slot for each in game.cards_of(player, "arena") if each not in leaving}
    return [slot for slot in slots_for(card.definition) if slot not in taken]


def objection(game: FabGame, card: Card, player: str, leaving: Sequence[Card] = ()) -> Refusal | None:
    """`leaving` are the cards that make room for it."""
    name, definition = game.name(card), card.definition
    others = [each for each in game.cards_of(player, "arena") if each is not card and each not in leaving]
    if is_modular(definition) and card.owner != player:
        return Refusal(f"{name} is modular, so it fits only its owner's zones.", "8.3.30b")
    if slots_for(definition):
        if not free_slots(game, card, player, leaving):
            in_the_way = [each for each in others if each.slot in slots_for(definition)]
            taken = (readings.ON_THE_CHAIN,) * any(each.states & ON_THE_CHAIN for each in in_the_way)
            return Refusal(f"{player} has no empty zone for {name}.", "8.5.41c", readings=taken)
    elif not (word := grip(definition)):
        return Refusal(f"{name} has no subtype by which it could be equipped.", "8.5.41b")
    elif refusal := _weapon_zone_objection(name, word, definition, others, player):
        return refusal
    for pairs in (each for each in definition.keywords if isinstance(each, n.Pairs)):
        play = game.context_for(card.now, player)
        if not any(selectors.fits(looks.look(game, each.now), pairs.kind, play) for each in others):
            return Refusal(f"{name} pairs with something that {player} does not have equipped.", "8.3.26a")
    return None


def _weapon_zone_objection(
    name: str, word: str, definition: CardDefinition, others: list[Card], player: str
) -> Refusal | None:
    held = [each for each in others if grip(each.definition)]
    if word in _ONE_ONLY and any(grip(each.definition) == word for each in held):
        return Refusal(f"{player} already has one {word} equipped.", _ONE_ONLY[word])
    all_tags = [definition.tags, *(each.definition.tags for each in held)]
    shares = any({"2h", "bow"} <= tags for tags in all_tags) and any("quiver" in tags for tags in all_tags)
    if sum(1 + ("2h" in tags) for tags in all_tags) - shares > 2:
        needs = "two empty weapon zones" if word == "2h" else "an empty weapon zone"
        taken = (readings.ON_THE_CHAIN,) * any(each.states & ON_THE_CHAIN for each in held)
        return Refusal(
            f"{name} needs {needs}, which {player} does not have.", HAND_RULES[word], readings=taken
        )
    return None


def choose_slot(card: Card, player: str, play: Play) -> Procedure[Slot | None]:
    free = {str(slot): slot for slot in free_slots(play.game, card, player)}
    if not free:
        return None
    what = f"the zone for {play.game.name(card)}"
    return free[(yield from picking.word(play.game, player, what, list(free), "8.5.41a"))]


def rules_for(card: Card, beside: Sequence[Card] = ()) -> tuple[str, ...]:
    if is_modular(card.definition):
        return ("8.3.30a", "8.3.30c")
    word = grip(card.definition)
    if word == "quiver":
        return ("8.2.15a", *["8.2.2c"] * any("bow" in each.definition.tags for each in beside))
    return ("8.5.41a", *filter(None, [HAND_RULES.get(word), {"2h": "8.2.2a", "1h": "8.2.1a"}.get(word)]))


def equip(card: Card, play: Play, made: bool = False) -> Procedure[bool]:
    game, player, name = play.game, play.actor, play.game.name(card)
    if card.zone is game.zone(player, "arena") and not is_modular(card.definition):
        game.note(f"{name} is equipped already.", "8.5.36b", bookkeeping=True)
        return True
    if refusal := objection(game, card, player):
        game.note(
            f"{name} is not equipped. {refusal.reason}",
            *refusal.rules,
            "8.5.41d" if made else "8.5.41e",
            readings=refusal.readings,
        )
        return False
    slot = yield from choose_slot(card, player, play)
    lead = f"{player} {'creates and ' * made}equips {name} to {f'the {slot}' if slot else 'a weapon'} zone"
    rules = ("8.5.41d",) if made else rules_for(card, game.cards_of(player, "arena"))
    return (
        yield from arriving.enter(game, card, player, lead, *rules, play=play, equipped=(slot,), made=made)
    )
