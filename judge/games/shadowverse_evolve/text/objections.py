"""Readings that the grammar allows and the engine could only run wrongly."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.tree import Ability, Node, Who
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from judge.games.shadowverse_evolve.text.antecedents import has_antecedents
from judge.games.shadowverse_evolve.text.forms.kinds import ENEMY, places, zones
from judge.games.shadowverse_evolve.text.names import LONG_TRAITS, TOKEN_NAMES
from judge.games.shadowverse_evolve.text.passives import changes_play_cost
from judge.games.shadowverse_evolve.text.sequence import sequence_objections

_OWN_EVENTS = tuple(frames.When(event, tree.This()) for event in frames.OFF_THE_FIELD)
_ANY_FOLLOWER = CardDefinition("", frozenset({"follower"}))
_GRANTABLE = (tree.Cannot, passives.DamageChange, passives.IgnoresWard, passives.FightsWithDefense)
_DISCARD_THIS = tree.Do("discard", tree.This())
_SPENDING = ("banish", "discard", "engage", "reveal")


def objections(ability: Ability, card: CardDefinition) -> Iterator[str]:
    if not has_antecedents(ability):
        yield 'it is not clear what a word such as "it" or "other" refers to'
    yield from sequence_objections(ability)
    if "spell" in card.types:
        yield from _about_spells(ability)
    for check in (_about_kinds, _about_moves, _about_costs, _about_changes, _about_passives, _about_triggers):
        yield from check(ability)
    for gift in ability.find(passives.GainAbility):
        yield from _about_quoted(gift.ability)
        yield from objections(gift.ability, _ANY_FOLLOWER)


def _about_quoted(ability: Ability) -> Iterator[str]:
    match ability:
        case tree.Static(tree.This(), modifiers) if all(isinstance(each, _GRANTABLE) for each in modifiers):
            pass
        case tree.Triggered(trigger) if trigger not in _OWN_EVENTS and not ability.has(frames.Limited):
            pass
        case frames.Act(once_per_turn=False, zone="field"):
            pass
        case _:
            yield "the engine cannot give a card this kind of ability"
    if ability.has(passives.GainAbility):
        yield "the engine cannot give an ability that gives another"


def _about_spells(ability: Ability) -> Iterator[str]:
    match ability:
        case tree.Keyword(name) if name != "Quick":
            yield f"{name} does nothing on a spell"
        case tree.Instruction() if ability.has(tree.This) or ability.has(frames.EngageThis):
            yield "the engine cannot have a spell act on itself"
        case frames.Act(zone="field"):
            yield "a spell is never on the field, where this ability would work"
        case tree.Triggered(trigger) if trigger not in _OWN_EVENTS:
            yield "a spell is never on the field, where this ability would work"


def _about_kinds(ability: Ability) -> Iterator[str]:
    anywhere = [
        each.kind
        for each in ability.find(Node)
        if isinstance(each, nodes.Search | passives.Discount | nodes.DiscountThisTurn | phrases.ItIs)
    ]
    anywhere += [
        kind
        for when in ability.find(frames.When)
        if when.event in frames.OFF_THE_FIELD
        for kind in when.find(tree.Kind)
    ]
    for kind in ability.find(tree.Kind):
        if any(kind is each for each in anywhere):
            if places(kind):
                yield "the engine cannot limit this to cards in one zone"
        elif "spell" in kind.type and "field" in zones(kind):
            yield "nothing says where the spell is"
        if zones(kind) != ("field",) and kind.has(tree.InState) and tree.InState("token") not in kind.filters:
            yield "only a card on the field is engaged, reserved or evolved"
    for tag in (each.tag.casefold() for each in ability.find(tree.Tagged)):
        if tag in TOKEN_NAMES or (" " in tag and tag not in LONG_TRAITS):
            yield f'"{tag.title()}" could be a name, or one or more traits'
    for what in ability.find(tree.What):
        if isinstance(what, tree.Each | tree.Selected):
            if any(zone.zone == "deck" for zone in what.find(tree.InZone)):
                yield "cards in a deck are reached only by searching or by looking at them"
            if isinstance(what, tree.Chosen) and ability.has(nodes.Look) and not places(what.kind):
                yield "the card could be on the field, or among those looked at"


def _about_moves(ability: Ability) -> Iterator[str]:
    kinds = list(ability.find(tree.Kind))
    for do in ability.find(tree.Do):
        if do == _DISCARD_THIS and isinstance(ability, frames.Act) and frames.Spend(do) in ability.costs:
            continue
        own = list(do.find(tree.Kind)) or kinds
        if do.verb == "discard" and not any(zones(kind) == ("hand",) for kind in own):
            yield "only a card in a hand can be discarded"
    if ability.has(nodes.PlayIt) and any(
        "field" in zones(each.what.kind) for each in ability.find(nodes.Select)
    ):
        yield "a card on the field cannot be played"
    left_to_them = [send for each in ability.find(nodes.As) for send in each.find(tree.Send)]
    for send in ability.find(tree.Send):
        if send.end == "top or bottom" and ability.has(tree.Target) and send not in left_to_them:
            yield "the engine lets only a card's controller pick the end of the deck"
    for transform in ability.find(nodes.Transform):
        if any({"field", "EX area"}.isdisjoint(zones(kind)) for kind in transform.find(tree.Kind)):
            yield "a token can be made only on the field or in the EX area"
    if any(map(_opens_by_picking, ability.find(tree.May))):
        yield 'the engine cannot make all of this depend on one "may" that picks cards'


def _opens_by_picking(may: tree.May) -> bool:
    first = may.effect.first if isinstance(may.effect, tree.Then) else may.effect
    return first.has(tree.Chosen) or first.has(tree.Discard)


def _about_costs(ability: Ability) -> Iterator[str]:
    for spend in ability.find(frames.Spend):
        if not _can_be_spent(spend.deed):
            yield "the engine cannot take this as a cost"
    for holder in ability.find(Node):
        if (
            isinstance(holder, nodes.OnPaying | passives.OptionalCost | tree.AdditionalCost)
            and frames.EarthRite() in holder.costs
        ):
            yield "the engine takes Earth Rite with other costs only in an activated ability"
    is_elsewhere = isinstance(ability, frames.Act) and ability.zone != "field"
    if any(this.zone for this in ability.find(tree.This)) and not is_elsewhere:
        yield "the engine spends a card from there only for its own activated ability"
    if isinstance(ability, frames.Act) and is_elsewhere and (ability.once_per_turn or ability.evolves):
        yield "the engine cannot limit an ability that works off the field"
    of_the_field = (frames.PlayPoints, frames.EngageThis, frames.RemoveCounters, tree.This)
    if isinstance(ability, passives.OptionalCost | tree.AdditionalCost) and any(
        map(ability.has, of_the_field)
    ):
        yield "this cannot be paid while the card is being played"
    gates = [each.condition for each in ability.find(Node) if isinstance(each, tree.If | nodes.Rather)]
    if len(list(ability.find(phrases.RitePaid))) > gates.count(phrases.RitePaid()):
        yield "Earth Rite can be paid only for an effect"


def _can_be_spent(deed: tree.Effect) -> bool:
    match deed:
        case tree.Do(verb, what) if verb in _SPENDING:
            is_possible = verb == "banish" or deed == _DISCARD_THIS or not what.has(tree.This)
        case tree.Send(_, zone, end):
            is_possible = "field" not in zone and end != "top or bottom"
        case _:
            return False
    return is_possible and all(map(_is_yours_to_spend, deed.find(tree.What)))


def _is_yours_to_spend(what: tree.What) -> bool:
    if isinstance(what, tree.Chosen):
        is_yours = ENEMY not in what.kind.filters and all(
            zone.who is Who.YOU for zone in what.find(tree.InZone)
        )
        return is_yours and isinstance(what.count, int) and not what.up_to
    return isinstance(what, tree.This | phrases.Both)


def _about_changes(ability: Ability) -> Iterator[str]:
    selected = [what.kind for each in ability.find(nodes.Select) for what in (each.what, each.also) if what]
    for change in ability.find(Node):
        if not isinstance(change, tree.Modify | tree.Static | nodes.ModifyFor):
            continue
        kinds = (
            selected
            if isinstance(change.what, tree.It | phrases.TheSelected | phrases.TheOne | phrases.OneOfTwo)
            else list(change.what.find(tree.Kind))
        )
        is_lasting = isinstance(change, tree.Modify) and change.duration is tree.Duration.FOREVER
        on_leader = isinstance(change.what, phrases.LeaderOf) or any("leader" in kind.type for kind in kinds)
        for modifier in change.modifiers:
            if on_leader and not _suits_a_leader(modifier, is_lasting):
                yield "the engine cannot make this change to a leader"
            if modifier == tree.Cannot("gain defense") and not all(
                kind.type == "leader" for kind in kinds or [tree.Kind("")]
            ):
                yield "the engine can stop only a leader from gaining defense"
            if isinstance(modifier, passives.Shield) and (
                change.modifiers[1:] or not isinstance(change, tree.Modify)
            ):
                yield "the engine gives a shield only alone, for this turn or for good"
            if isinstance(modifier, tree.Grant) and modifier.keyword.name in ("Stack", "Quick"):
                yield f"the engine cannot give a card {modifier.keyword.name}"
        is_on_field = any("field" in zones(kind) for kind in change.what.find(tree.Kind))
        if changes_play_cost(change) and (is_on_field or change.what == tree.This()):
            yield "the engine changes the cost only of cards that are waiting to be played"


def _suits_a_leader(modifier: tree.Modifier, is_lasting: bool) -> bool:
    match modifier:
        case tree.Adjust("defense") | passives.SetValue("defense"):
            return is_lasting
        case (
            tree.Cannot("take damage" | "take ability damage" | "gain defense")
            | passives.Shield()
            | passives.DamageChange(dealt=False)
        ):
            return True
    return False


def _about_passives(ability: Ability) -> Iterator[str]:
    match ability:
        case tree.Static(what, modifiers):
            if any(zones(kind) != ("field",) for kind in what.find(tree.Kind)):
                yield "the engine applies passive abilities only to cards on the field"
            reads = {each.value for each in ability.find(tree.Compared)}
            reads |= {each.value for each in ability.find(tree.ValueOf) if each.what == tree.This()}
            if any(isinstance(each, tree.Adjust) and each.value in reads for each in modifiers):
                yield "it changes a value that it depends on"
            if ability.has(tree.Adjust) and (
                ability.has(phrases.BesideThis) or any(each.has(tree.Compared) for each in modifiers)
            ):
                yield "the engine cannot have one value depend on another in a passive ability"
        case tree.Instead(_, effect):
            elsewhere = [tree.Send(tree.It(), zone) for zone in ("hand", "EX area", "deck")]
            if effect not in (
                tree.Do("banish", tree.It()),
                tree.Send(tree.It(), "deck", "bottom"),
                *elsewhere,
            ):
                yield "the engine can only send the card somewhere else instead"


def _about_triggers(ability: Ability) -> Iterator[str]:
    for when in ability.find(frames.When):
        for kind in when.find(tree.Kind):
            if zones(kind) != ("field",):
                yield "the engine does not watch for this in that zone"
            if "leader" in kind.type and when.event not in frames.OF_A_LEADER:
                yield "this does not happen to a leader"
        if when.what == tree.This() and when.event in frames.OFF_THE_FIELD and ability.has(frames.Limited):
            yield "the engine cannot limit an ability that works off the field"
    if any(each.players is nodes.Players.ACTIVE for each in ability.find(nodes.As)) and not ability.has(
        frames.AtStart
    ):
        yield 'nothing says who "that player" is'
