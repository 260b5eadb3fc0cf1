"""Why a card cannot be targeted or chosen (12.8)."""

from collections.abc import Iterator
from contextlib import contextmanager

from judge.cards import tree
from judge.games.argent_saga import readings, values
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.selectors import DESTROYED, phrase_rules
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.interpreter import quote
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject


def selection_objection(
    game: ArgentGame, what: tree.Selected, card: Card, context: Context
) -> Refusal | None:
    is_target = isinstance(what, tree.Target) and not context.cannot_target
    rules = ("12.8.2.1", "12.8.2.2") if is_target else ("9.3.1",)
    name, kind = game.name(card), what.kind
    if "destroyed" in card.states and DESTROYED not in kind.filters:
        return Refusal(f"{name} is destroyed, and effects leave destroyed towers alone.", "2.4.3.1", *rules)
    if not selecting.is_within_reach(card.now, kind, context):
        place = "where this effect looks" if selecting.zone_named(kind) else "on the field"
        beneath = ("2.6.4.3",) if card.zone.name == "underneath" else ()
        return Refusal(f"{name} is {whereabouts(card)}, not {place}.", *rules, *beneath)
    if not selecting.is_of_type(card, kind, context):
        return Refusal(f"{name} is not {'an' if kind.type == 'augment' else 'a'} {kind.type}.", *rules)
    earlier = _earlier_targets(what, context) if is_target else []
    with _it_being(earlier, context):
        if failed := selecting.failed_filter(card.now, kind, context):
            return _misfit(game, failed, what, card, context).citing(*rules)
    if nodes.Another() in kind.filters and card.now in (earlier or [context.source]):
        return Refusal(f"{context.source_name} asks for another card than {name}.", *rules)
    if is_target and (effect := shield(game, card, context)):
        abilities = context.source.card.definition.abilities
        equips = any(isinstance(each, nodes.Equip) and each.target is what for each in abilities)
        by = "its own text" if effect.context.source.card is card and effect.static else effect.origin
        reason = (
            f"{name} cannot be targeted by {'this spell' if _is_spell(context) else 'this ability'}, "
            f"because of {by}."
        )
        return Refusal(reason, *rules, "1.1.2", *(("10.4.3.1",) if equips else ()))
    return None


def _earlier_targets(what: tree.Selected, context: Context) -> list[GameObject]:
    earlier: list[GameObject] = []
    for phrase, group in context.targets.items():
        if phrase == id(what):
            break
        earlier = group or earlier
    return earlier


@contextmanager
def _it_being(earlier: list[GameObject], context: Context) -> Iterator[None]:
    """In "target unit and target unit adjacent to it", "it" is the first target."""
    before = context.it
    context.it = earlier or before
    try:
        yield
    finally:
        context.it = before


def _is_spell(context: Context) -> bool:
    """A spell's ability that works from a hand or the discard zone is an ability."""
    return context.source.card.is_a("spell") and memory_of(context).is_play


def shield(game: ArgentGame, card: Card, context: Context) -> Continuous | None:
    """An effect that keeps this spell or ability from targeting the card."""
    is_spell = _is_spell(context)
    kinds = {"spells or abilities", "spells" if is_spell else "abilities"}
    if context.source.card.is_a("unit"):
        kinds.add("unit abilities")
    for ban, effect in modifiers_on(game, card, nodes.Untargetable) if card.in_play else ():
        if ban.by not in kinds or (ban.only_opposing and effect.context.controller == context.controller):
            continue
        if all(selecting.passes(test, context.source, effect.context) for test in ban.sources):
            return effect
    return None


def _misfit(
    game: ArgentGame, failed: tree.Filter, what: tree.Selected, card: Card, context: Context
) -> Refusal:
    reason = f'{game.name(card)} does not fit "{quote(context, "what", what)}"'
    is_hidden_tower = card.is_a("tower") and "face-down" in card.states
    match failed:
        case tree.Compared(stat) | nodes.Beyond(stat):
            actual = values.value(game, card, stat)
            return Refusal(f"{reason}: its {'printed ' * (stat == 'cost')}{stat} is {actual}.", *actual.rules)
        case _ if is_hidden_tower and tree.InState("face-up") in failed.find(tree.InState):
            towers = f"{card.controller} towers"
            example = "Plain Tower (face-up); 4 x Plain Tower"
            unstated = game.unless_stated(towers, f"{card.controller}'s towers are face-down", example)
            return Refusal(f"{reason}: it is face-down.", "4.5.4", unstated=unstated)
        case tree.Not(nodes.IsOmega()):
            return Refusal(f"{reason}: it is an Omega unit.", "2.6.6")
        case nodes.Adjacent() | nodes.InFront():
            return Refusal(f"{reason}.", *values.position_rules(failed), readings=(readings.POSITIONS,))
        case nodes.Basic():
            lost = ("2.5.5.1",) if card.in_play and not values.abilities_work(game, card) else ()
            return Refusal(f"{reason}: it has printed abilities.", *lost, "2.5.5")
    return Refusal(f"{reason}.", *phrase_rules(failed))
