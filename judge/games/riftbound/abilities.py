"""Activating an ability, and finalizing one that has triggered (389 to 394)."""

from collections.abc import Sequence
from functools import partial

from judge.cards import tree
from judge.games.riftbound import (
    announcing,
    costs,
    legality,
    passives,
    pricing,
    readings,
    resolving,
    resources,
    targets,
    timing,
)
from judge.games.riftbound.resources import Amounts
from judge.games.riftbound.state import ChainItem, RiftGame, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.vocabulary import LIMITED_ACTIONS
from judge.kernel import interpreter, selecting
from judge.kernel.choices import accepts, ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Push
from judge.kernel.game import unreadable
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.setup import used_mark
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.errors import ScriptError
from judge.script.model import Action, Term
from judge.script.text import listed


@dataclass(frozen=True)
class Usable:
    """An activated ability, in one shape however it is printed."""

    printed: tree.Ability
    costs: tuple[tree.Cost, ...]
    effect: tree.Effect
    keywords: tuple[str, ...]
    conditions: tuple[tree.Condition, ...]
    printed_on: Card


def usable(game: RiftGame, card: Card) -> list[Usable]:
    """Its own, then each different one that it has from other cards."""
    shared: dict[tree.Ability, Usable] = {}
    scene = game.context_for(card.now, card.controller)
    for sharing in passives.own(scene, nodes.SharesAbilities) if card.in_play else ():
        for other in selecting.matching(sharing.kind, scene):
            for ability in _printed(other) if other is not card else ():
                if nodes.Spend("exhaust", tree.This()) in ability.costs:
                    shared.setdefault(ability.printed, ability)
    return [*_printed(card), *shared.values()]


def _use_mark(ability: Usable) -> str:
    return used_mark(ability.printed_on, ability.printed)


def _printed(card: Card) -> list[Usable]:
    found = []
    for ability in card.definition.abilities:
        core, conditions = passives.unwrap(ability)
        if isinstance(core, tree.Activated | nodes.Timed):
            keywords = core.keywords if isinstance(core, nodes.Timed) else ()
            effect = tree.If(phrases.Legion(), core.effect) if "Legion" in keywords else core.effect
            conditions += (core.condition,) if core.condition else ()
            found.append(Usable(ability, core.costs, effect, keywords, conditions, card))
    return found


def new_activation(game: RiftGame, player: str, card: Card, ability: Usable) -> ChainItem:
    return ChainItem(game.context_for(card.now, player), ability.printed, (ability.effect,))


def permission(item: ChainItem, ability: Usable) -> tuple[str, ...] | Refusal:
    scene, card, player = item.context, item.card, item.controller
    game, name = scene.game, scene.source_name
    zone = next((this.zone for this in ability.printed.find(tree.This) if this.zone), "")
    if card.zone.name != zone if zone else not card.in_play:
        return Refusal(f"{name} is {whereabouts(card)}, where this ability does not work.", "373")
    if card.controller != player:
        return Refusal(
            f"{name} is {card.controller or 'nobody'}'s to activate, not {player}'s.", "371", "182.3.b"
        )
    allowed = timing.permission(game, card, str(item), ability.keywords, True)
    for condition in ability.conditions if not isinstance(allowed, Refusal) else ():
        if isinstance(condition, phrases.OnceATurn):
            if card.marks.get(_use_mark(ability)) == game.turn:
                return Refusal(f"{item} can be used only once each turn, and has been.", "398.1.b.1")
        elif not selecting.holds(condition, scene):
            rule = "728.1.c.2" if isinstance(condition, phrases.Legion) else "398.1.b.1"
            return Refusal(
                f'{item} can be used only while "{interpreter.quote(scene, "condition", condition)}".', rule
            )
    return allowed


def _due(ability_costs: Sequence[tree.Cost], scene: Scene) -> Amounts:
    deflect = Amounts(0, (phrases.ANY_DOMAIN,) * targets.deflect_owed(scene))
    return pricing.for_ability(costs.resources_in(ability_costs, scene) + deflect, scene)


