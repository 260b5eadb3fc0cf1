"""Playing a card, an activated ability or an automatic one (10.6.2)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve import (
    abilities,
    announcing,
    costs,
    moves,
    pricing,
    readings,
    selectors,
    stalling,
    values,
)
from judge.games.shadowverse_evolve.events import ChangeNumber
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, PLAYED_ON, Deed, Play, ShadowGame, play_of
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from judge.games.shadowverse_evolve.variations import joined
from judge.games.shadowverse_evolve.vocabulary import EARTH_RITE, EVOLUTION_POINT, EVOLVE_ABILITIES
from judge.kernel import interpreter, selecting
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import Resolve
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.setup import used_mark
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import Action
from judge.script.terms import ADDITIONAL_COST


def take(game: ShadowGame, action: Action, window: str = "") -> Procedure[Deed | None]:
    """`window` is the rule of the Quick window, if any. A card is no `Deed`: playing it always counts."""
    player = action.player
    if action.verb != "plays":
        card, ability = abilities.named(game, action, window)
        return (yield from _activate(game, card, ability, action, window))
    zones = [str(zone) for zone in action.clauses.get("from", ("hand", EX_AREA))]
    held = [card for zone in zones if zone in ("hand", EX_AREA) for card in game.zone(player, zone).cards]
    card = identify(game, action.subject[0], held)
    if card not in held:
        reason = f"{game.name(card)} is {whereabouts(card)}. {player} plays cards from hand or the EX area."
        raise Refusal(reason, window or "8.2.1")
    refuse_if(card_objection(game, card, window))
    _check_clauses(game, card, action)
    yield from play_card(game, card, player, action, _permission(game, card, window))
    return None


def _permission(game: ShadowGame, card: Card, window: str) -> tuple[str, ...]:
    if window:
        return window, "12.3.2", "12.3.4"
    return ("8.2.1", "12.3.5") if "Quick" in values.keywords(game, card) else ("8.2.1",)


def _check_clauses(game: ShadowGame, card: Card, action: Action) -> None:
    """A choice that is only written too early is a slip in the script, and no illegal play."""
    player, name, named = action.player, game.name(card), action.clauses.get("with", ())
    later = () if card.is_a("spell") else card.definition.triggered
    own = card.definition.abilities
    has_own_cost = any(isinstance(each, passives.OptionalCost | tree.AdditionalCost) for each in own)
    slips = (
        ("targeting" in action.clauses, tree.Target, later, f"{player} targets CARD"),
        (
            "targeting" in action.clauses,
            tree.Chosen,
            [each.effect for each in later],
            f"{player} chooses CARD",
        ),
        ("choosing" in action.clauses, nodes.Choose, later, f"{player} chooses 1"),
        (EARTH_RITE in named, phrases.RitePaid, later, f"{player} accepts {EARTH_RITE}"),
        (ADDITIONAL_COST in named and not has_own_cost, nodes.OnPaying, own, f"{player} accepts {name}"),
    )
    for is_written, wanted, texts, line in slips:
        if is_written and any(each.has(wanted) for each in texts):
            advice = f"That is settled later, as the text of {name} is carried out"
            raise ScriptError(game.line, f"{advice}. Put `{line}` on a line of its own.")


def card_objection(game: ShadowGame, card: Card, window: str) -> Refusal | None:
    if not any(map(card.is_a, ("follower", "amulet", "spell"))) or card.is_a("evolved"):
        return Refusal(f"{game.name(card)} is not a follower, amulet or spell that can be played.", "8.2.1")
    if window and "Quick" not in values.keywords(game, card):
        return Refusal(
            f"{game.name(card)} has no Quick, and it is {game.turn_player}'s turn.", window, "12.3.4"
        )
    play = game.contemplating(card, card.controller)
    for ban in values.abilities(game, card, passives.Unplayable):
        if ban.origin in ("", card.zone.name) and not (ban.unless and selecting.holds(ban.unless, play)):
            return Refusal(
                f"The text of {game.name(card)} does not let it be played now.", "10.6.2.1.1", "1.3.1"
            )
    return None


def spell_effects(card: Card) -> tuple[tree.Effect, ...]:
    return tuple(
        joined(each.effect) for each in card.definition.abilities if isinstance(each, tree.Instruction)
    )


def play_card(
    game: ShadowGame,
    card: Card,
    player: str,
    action: Action | None,
    rules: Sequence[str],
    cost: int | None = None,
) -> Procedure[None]:
    """With no action, an effect plays it, for `cost`."""
    name, origin = game.name(card), "" if card.zone.name == "hand" else f" from {card.zone}"
    game.tally(player, "cards played")
    if origin:
        game.tally(player, "plays from elsewhere")
    going = moves.travel(
        game, card, game.stack_zone, f"{player} plays {name}{origin}.", *rules, reason="played"
    )
    yield from game.do(replace(going, controller=player, marks={PLAYED_ON: game.turn}))
    play = game.context_for(card.now, player)
    item = Item(play, None, spell_effects(card))
    game.under_way.append(item)
    option = _optional_cost(game, card, action)
    plan = yield from announcing.plan(item.effects, play, action)
    _check_named(
        action,
        play,
        {ADDITIONAL_COST: bool(extra_costs(game, card, option)), EARTH_RITE: bool(plan.uses_rite)},
    )
    if option or plan.uses_rite:
        game.note(f"{player} chooses now to pay the optional cost of {name}.", "10.6.2.2.1", bookkeeping=True)
    price = pricing.price(play, option, cost)
    if price.is_modified:
        game.note(f"{name} costs {price} to play.", *price.rules, *["10.4.7.3"] * bool(option))
    used_up = [each for each in pricing.offers(play) if each[0].only_next]
    game.discounts = [each for each in game.discounts if each not in used_up]
    due = [
        *extra_costs(game, card, option),
        *[frames.EarthRite()] * bool(plan.uses_rite),
        frames.PlayPoints(price.total),
    ]
    refuse_if(costs.objection(due, play))
    yield from announcing.select_targets(plan, play, action.clauses.get("targeting") if action else None)
    yield from costs.pay(due, play, action.clauses.get("paying", ()) if action else ())
    if card.is_a("spell"):
        yield from _resolve(game, item, f"{name} resolves.")
        if play.source.exists:
            yield from game.do(moves.to_cemetery(game, card, f"{name} goes to the cemetery.", "10.6.2.7.3"))
    elif not moves.room(field := game.zone(player, FIELD)):
        raise Refusal(f"{field} is full, so there is no room for {name}.", "10.6.2.6", "4.4.4.1")
    else:
        arrival = moves.travel(game, card, field, f"{name} is put onto {field}.", "10.6.2.7.1")
        resolving = Resolve(item, text=f"{name} resolves.", rules=("10.6.2.7",), bookkeeping=True)
        yield from game.do(resolving, replace(arrival, marks={PLAYED_ON: game.turn}))
    game.under_way.pop()


def extra_costs(game: ShadowGame, card: Card, option: passives.OptionalCost | None) -> list[tree.Cost]:
    compulsory = values.abilities(game, card, tree.AdditionalCost)
    return [*(cost for each in compulsory for cost in each.costs), *(option.costs if option else ())]


def _optional_cost(game: ShadowGame, card: Card, action: Action | None) -> passives.OptionalCost | None:
    is_named = action is not None and ADDITIONAL_COST in action.clauses.get("with", ())
    return next(iter(values.abilities(game, card, passives.OptionalCost)), None) if is_named else None


def _check_named(action: Action | None, play: Play, offered: dict[str, bool]) -> None:
    for word in action.clauses.get("with", ()) if action else ():
        if not offered.get(str(word)):
            raise Refusal(f"{play.source_name} offers no {word} as it is played here.", "10.6.2.2.1")


def _activate(
    game: ShadowGame, card: Card, ability: frames.Act, action: Action, window: str
) -> Procedure[Deed]:
    player, name, named = action.player, game.name(card), action.clauses.get("with", ())
    play = game.context_for(card.now, player)
    uses_point = EVOLUTION_POINT in named and ability.evolves
    refuse_if(abilities.objection(game, card, ability, window, uses_point))
    if frames.EarthRite() in ability.costs and EARTH_RITE not in named:
        reason = (
            f"Earth Rite is part of the cost of that ability, so it must be paid. Add `with {EARTH_RITE}`."
        )
        raise Refusal(reason, "10.4.7.1", "10.4.2.2", "13.3.3.2", readings=(readings.RITE_AS_A_COST,))
    item = Item(play, ability, (joined(ability.effect),), "evolve" * ability.evolves)
    rules: tuple[str, ...] = (
        ("12.2.1", "12.2.2") if ability.evolves else (window, "12.3.3") if window else ("8.3.1",)
    )
    rules += ("10.3.4",) * (ability.zone != FIELD)
    game.note(f"{player} plays {item}{', revealing its evolved card' * ability.evolves}.", *rules)
    game.under_way.append(item)
    plan = yield from announcing.plan(item.effects, play, action)
    due = [*abilities.costs_of(game, card, ability, uses_point), *[frames.EarthRite()] * bool(plan.uses_rite)]
    _check_named(action, play, {EARTH_RITE: frames.EarthRite() in due, EVOLUTION_POINT: uses_point})
    yield from announcing.select_targets(plan, play, action.clauses.get("targeting"))
    targets = frozenset(held.card for group in play.targets.values() for held in group)
    deed = Deed(card, ability, targets, tuple(number for each in play.options.values() for number in each))
    refuse_if(stalling.objection(game, deed))
    if ability.once_per_turn:
        card.marks[used_mark(card, ability)] = game.turn
    if ability.evolves:
        game.tally(player, EVOLVE_ABILITIES)
    if uses_point and not game.costs_ignored:
        text = f"{player} pays an evolution point in place of one play point."
        yield from game.do(ChangeNumber(player, "evolution points", -1, text=text, rules=("12.2.3",)))
    yield from costs.pay(due, play, action.clauses.get("paying", ()))
    has_left = not play.source.exists
    yield from _resolve(game, item, f"{item} resolves{f', though {name} has left' * has_left}.", has_left)
    game.under_way.pop()
    return deed


def play_automatic(game: ShadowGame, item: Item) -> Procedure[None]:
    play, player = play_of(item.context), item.controller
    item.effects, play.began = tuple(map(joined, item.effects)), game.tick()
    has_left = not play.source.exists and "10.7.5.1" not in item.rules
    rule = "10.5.2.2" if player == game.turn_player else "10.5.2.3"
    text = f"{player} plays {item}{f', though {play.source_name} has left' * has_left}."
    game.note(text, rule, *item.rules, *["10.7.7"] * has_left)
    game.under_way.append(item)
    try:
        plan = yield from announcing.plan(item.effects, play, None)
        yield from announcing.select_targets(plan, play, None)
    except Refusal as refusal:
        game.note(f"{item} cannot be played, and lapses. {refusal.reason}", "10.7.3.2", *refusal.rules)
    else:
        yield from costs.pay([frames.EarthRite()] * bool(plan.uses_rite), play)
        yield from _resolve(game, item, f"{item} resolves.")
    game.under_way.pop()


def _resolve(game: ShadowGame, item: Item, text: str, is_notable: bool = False) -> Procedure[None]:
    play = play_of(item.context)
    rule = "10.6.2.7.2.1" if is_notable else "10.6.2.7.2"
    yield from game.do(Resolve(item, text=text, rules=(rule,), bookkeeping=not is_notable))
    play.counts = selectors.counts(game, play.controller)
    for effect in item.effects:
        play.x_definition = None
        yield from interpreter.run(effect, play)


def obstacle(game: ShadowGame, card: Card, player: str) -> Refusal | None:
    """Why a card cannot be played whatever is paid and chosen, if it cannot."""
    play = game.contemplating(card, player)
    if not card.is_a("spell") and not moves.room(field := game.zone(player, FIELD)):
        return Refusal(f"{field} is full.", "10.6.2.6")
    faults = (announcing.missing_target(effect, play) for effect in spell_effects(card))
    unpaid = costs.objection(extra_costs(game, card, None), play)
    return card_objection(game, card, "") or next(filter(None, faults), unpaid)
