"""Playing a card or a token (351 to 356)."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial

from judge.cards import tree
from judge.games.riftbound import (
    announcing,
    arriving,
    board,
    costs,
    legality,
    passives,
    pricing,
    readings,
    resolving,
    targets,
    timing,
    values,
)
from judge.games.riftbound.citing import by_type
from judge.games.riftbound.extras import ACCELERATE, Extras, extras_for, optional_costs
from judge.games.riftbound.moving import named_place
from judge.games.riftbound.selectors import cards_played
from judge.games.riftbound.state import ChainItem, Location, RiftGame, Scene, Terms
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Ban, Ignoring
from judge.kernel import selecting
from judge.kernel.choices import accepts, ask
from judge.kernel.decisions import Procedure
from judge.kernel.events import Move, Push
from judge.kernel.interpreter import quote
from judge.kernel.naming import copies_of, identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action, CardRef
from judge.script.terms import ADDITIONAL_COST

PLAYABLE_FROM = ("hand", "champion zone", "facedown")


def new_play(game: RiftGame, player: str, card: Card, terms: Terms | None = None) -> ChainItem:
    scene = game.context_for(card.now, player)
    if terms is None and card.zone.name == "facedown" and card.host:
        scene.hidden_at = card.host.card
        terms = Terms(card.host.card, Ignoring.ALL, granted_by="Hidden")
    return ChainItem(scene, None, _instructions(card), origin=card.zone, terms=terms or Terms())


def _instructions(card: Card) -> tuple[tree.Effect, ...]:
    """What a spell does, top to bottom. Legion is weighed as it resolves."""
    effects: list[tree.Effect] = []
    for ability in card.definition.abilities if card.is_a("spell") else ():
        match ability:
            case tree.Instruction(effect):
                effects.append(effect)
            case tree.AdditionalCost(effect=tree.Effect() as effect):
                effects.append(nodes.AfterPaying(effect))
            case nodes.LegionAbility(tree.Instruction(effect)):
                effects.append(tree.If(phrases.Legion(), effect))
            case nodes.LegionAbility(nodes.InsteadOfThat(effect)) if isinstance(
                last := effects[-1], tree.Text
            ):
                *kept, replaced = last.sentences
                effects[-1] = tree.Text((*kept, tree.If(phrases.Legion(), effect), tree.Otherwise(replaced)))
    # Paragraphs that read alike share one tree, and choices are kept by the identity of their node.
    return tuple(deepcopy(each) if each in effects[:at] else each for at, each in enumerate(effects))


def ban_objection(game: RiftGame, player: str, card: Card) -> Refusal | None:
    bans = [Ban.PLAY_CARDS] * (not card.is_a("token")) + [Ban.PLAY_SPELLS] * card.is_a("spell")
    sources = list(passives.ban_on(game, player, *bans))
    scene = game.context_for(card.now, player)
    for only in passives.own(scene, nodes.PlayOnly):
        if not selecting.holds(only.condition, scene):
            words = quote(scene, "condition", only.condition)
            return Refusal(f'{game.name(card)} can be played only if "{words}".', "363.1")
    if card.zone.name == "facedown" and card.host:
        sources += [
            each
            for each in passives.ban_on(game, player, Ban.PLAY_FACEDOWN_HERE)
            if board.here(each) is card.host.card
        ]
    return (
        Refusal(f"{player} cannot play {game.name(card)}, because of {sources[0].source_name}.", "054.1")
        if sources
        else None
    )


def permission(game: RiftGame, player: str, card: Card) -> tuple[str, ...] | Refusal:
    """The rules that let a player who has priority begin to play the card, or the refusal."""
    name = game.name(card)
    if never := by_type(card, {"rune": "132.5.a.1", "legend": "167.2.a", "battlefield": "163.2.a"}):
        return Refusal(
            f"{name} is not a unit, a spell or a gear, so it is never played.", *never, "132.4", "107.6.a"
        )
    if card.zone.player != player or card.zone.name not in PLAYABLE_FROM:
        reason = (
            f"{name} is {whereabouts(card)}. {player} plays cards from their hand, Champion Zone or facedown."
        )
        return Refusal(reason, "107.6.a", "107.2.c")
    if card.zone.name == "facedown" and card.arrived_turn == game.turn:
        return Refusal(
            f"{name} was hidden this turn, and can be played from the next turn on.", "727.1.b", "408.3"
        )
    if game.state == "neutral open" and player != game.turn_player and not card.is_a("spell"):
        return Refusal(
            f"On a partner's turn {player} can play spells and abilities, and {name} is neither.", "316.2.b.1"
        )
    allowed = ban_objection(game, player, card) or timing.permission(
        game, card, name, values.keywords(game, card), False
    )
    if isinstance(allowed, Refusal):
        return allowed
    if game.state == "neutral open" and player != game.turn_player:
        return ("316.2.b.1", "462.8.a")
    if card.zone.name == "hand" and "Hidden" in values.keywords(game, card):
        return (*allowed, "727.3")
    return allowed + {"facedown": ("727.6", "727.1.c.3"), "champion zone": ("107.2.c",)}.get(
        card.zone.name, ()
    )


def play_card(game: RiftGame, action: Action) -> Procedure[bool]:
    """Says whether it was a spell that adds resources."""
    player = action.player
    zones = [str(zone) for zone in action.clauses.get("from", ())]
    ref = action.subject[0]
    copies = copies_of(game, ref) if isinstance(ref, CardRef) else []
    in_zones = (
        [card for card in copies if card.zone is game.zone(player, zone)] for zone in zones or PLAYABLE_FROM
    )
    named = next(filter(None, in_zones), [])
    card = identify(game, ref, named)
    if zones and card not in named:
        raise ScriptError(
            game.line, f"{game.name(card)} is {whereabouts(card)}, not in `{player} {zones[0]}`."
        )
    allowed = permission(game, player, card)
    if isinstance(allowed, Refusal):
        raise allowed
    if action.clauses.get("targeting") and not card.is_a("spell"):
        _no_targets(game, action, card)
    for name in action.clauses.get("with", ()):
        has_compulsory = name == ADDITIONAL_COST and extras_for(card, ()).abilities
        if str(name) not in optional_costs(game, card) and not has_compulsory:
            raise Refusal(
                f"{game.name(card)} has no {name} to pay.", "353.2.b", *("721.2",) * (name == ACCELERATE)
            )
    item = new_play(game, player, card)
    yield from put_on_chain(game, item, bookkeeping=True)
    yield from finalize(game, item, action, allowed)
    return resolving.adds_resources(item)


def _no_targets(game: RiftGame, action: Action, card: Card) -> None:
    if any(ability.has(tree.Target) for ability in card.definition.abilities if ability.has(tree.Triggered)):
        terms = "; ".join(map(str, action.clauses["targeting"]))
        advice = f"Take out `targeting`, and write `{action.player} targets {terms}` on the next line."
        raise ScriptError(
            game.line, f"{game.name(card)} has no targets; its triggered ability does. {advice}"
        )
    raise Refusal(f"{game.name(card)} is a permanent, and has no targets as it is played.", "352.9.c")


def put_on_chain(game: RiftGame, item: ChainItem, bookkeeping: bool = False) -> Procedure[None]:
    card = item.card
    if bookkeeping:
        effect, rule = timing.effect_on_the_chain(game, item.controller, is_ability=False)
        rules = ("351.2", rule, *("329.2",) * bool(game.stack))
    else:
        effect = "and waits for this effect to finish"
        rules = ("176.1.a" if card.is_a("token") else "406.3.a", "351.3")
    is_followed = card.is_a("token") and any(
        each.has(tree.Each) for under_way in game.under_way for each in under_way.effects
    )
    yield from game.do(
        Move(
            card,
            game.stack_zone,
            controller=item.controller,
            text=f"{game.name(card)} goes on the chain as a pending item, {effect}.",
            rules=rules,
            readings=(readings.TOKEN_PENDING,) * is_followed,
            bookkeeping=bookkeeping,
        )
    )
    item.context.source = card.now


def finalize(
    game: RiftGame, item: ChainItem, action: Action | None, rules: tuple[str, ...]
) -> Procedure[None]:
    """Steps 2 to 6. With no action, an effect is playing it, and a refusal comes before anything is paid."""
    scene, card, player = item.context, item.card, item.controller
    optional = action.clauses.get("with", ()) if action else (yield from _ask_optional_costs(game, item))
    extras = extras_for(card, optional)
    place = yield from _choose_place(game, item, action, extras)
    words, choice_rules = yield from announcing.announce(item, action, partial(extras.objection, item))
    refuse_if(extras.objection(item, scene))

    def check(cards: Sequence[Card]) -> Refusal | None:
        return extras.bill(item, scene, len(cards)).objection() or _strands(game, item, place, extras, cards)

    named = action.clauses.get("paying", ()) if action else ()
    picks = yield from costs.pick(
        extras.costs, scene, named, check, partial(legality.spoils_a_target, item, scene)
    )
    spent = [each for cards in picks.values() for each in cards]
    refuse_if(check(spent))
    scene.paid = ADDITIONAL_COST in optional or (
        bool(extras.abilities) and ADDITIONAL_COST not in optional_costs(game, card)
    )
    where = f" to {board.place_name(place)}" if card.is_a("unit") else ""
    origin = " from facedown" * (scene.hidden_at is not None and item.terms.granted_by == "Hidden")
    paying = "".join(f", with {'its ' * (name == ADDITIONAL_COST)}{name}" for name in optional)
    rules += (*choice_rules, *_place_rules(item, place) * bool(where), *("353.2.b.1",) * bool(optional))
    game.note(
        f"{player} plays {item}{origin}{where}{words}{paying}.",
        *rules,
        readings=_unclear_play(game, item, place),
    )
    _note_legion(game, item)
    if not card.is_a("spell") and any(
        each.has(tree.Target) for each in card.definition.triggered if each.trigger.has(phrases.Performs)
    ):
        game.note(
            f"Targets for the triggered ability of {item} are not chosen yet.", "352.4.b", bookkeeping=True
        )
    game.under_way.append(item)
    yield from pricing.settle(extras.bill(item, scene, len(spent)))
    spending = costs.spend(
        extras.costs, picks, scene, "354.2", "353.2.b" if ADDITIONAL_COST in optional else "353.2.a.1"
    )
    if refusal := (yield from legality.checked_after(item, spending)):
        raise refusal if action else Unsupported(f"{refusal.reason} The engine cannot undo that payment.")
    game.under_way.pop()
    if not card.is_a("spell"):
        yield from arriving.enter_board(game, item, place, extras.accelerate)
        return
    _take_bonus_damage(game, scene)
    if resolving.adds_resources(item):
        yield from resolving.at_once(game, item)
        return
    text = f"{item} is finalized. It waits on the chain, where players may react to it."
    yield from game.do(Push(item, text=text, rules=("356.1", "356.3.a", "356.3.c"), bookkeeping=True))
    yield from announcing.tell_of_targets(item)


def _place_rules(item: ChainItem, place: Location) -> tuple[str, ...]:
    if item.card.is_a("token") and item.terms.place is not None:
        return ("352.2", "175.2")
    return ("352.2",) if isinstance(place, Card) else ("352.2", "106.2.b")


def _unclear_play(game: RiftGame, item: ChainItem, place: Location) -> tuple[Reading, ...]:
    is_partners = (
        game.state == "neutral closed"
        and not game.stack
        and item.controller == game.partner(game.turn_player)
    )
    is_hidden_gear = item.card.is_a("gear") and item.context.hidden_at is not None
    into_a_contest = item.card.is_a("unit") and place in game.contested and item.terms.place is None
    return (
        (readings.PARTNER_ACTS,) * (is_partners and not item.terms.granted_by)
        + (readings.GEAR_FROM_FACEDOWN,) * is_hidden_gear
        + (readings.PLACES_FOR_UNITS,) * into_a_contest
    )


def _ask_optional_costs(game: RiftGame, item: ChainItem) -> Procedure[list[object]]:
    taken: list[object] = []
    for name in optional_costs(game, item.card):
        if extras_for(item.card, [*taken, name]).objection(item, item.context) is None:
            keyword = name if name == ACCELERATE else ""
            if (
                yield from accepts(
                    game,
                    item.controller,
                    f"whether to pay the {name} of {item}",
                    ("353.2.b",),
                    item.card,
                    keyword,
                )
            ):
                taken.append(name)
    return taken


def _choose_place(
    game: RiftGame, item: ChainItem, action: Action | None, extras: Extras
) -> Procedure[Location]:
    scene, player, fixed = item.context, item.controller, item.terms.place
    base = game.zone(player, "base")
    written = action.clauses.get("to") if action and not item.card.is_a("spell") else None
    if item.card.is_a("spell"):
        return base
    if action:
        place = named_place(game, player, written[0]) if written else fixed or base
        refuse_if(arriving.place_objection(item, place) or certain_to_strand(game, item, place, extras))
        return place
    if fixed is not None or not item.card.is_a("unit"):
        return arriving.forced_place(item, fixed or base)

    def objection(place: Location) -> Refusal | None:
        return arriving.place_objection(item, place) or certain_to_strand(game, item, place, extras)

    choice = targets.place_choice(scene, "chooses", f"where {item} enters", ("352.2",), objection, player)
    if all(objection(option.value) for option in choice.options):
        raise Refusal(f"There is no place to which {item} can be played.", "352.2")
    places: list[Location] = yield from ask(game, choice)
    return places[0]


def certain_to_strand(game: RiftGame, item: ChainItem, place: Location, extras: Extras) -> Refusal | None:
    def is_affordable(spent: int) -> bool:
        return extras.bill(item, item.context, spent).objection() is None

    forced = [
        cost.pool
        for cost in costs.card_costs(extras.costs, item.context).values()
        if (size := len(cost.pool)) == cost.least
        or (size and is_affordable(size) and not is_affordable(size - 1))
    ]
    return _strands(game, item, place, extras, [card for pool in forced for card in pool])


def _strands(
    game: RiftGame, item: ChainItem, place: Location, extras: Extras, spent: Sequence[Card]
) -> Refusal | None:
    """Why paying with these cards would lose the battlefield that the unit is going to."""
    removes = any(
        isinstance(cost, nodes.Spend) and cost.verb not in costs.LEAVE_IN_PLACE for cost in extras.costs
    )
    if (
        not (removes and isinstance(place, Card))
        or place in game.contested
        or arriving.special_permission(item, place)
    ):
        return None
    present = board.units_at(game, place, item.controller)
    if not present or any(unit not in spent for unit in present):
        return None
    reason = (
        f"Paying that way would leave {item.controller} without {place.name}, "
        f"so {item} could not be played there."
    )
    return Refusal(reason, "352.16", "354.3", "355.3", readings=(readings.CONTROL_LOST_AT_ONCE,))


def _note_legion(game: RiftGame, item: ChainItem) -> None:
    abilities = item.card.definition.abilities
    has_discount = any(
        isinstance(each, nodes.LegionAbility) and isinstance(each.ability, nodes.Price) for each in abilities
    )
    if has_discount and not cards_played(game, item.controller):
        text = f"{item.controller} has played no card yet this turn, so Legion gives no discount."
        game.note(text, "728.1.c.2", readings=(readings.PLAYED_ON_RESOLVING,) * bool(game.stack))


def _take_bonus_damage(game: RiftGame, scene: Scene) -> None:
    """ "The next spell you play" is this one."""
    for bonus, source in passives.working(game, nodes.BonusDamage):
        if passives.single_use(game, source) and scene.controller in selecting.players(bonus.who, source):
            scene.bonus_damage += bonus.amount
            passives.use_up(game, source)
            game.note(
                f"This is the next spell, so it gets {bonus.amount} Bonus Damage from {source.source_name}.",
                "383.4",
                "713",
            )


def finalize_from_effect(game: RiftGame, item: ChainItem) -> Procedure[None]:
    try:
        yield from finalize(game, item, None, ("333.1", "176.1.a" if item.card.is_a("token") else "406.3.b"))
    except Refusal as refusal:
        assert item.origin is not None
        text = f"{refusal.reason} The play is undone, and {item}"
        yield from game.do(
            Move(item.card, item.origin, tells_where=True, text=text, rules=("355.3", *refusal.rules))
        )
