"""What Argent Saga's own selecting words mean, and why a card cannot be picked (12.2, 12.8)."""

from judge.cards import tree
from judge.games.argent_saga import nodes, readings, values
from judge.games.argent_saga.nodes import Deed
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.vocabulary import ROW
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.interpreter import quote
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject


@selecting.passes.register
def _of_element(test: nodes.OfElement, held: GameObject, context: Context) -> bool:
    if not held.card.definition.types:
        return False
    if "element" not in held.card.definition.stats:
        raise values.unknown_stat(held.card, "element")
    return held.card.definition.stats["element"] == test.element


@selecting.passes.register
def _basic(test: nodes.Basic, held: GameObject, context: Context) -> bool:
    definition = held.card.definition
    return not definition.abilities and not definition.unread


@selecting.passes.register
def _omega(test: nodes.IsOmega, held: GameObject, context: Context) -> bool:
    return held.card.is_a("omega")


@selecting.passes.register
def _adjacent(test: nodes.Adjacent, held: GameObject, context: Context) -> bool:
    here = held.seen
    anchors = [anchor.seen for anchor in _anchors(test.to, context)]
    return any(
        there.zone is here.zone and abs((there.slot or -9) - (here.slot or 9)) == 1 for there in anchors
    )


@selecting.passes.register
def _in_front(test: nodes.InFront, held: GameObject, context: Context) -> bool:
    here = held.seen
    for there in (anchor.seen for anchor in _anchors(test.of, context)):
        if here.slot is None or there.slot is None or "units" not in (here.zone.name, there.zone.name):
            continue
        if here.controller != there.controller and here.slot + there.slot == ROW + 1:
            return True
        if here.controller == there.controller and here.zone is not there.zone and here.slot == there.slot:
            return True
    return False


def _anchors(what: tree.What, context: Context) -> list[GameObject]:
    """An equipped augment stands where its unit does (4.8.4)."""
    return [held.seen.host or held for held in selecting.objects(what, context)]


@selecting.objects.register
def _equipped(what: nodes.Equipped, context: Context) -> list[GameObject]:
    host = context.source.seen.host
    return [host] if host else []


def has_state(game: ArgentGame, held: GameObject, state: str) -> bool:
    seen = held.seen
    match state:
        case "gone":
            return seen.zone is game.gone
        case "new":
            return game.is_new(held.card)
        case "token":
            return held.card.is_a("token")
        case "active":
            return seen.zone.kind.in_play and not {"exhausted", "destroyed"} & seen.states
        case "face-up":
            return "face-down" not in seen.states and seen.zone.name not in (
                "hand",
                "deck",
                "shard deck",
                "gone",
            )
    return state in seen.states


def is_selectable(held: GameObject, kind: tree.Kind) -> bool:
    if zone := selecting.zone_named(kind):
        return held.seen.zone.name == zone
    return held.seen.zone.kind.in_play and "destroyed" not in held.seen.states


def search_rules(kind: tree.Kind) -> tuple[str, ...]:
    is_limited = kind.type != "card" or len(kind.filters) > 1
    return ("12.3.3",) if is_limited and selecting.zone_named(kind) in ("hand", "deck") else ()


def selection_objection(
    game: ArgentGame, what: tree.Selected, card: Card, context: Context
) -> Refusal | None:
    is_target = isinstance(what, tree.Target) and not context.cannot_target
    rules = ("12.8.2.1",) if is_target else ("9.3.1",)
    name, kind = game.name(card), what.kind
    if "destroyed" in card.states:
        return Refusal(f"{name} is destroyed, and effects leave destroyed towers alone.", "2.4.3.1", *rules)
    if not selecting.is_within_reach(card.now, kind, context):
        place = "where this effect looks" if selecting.zone_named(kind) else "on the field"
        beneath = ("2.6.4.3",) if card.zone.name == "underneath" else ()
        return Refusal(f"{name} is {whereabouts(card)}, not {place}.", *rules, *beneath)
    if not selecting.is_of_type(card, kind, context):
        return Refusal(f"{name} is not {'an' if kind.type == 'augment' else 'a'} {kind.type}.", *rules)
    if failed := selecting.failed_filter(card.now, kind, context):
        return _misfit(game, failed, what, card, context).citing(*rules)
    if is_target:
        is_spell = context.source.card.is_a("spell")
        narrow = Deed.BE_TARGETED_BY_SPELLS if is_spell else Deed.BE_TARGETED_BY_ABILITIES
        if effect := values.prohibition(game, card, Deed.BE_TARGETED, narrow):
            equips = any(
                isinstance(each, nodes.Equip) and each.target is what
                for each in context.source.card.definition.abilities
            )
            by = "its own text" if effect.context.source.card is card else effect.origin
            reason = (
                f"{name} cannot be targeted by {'a spell' if is_spell else 'an ability'}, because of {by}."
            )
            return Refusal(reason, *rules, "1.1.2", *(("10.4.3.1",) if equips else ()))
    return None


def _misfit(
    game: ArgentGame, failed: tree.Filter, what: tree.Selected, card: Card, context: Context
) -> Refusal:
    name = game.name(card)
    reason = f'{name} does not fit "{quote(context, "what", what)}"'
    match failed:
        case tree.Compared(stat):
            actual = values.value(game, card, stat)
            return Refusal(f"{reason}: its {'printed ' * (stat == 'cost')}{stat} is {actual}.", *actual.rules)
        case tree.InState("face-up") if card.is_a("tower"):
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
    return Refusal(f"{reason}.")
