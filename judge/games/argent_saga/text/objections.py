"""Text that reads well, but that the engine would run wrongly or that no rule gives a meaning."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga.cards import lacks_cost
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.nodes import FIELD, Deed
from judge.games.argent_saga.text.references import equips, unclear_references
from judge.games.argent_saga.text.shapes import IT, THIS, object_of, types_of, zones_of

_NOT_SUBTYPES = {"allied", "enemy", "friendly", "opposing", "tapped", "permanent", "ally", "copy"}
_TOKEN = CardDefinition("a token", frozenset(("unit", "token")))


def objections(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for check in (unclear_references, _numbers, _placing, _statics, _watching, _phrases, _deeds):
        yield from check(ability, card)
    for token in ability.find(nodes.Token):
        for each in token.text:
            yield from objections(each.ability, _TOKEN)
    for lasting in ability.find(nodes.Lasting):
        yield from objections(lasting.rule.ability, card)


def _numbers(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    own = {id(x) for where in ability.find(nodes.Where) for x in where.effect.find(tree.X)}
    if any(id(x) not in own for x in ability.find(tree.X)) and not _defines_x(ability, card):
        yield "nothing says what X is"
    own_costs = (
        ability.costs
        if isinstance(ability, tree.Activated | tree.Triggered)
        else [each for each in card.abilities if isinstance(each, tree.AdditionalCost)]
    )
    if any(text.x for text in ability.find(tree.Text)) and any(cost.has(tree.X) for cost in own_costs):
        yield "both a cost and the text say what X is"
    paid = {id(cost.deed) for cost in ability.find(nodes.Paying)}
    for taken in ability.find(nodes.TakeCounters):
        if isinstance(taken.count, nodes.AnyNumber) and id(taken) not in paid:
            yield "the engine removes any number of counters only as a cost"
    if any(not isinstance(each.count, int) for each in ability.find(nodes.EntersWith)):
        yield "the engine needs a fixed number here"
    if sum(text.x is not None and text.has(tree.Target) for text in ability.find(tree.Text)) > 1:
        yield "the engine knows only one X as it picks targets"


def _defines_x(ability: tree.Ability, card: CardDefinition) -> bool:
    if any(text.x for text in ability.find(tree.Text)):
        return True
    costs = (cost for each in card.abilities if isinstance(each, tree.AdditionalCost) for cost in each.costs)
    has_extra_x = any(cost.has(tree.X) for cost in costs)
    if isinstance(ability, tree.Activated | tree.Triggered):
        return any(cost.has(tree.X) for cost in ability.costs) or (
            has_extra_x and ability.has(nodes.PaidExtra)
        )
    is_played = isinstance(ability, tree.Instruction | tree.AdditionalCost | nodes.Equip)
    # A listed card has no cost, and only a cost of X could give its X a value.
    return is_played and (card.stats.get("cost") == "X" or has_extra_x or lacks_cost(card))


def _placing(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for part, needed in (
        (nodes.Equip, "augment"),
        (nodes.Omega, "omega"),
        (nodes.ProduceShardlight, "shard"),
    ):
        if isinstance(ability, part) and needed not in card.types:
            yield f"only a card of type `{needed}{' unit' * (needed == 'omega')}` has this ability"
    if isinstance(ability, nodes.Equip) and not _is_one_unit_in_play(ability.target):
        yield "the rules equip only to one unit on the field"
    if "omega" not in card.types and (
        ability.has(nodes.Under) or any(each.zone == "underneath" for each in ability.find(tree.Send))
    ):
        yield "no rule covers cards under anything but an Omega unit"
    if "spell" in card.types and isinstance(ability, tree.Activated | tree.Triggered):
        says_where = any(this.zone for this in ability.find(tree.This)) or ability.has(nodes.Located)
        if not (
            says_where
            or (isinstance(ability, tree.Triggered) and ability.zone)
            or _is_set_up(ability, card)
            or _watches_itself(ability)
        ):
            yield "a spell is never on the field, where this ability would work"
    if isinstance(ability, tree.AdditionalCost):
        if ability.effect and "spell" not in card.types:
            yield "no rule says when this happens for a card that is not a spell"
        if any(
            isinstance(cost, nodes.Exhaust | nodes.Soulburst) or cost.has(tree.This) for cost in ability.costs
        ):
            yield "a card in a hand cannot pay this cost"
    positions = (*ability.find(nodes.Adjacent), *ability.find(nodes.InFront))
    if any(each.has(tree.This) for each in positions) and not (
        equips(card) or card.types & {"unit", "tower"}
    ):
        yield "this card stands in no unit or tower zone, so nothing is next to it or in front of it"
    if isinstance(ability, nodes.AtGameStart | nodes.InsteadOfDrawing | tree.Instead) and ability.has(
        tree.Target
    ):
        yield "this does not use the queue, so it has no moment at which to target"


def _is_set_up(ability: tree.Ability, card: CardDefinition) -> bool:
    return any(ability in shapes.quoted_abilities(each) for each in card.abilities)


def _watches_itself(ability: tree.Ability) -> bool:
    return any(each.what == THIS and each.event in shapes.LEAVING for each in ability.find(nodes.Happens))


def _is_one_unit_in_play(target: tree.Target) -> bool:
    return target.kind.type == "unit" and target.count == 1 and not target.up_to and not zones_of(target.kind)


def _statics(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if isinstance(ability, tree.Static | nodes.EntersExhausted):
        what = ability.what
        if isinstance(what, tree.Selected):
            yield "an ability with no cost or trigger has no moment at which to pick a card"
        is_off_field = isinstance(what, tree.Each) and zones_of(what.kind)
        if is_off_field or any(this.zone for this in what.find(tree.This)) or ability.has(nodes.Located):
            yield "the engine applies static abilities only to cards on the field"
        if what not in (THIS, IT, nodes.Equipped()) and ability.has(tree.It):
            yield 'nothing says which card "it" is'
    changes: list[tree.Modify | tree.Static] = [*ability.find(tree.Modify), *ability.find(tree.Static)]
    for change in changes:
        what = change.what
        types = (
            card.types
            if what == THIS
            else types_of(what.kind)
            if isinstance(what, tree.Each | tree.Selected)
            else ()
        )
        if "tower" in types and any(adjust.value == "power" for adjust in change.find(tree.Adjust)):
            yield "a tower has no power; write `gets +N defense`"
        if tree.Cannot(Deed.TAKE_NEXT_DAMAGE) in change.modifiers and (
            isinstance(change, tree.Static) or isinstance(what, tree.Each) or change.modifiers[1:]
        ):
            yield "the engine prevents the next damage only to single cards"


def _watching(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if isinstance(ability, nodes.Provided) and ability.has(nodes.Located):
        yield "the engine applies static abilities only to cards on the field"
    if not isinstance(ability, tree.Triggered | tree.Instead):
        return
    watched = [
        each.what for each in ability.trigger.find(nodes.Happens) if isinstance(each.what, tree.Chosen)
    ]
    if any(chosen.count != 1 or chosen.up_to for chosen in watched):
        yield "the engine watches one card at a time"
    if any(each.event == "drawn" and each.what == THIS for each in ability.trigger.find(nodes.Happens)):
        yield "the engine does not watch for a card's own drawing"
    if any(zones_of(chosen.kind) for chosen in watched):
        yield "the engine watches only cards on the field"
    if isinstance(ability, tree.Instead) and not _can_replace(ability):
        yield "the engine can replace this only by moving the same card to a hand, a deck or the expel zone"


def _can_replace(ability: tree.Instead) -> bool:
    assert isinstance(ability.trigger, nodes.Happens)
    return shapes.is_plain_move(ability) or ability.trigger.event == "destroyed"


def _phrases(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for tagged in ability.find(tree.Tagged):
        if tagged.tag.casefold() in _NOT_SUBTYPES:
            yield f'"{tagged.tag}" is not a subtype, and the engine has no other meaning for it'
    if any(called.words.casefold() == "gear" for called in ability.find(nodes.Called)):
        yield 'quotes make "Gear" part of a name (3.1.2), but on every other card it is a subtype'
    for target in ability.find(tree.Target):
        if {"hand", "deck"}.intersection(zones_of(target.kind)):
            yield "a card in a hidden zone cannot be a target"
    counted = [each.kind for each in ability.find(nodes.Tally)]
    grouped = [each.kind for each in ability.find(tree.Selected)] + counted
    for kind in ability.find(tree.Kind):
        limits = [each for each in kind.filters if isinstance(each, nodes.GroupLimit)]
        if limits and (kind not in grouped or (kind in counted and limits != [nodes.DifferentNames()])):
            yield "the engine compares cards with each other only as they are picked or counted"
        if len({each for each in kind.filters if isinstance(each, tree.InZone)}) > 1:
            yield "it names two places for one card"
        if kind.type == "spell" and not zones_of(kind) and any(kind is each for each in grouped):
            yield "the engine finds spells only in a hand, a deck, or a discard or expel zone"
    if any(each.has(tree.InZone) for each in ability.find(tree.Not)):
        yield "the engine cannot look everywhere but in one zone"
    paid = [each for cost in ability.find(tree.Cost) for each in cost.find(tree.Chosen)]
    if any(
        each.has(nodes.GroupLimit) and not each.up_to and each not in paid
        for each in ability.find(tree.Chosen)
    ):
        yield "the engine cannot tell how many of these cards must be picked"
    for controls in ability.find(tree.Controls):
        if zones_of(controls.kind):
            yield "a player controls only cards on the field"


def _deeds(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for rather in ability.find(nodes.Rather):
        what = object_of(rather.usual)
        if rather.other and rather.other.has(tree.Target):
            yield "no rule says which of these targets are picked as the card is played"
        if (
            rather.number
            and isinstance(what, tree.Target)
            and (shapes.number_of(rather.usual) or [None])[0] is what
        ):
            yield "no rule says how many targets are picked as the card is played"
        if isinstance(what, tree.Chosen) and (
            rather.condition.has(tree.It) or (rather.other and rather.other.has(tree.It))
        ):
            yield '"it" has not been picked when the condition is tested'
        if (
            isinstance(rather.other, tree.Modify)
            and getattr(rather.usual, "duration", None) != rather.other.duration
        ):
            yield "nothing says how long the second change lasts"
    for only_if in ability.find(nodes.OnlyIf):
        if only_if.condition.has(tree.It) and not isinstance(
            object_of(only_if.effect), tree.Target | nodes.Leader | tree.This | tree.It
        ):
            yield '"it" has not been picked when the condition is tested'
    for effect in ability.find(tree.Effect):
        what = object_of(effect)
        if isinstance(what, nodes.Leader) and " or " in what.zones:
            yield "nothing says who picks between the champion and the spirit"
        if (
            isinstance(effect, tree.Send)
            and effect.zone == FIELD
            and isinstance(what, tree.Selected | tree.Each)
            and not zones_of(what.kind)
        ):
            yield "nothing says where the card comes from"
    for cost in ability.find(nodes.Paying):
        if (
            isinstance(cost.deed, nodes.TakeCounters)
            and isinstance(cost.deed.what, tree.Selected)
            and cost.deed.what.count != 1
        ):
            yield "the engine takes the counters of a cost from one card"
    for later in ability.find(nodes.Later):
        what = object_of(later.effect)
        if len(list(later.find(tree.Target))) > len(list(what.find(tree.Target)) if what else ()):
            yield "the engine keeps only the object of a deed that is put off, and no other target"
    if any(told.effect.has(tree.Target) for told in ability.find(nodes.Told)):
        yield "no rule lets another player pick a card's targets"
    for toll in ability.find(nodes.AttackToll):
        if not isinstance(toll.cost, nodes.Pay | nodes.Paying) or toll.has(tree.Computed):
            yield "the engine cannot take this cost for an attack"
