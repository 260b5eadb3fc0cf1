"""Events that cannot happen (1.3.3), or that happen differently (10.10)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.shadowverse_evolve import moves, readings, values
from judge.games.shadowverse_evolve.events import ChangeNumber, Hit, Travel
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ShadowGame
from judge.games.shadowverse_evolve.text import frames, passives
from judge.kernel import selecting
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.events import AddCounters, Alter, Event, Note, Replacement, plainly
from judge.kernel.table import Card

_KINDS_OF_DAMAGE = {"attack": ("5.13.2",), "combat": ("5.13.3",), "ability": ("5.13.4",)}


def obstacle(game: ShadowGame, event: Event) -> Note | None:
    if isinstance(event, Hit):
        name, source = game.name(event.card), event.source
        if event.amount <= 0:
            text = f"{game.name(source.card)} deals no damage to {name}, as the amount is {event.amount}."
            return Note(text=text, rules=("1.3.2.2",))
        if origin := values.prohibition(game, event.card, "take damage"):
            return Note(text=f"{name} takes no damage, because of {origin}.", rules=("1.3.3",))
        deed = "take ability damage" if event.by_ability else "take combat damage"
        if (event.by_ability or event.in_combat) and (origin := values.prohibition(game, event.card, deed)):
            rule = "5.13.4" if event.by_ability else "5.13.3"
            return Note(text=f"{name} does not {deed}, because of {origin}.", rules=("1.3.3", rule))
        if source.exists and (origin := values.prohibition(game, source.card, "deal damage")):
            return Note(
                text=f"{game.name(source.card)} cannot deal damage, because of {origin}.", rules=("1.3.3",)
            )
    if isinstance(event, ChangeNumber) and event.name == "defense" and event.by > 0:
        leader = game.leaders[event.player]
        if origin := values.prohibition(game, leader, "gain defense"):
            return Note(
                text=f"{game.name(leader)} cannot gain defense, because of {origin}.", rules=("1.3.3",)
            )
    is_destruction = isinstance(event, Travel) and event.reason.startswith("destroyed")
    if (
        isinstance(event, Travel)
        and is_destruction
        and (origin := values.prohibition(game, event.card, "be destroyed"))
    ):
        return Note(
            text=f"{game.name(event.card)} cannot be destroyed, because of {origin}.", rules=("1.3.3",)
        )
    if isinstance(event, Travel) and event.reason.endswith("by ability"):
        deed = f"be {event.reason.split()[0]} by abilities"
        if origin := values.prohibition(game, event.card, deed):
            because = "its text" if origin == event.card.name else origin
            return Note(
                text=f"{game.name(event.card)} cannot {deed}, because of {because}.", rules=("1.3.3",)
            )
    return None


def replacements(game: ShadowGame, event: Event) -> Iterator[Replacement]:
    if isinstance(event, Hit):
        yield from _of_damage(game, event)
    elif isinstance(event, Travel) and event.card.in_play:
        yield from _of_leaving(game, event)


def _of_damage(game: ShadowGame, hit: Hit) -> Iterator[Replacement]:
    holders = [(hit.card, False), *([(hit.source.card, True)] * hit.source.exists)]
    found = [
        (change, effect, holder)
        for holder, is_dealt in holders
        for change, effect in values.modifiers(game, holder, passives.DamageChange)
        if change.dealt == is_dealt and _covers(change, hit)
    ]
    for change, effect, holder in found:
        instead = plainly(partial(_changed, hit, change, effect.origin, len(found) > 1))
        # A given ability's effect is made afresh each time that it is asked for.
        identity = (effect if effect.static or effect.objects else effect.timestamp, change, holder)
        yield Replacement(hit.card.controller, effect.origin, effect.context.source.card, identity, instead)
    for shield, effect in modifiers_on(game, hit.card, passives.Shield):
        instead = plainly(partial(_shielded, game, hit, effect))
        yield Replacement(
            hit.card.controller, effect.origin, effect.context.source.card, (effect, shield), instead
        )


def _shielded(game: ShadowGame, hit: Hit, effect: Continuous) -> list[Event]:
    def use_up() -> None:
        effect.objects = tuple(each for each in effect.objects if each is not hit.subject)

    text = f"{game.name(hit.card)} does not take {hit.amount} damage. That uses up {effect.origin}'s effect."
    return [Alter(use_up, text=text, rules=("10.10.1", "10.2.1.3.2"))]


def _covers(change: passives.DamageChange, hit: Hit) -> bool:
    if change.most is not None and hit.amount <= change.most:
        return False
    kinds = {"": True, "attack": hit.is_attack, "combat": hit.in_combat, "ability": hit.by_ability}
    return kinds[change.kind] and (not change.to or hit.card.is_a(change.to))


def _changed(hit: Hit, change: passives.DamageChange, origin: str, is_one_of_many: bool) -> list[Event]:
    amount = hit.amount * change.times + change.add
    amount = amount if change.most is None else min(amount, change.most)
    text = f"{origin} changes the damage from {hit.amount} to {max(amount, 0)}."
    rules = ("10.2.1.3.2", *_KINDS_OF_DAMAGE.get(change.kind, ()))
    if is_one_of_many:
        text, rules = f"{text} Each such effect applies once.", (*rules, "10.10.2.2", "10.10.2.3")
    note = Note(text=text, rules=rules, readings=(readings.DAMAGE_ORDER,) * is_one_of_many)
    return [note, replace(hit, amount=max(amount, 0))]


def _of_leaving(game: ShadowGame, move: Travel) -> Iterator[Replacement]:
    card = move.card
    if card.counters.get("stack") and "Stack" in values.keywords(game, card):
        text = f"{game.name(card)} would leave the field, so it loses a Stack counter instead."
        stay = AddCounters(card, {"stack": -1}, text=text, rules=("13.3.2.2", "10.10.1"))
        yield Replacement(card.controller, "Stack", card, (card, "Stack"), plainly(lambda: [stay]))
    applies = {
        "destroyed": move.reason.startswith("destroyed"),
        "dies": move.to.name == "cemetery",
        "leaves": True,
    }
    for source in game.in_zones(FIELD):
        context = game.context_for(source.now, source.controller)
        for ability in values.abilities(game, source, tree.Instead):
            when = ability.trigger
            assert isinstance(when, frames.When)
            if applies[when.event] and selecting.covers(when.what, card.now, context):
                instead = plainly(partial(_elsewhere, game, move, source, ability.effect))
                yield Replacement(card.controller, game.name(source), source, (source, ability), instead)


def _elsewhere(game: ShadowGame, replaced: Travel, source: Card, effect: tree.Effect) -> list[Event]:
    card, send = replaced.card, next(effect.find(tree.Send), None)
    zone = game.zone(card.owner, send.zone if send else "banished zone")
    is_destruction = replaced.reason.startswith("destroyed")
    fate = "be destroyed" if is_destruction else f"go to {replaced.to}"
    text = f"{game.name(card)} would {fate}, and because of {game.name(source)}"
    if zone.name == EX_AREA and not moves.room(zone):
        return [
            Note(text=f"{text} it would go to {zone} instead, which is full.", rules=("10.10.1", "4.8.3.2"))
        ]
    text += f" it goes to {zone} instead." + " It has not been destroyed." * is_destruction
    move = moves.travel(game, card, zone, text, "10.10.1.1")
    return [replace(move, end=send.end) if send else replace(move, reason="banished by ability")]