def cost_objection(item: ChainItem, ability: Usable, scene: Scene) -> Refusal | None:
    unpaid = legality.payment_objection(item, ability.costs, scene)
    changes = ("725.1.c",) * bool(targets.deflect_owed(scene)) + ("391.3",) * any(
        pricing.ability_prices(scene)
    )
    refusal = unpaid or resources.shortfall(
        scene.game, item.controller, _due(ability.costs, scene), str(item), None, *changes
    )
    return legality.illegal_state(item, scene) or (refusal and refusal.citing("392.1"))


def activate(game: RiftGame, action: Action) -> Procedure[bool]:
    """Says whether all that it did was add resources."""
    has_only_added = True
    for term in action.subject:
        has_only_added &= yield from _activate(game, action, term)
    return has_only_added


def _number_meant(game: RiftGame, action: Action, card: Card, abilities: list[Usable]) -> int:
    """`exhausts` and `recycles` mean the ability that has that as a cost."""
    if action.verb == "activates":
        return action.number("ability") or 1
    verb, name = action.verb.removesuffix("s"), game.name(card)
    cost = nodes.Spend(verb, tree.This())
    numbers = [number for number, each in enumerate(abilities, 1) if cost in each.costs]
    if not numbers:
        reason = f"{name} has no ability with that cost, and nobody can {verb} a card at will."
        raise Refusal(reason, LIMITED_ACTIONS[f"tries to {verb}"], "157.2")
    if numbers[1:] or (action.subject[1:] and not abilities[numbers[0] - 1].effect.has(nodes.Add)):
        line = f"{action.player} activates {name} ability {numbers[0]}"
        raise ScriptError(game.line, f"Say which ability of {name} is used, on a line of its own: `{line}`.")
    return numbers[0]


def _activate(game: RiftGame, action: Action, term: Term) -> Procedure[bool]:
    player = action.player
    own = [card for card in game.with_text if card.in_play and card.controller == player]
    if action.verb == "exhausts":
        own = [card for card in own if "exhausted" not in card.states] or own
    card = identify(game, term, own)
    if card.definition.unread:
        raise unreadable(card.definition)
    abilities = usable(game, card)
    number = _number_meant(game, action, card, abilities)
    if "Accelerate" in action.clauses.get("with", ()):
        raise Refusal("Accelerate is paid as a unit is played, and at no other time.", "721.2.a", "721.3")
    if not abilities:
        raise Refusal(f"{game.name(card)} has no activated ability.", "370.1")
    if not 1 <= number <= len(abilities):
        raise ScriptError(
            game.line,
            f"{game.name(card)} has no ability {number}; its activated abilities go up to {len(abilities)}.",
        )
    ability = abilities[number - 1]
    item = new_activation(game, player, card, ability)
    allowed = permission(item, ability)
    if isinstance(allowed, Refusal):
        raise allowed
    scene, afford = item.context, partial(cost_objection, item, ability)
    refuse_if(afford(scene))
    if "targeting" not in action.clauses and (refusal := announcing.objection(item, afford)):
        raise refusal.citing("390.2")
    words, rules = yield from announcing.announce(item, action, afford)
    refuse_if(afford(scene))
    veto = partial(legality.spoils_a_target, item, scene)
    picks = yield from costs.pick(ability.costs, scene, action.clauses.get("paying", ()), veto=veto)
    rune_rule = (("157.2.a", "157.2.b")[number - 1],) if resources.is_basic(card) else ()
    game.note(f"{player} activates {item}{words}.", *rune_rule, "370.2.a", *allowed, *rules)
    if phrases.OnceATurn() in ability.conditions:
        card.marks[_use_mark(ability)] = game.turn
    if ability.printed_on is not card:
        text = f"{game.name(card)} has that ability from {game.name(ability.printed_on)}."
        game.note(text, "450.2.a", readings=(readings.SHARED_ABILITIES,))
    effect, rule = timing.effect_on_the_chain(game, player, is_ability=True)
    game.note(f"It is on the chain as a pending item, {effect}.", "389.1", rule, bookkeeping=True)
    deflect = ("391.2", "725.1.c") * bool(targets.deflect_owed(scene))
    if sources := [source.source_name for _, source in pricing.ability_prices(scene)]:
        game.note(f"Because of {listed(sources)}, it costs {_due(ability.costs, scene)}.", "391.3")
    game.under_way.append(item)
    yield from resources.pay(
        game,
        player,
        _due(ability.costs, scene),
        "for it" + " and for Deflect" * bool(deflect),
        None,
        "392.1",
        *(deflect or ("391.1.a",)),
    )
    refuse_if((yield from legality.checked_after(item, costs.spend(ability.costs, picks, scene, "392.1"))))
    game.under_way.pop()
    return (yield from _proceed(game, item))


def _proceed(game: RiftGame, item: ChainItem) -> Procedure[bool]:
    """Says whether it added resources, and so has already resolved."""
    if not resolving.adds_resources(item):
        text = f"{item} is finalized. It waits on the chain, where players may react to it."
        yield from game.do(Push(item, text=text, rules=("394.1", "394.2", "394.4"), bookkeeping=True))
        yield from announcing.tell_of_targets(item)
        return False
    yield from resolving.at_once(game, item)
    return True


def _pick_instance(game: RiftGame, item: ChainItem) -> Procedure[None]:
    """Of simultaneous events that could each be "the first time", the controller says which was."""
    scene, by_card = item.context, {held.card: held for held in item.instances}
    if len(by_card) < 2 or not any(effect.has(tree.It) for effect in item.effects):
        return
    choice = card_choice(game, item.controller, f"which of them triggers {item}", list(by_card), ("376.1.b",))
    (card,) = yield from ask(game, choice)
    held = by_card[card]
    scene.it = scene.group = [held]
    scene.followed |= set() if held.exists else {held}
    game.note(f"{item} triggers only once, and {item.controller} picks {game.name(card)} for it.", "376.1.b")


def finalize_trigger(game: RiftGame, item: ChainItem) -> Procedure[None]:
    scene, player = item.context, item.controller
    yield from _pick_instance(game, item)
    check = partial(legality.illegal_state, item)
    if refusal := announcing.objection(item, check):
        game.note(f"{item} triggers, but leaves the chain. {refusal.reason}", "390.3", *item.rules)
        game.note("That is not being countered.", "390.3.a", bookkeeping=True)
        return
    words, rules = yield from announcing.announce(item, None, check)
    game.note(
        f"{item} has triggered, and {player} puts it on the chain{words}.",
        *item.rules,
        *rules,
        readings=item.readings
        + (readings.MAY_WAITS,) * (bool(words) and any(e.has(tree.May) for e in item.effects)),
    )
    if owed := Amounts(0, (phrases.ANY_DOMAIN,) * targets.deflect_owed(scene)):
        what = f"whether to pay Deflect for {item}"
        can_pay = resources.can_pay(game, player, owed)
        if not (
            can_pay
            and (
                yield from accepts(
                    game, player, what, ("392.2",), item.card, "Deflect", by_default=game.costs_ignored
                )
            )
        ):
            text = (
                f"{player} {'declines to' if can_pay else 'cannot'} pay {owed} for Deflect, "
                "so the ability leaves the chain."
            )
            game.note(text, "392.2", "725.1.c", readings=(readings.TRIGGER_COSTS,) * (not can_pay))
            game.note("That is not being countered.", "392.2.a", bookkeeping=True)
            resources.remark_on_default(game, "Deflect", resources.shortfall(game, player, owed, "", None))
            if not can_pay and (advice := resources.unused_adder(game, player)):
                game.remarks[advice] = None
            return
        yield from resources.pay(game, player, owed, "for Deflect", None, "392.1", "725.1.c")
    yield from _proceed(game, item)
