"""Playing a card and activating an ability (9.4)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import announcing, noticing, omega, pricing, readings, values
from judge.games.argent_saga.announcing import Announcement
from judge.games.argent_saga.happenings import targeted_by
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.memory import Occurrence, memory_of
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.nodes import Equip, PlayOnlyIf
from judge.games.argent_saga.text.shapes import zone_of
from judge.games.argent_saga.vocabulary import ROW
from judge.kernel import selecting
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import Move, Push, SetStates
from judge.kernel.game import Game, unreadable
from judge.kernel.interpreter import quote
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.setup import used_mark
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass
from judge.script.errors import ScriptError
from judge.script.model import Action, Term
from judge.script.terms import ADDITIONAL_COST


@dataclass(eq=False, kw_only=True)
class Enqueue(Move):
    item: Item

    def apply(self, game: Game) -> None:
        super().apply(game)
        self.item.context.source = self.card.now
        game.stack.append(self.item)


def main_phase_objection(game: ArgentGame, player: str, deed: str, *rules: str) -> Refusal | None:
    """Why the player cannot now do what only the main phase allows (7.4.2)."""
    unstated = None
    if player != game.turn_player:
        reason = f"it is {game.turn_player}'s turn"
        if game.turn == 1:
            unstated = game.unless_stated("turn", f"it is {game.turn_player}'s turn", player)
    elif game.point != "main phase":
        reason = f"it is the {game.point}"
    elif game.stack:
        reason = f"{game.stack[-1]} is on the queue"
    else:
        return None
    text = f"{player} can {deed} only in their own main phase with an empty queue, and {reason}."
    return Refusal(text, *rules, unstated=unstated)


def card_objection(game: ArgentGame, player: str, card: Card) -> Refusal | None:
    """Why the card cannot be played now, whatever its targets and costs."""
    name = game.name(card)
    context = game.context_for(card.now, player)
    if card.zone is not game.zone(player, "hand") and not _is_playable_from_there(game, context):
        return Refusal(
            f"{name} is {whereabouts(card)}, and {player} can play cards only from their hand.", "7.4.2.1"
        )
    if not any(card.is_a(playable) for playable in ("unit", "spell", "augment")):
        return Refusal(f"{name} is not a unit, a spell or an augment, so it cannot be played.", "7.4.2.1.1")
    if card.definition.unread:
        raise unreadable(card.definition)
    if not granted(game, card, Power.PLAY_WITH_PRIORITY):
        deed = f"play {name}, which lacks Instacast,"
        if refusal := main_phase_objection(game, player, deed, "7.4.2", "6.3.1.1", "11.8.3"):
            return refusal
    if refusal := _response_objection(game) or _ban_objection(game, context):
        return refusal
    for ability in card.definition.abilities:
        if isinstance(ability, PlayOnlyIf) and not selecting.holds(ability.condition, context):
            return Refusal(
                f"{name} can be played only if {quote(context, 'condition', ability.condition)}.", "1.1.1"
            )
    return omega.objection(game, player, card) if card.is_a("omega") else None


def _is_playable_from_there(game: ArgentGame, context: Context) -> bool:
    card = context.source.card
    return any(
        card.zone is game.zone(context.controller, each.zone)
        and (each.condition is None or selecting.holds(each.condition, context))
        for each in card.definition.abilities
        if isinstance(each, nodes.PlayableFrom)
    )


def _response_objection(game: ArgentGame) -> Refusal | None:
    if (top := game.unanswerable()) is None:
        return None
    return Refusal(f"Nothing can be added to the queue in response to {top.source_name}.", "9.4.9.2", "1.1.2")


def _ban_objection(game: ArgentGame, context: Context) -> Refusal | None:
    for ban, source in values.working(game, nodes.CannotPlay):
        is_bound = context.controller in selecting.players(ban.who, source)
        if is_bound and selecting.fits(context.source, ban.kind, source) is not ban.others:
            printed = ("3.3.2",) * ban.has(tree.Compared)
            return Refusal(
                f"{context.controller} cannot play {context.source_name}, because of {source.source_name}.",
                "1.1.2",
                *printed,
            )
    return None


def card_announcement(
    game: ArgentGame, player: str, card: Card, optional: Sequence[Term] = ()
) -> Announcement:
    """The card with its additional costs: all that are compulsory, and the optional ones named (9.4.2)."""
    parts: list[tree.Node] = []
    due: list[tree.Cost] = []
    offered: set[Term] = set()
    context, is_replaced = game.context_for(card.now, player), False
    memory_of(context).is_play = True
    for ability in card.definition.abilities:
        match ability:
            case tree.Instruction(effect):
                parts.append(effect)
            case Equip():
                parts.append(ability)
            case nodes.AlternativeCost(condition=condition) if condition and not selecting.holds(
                condition, context
            ):
                continue
            case tree.AdditionalCost(extra, is_optional, effect):
                names = {ADDITIONAL_COST, *map(values.cost_keyword, extra)}
                offered |= names
                if not is_optional or names.intersection(optional):
                    due += extra
                    parts += [effect] if effect else []
                    is_replaced |= isinstance(ability, nodes.AlternativeCost)
                    memory_of(context).paid_extra = True
    for name in optional:
        if name not in offered:
            raise Refusal(f"{game.name(card)} has no {name} to pay.", "9.4.2")
    item = Item(context, None, origin=card.zone)
    return Announcement(game, item, tuple(parts), tuple(due), replaces_shardlight=is_replaced)


def play_card(game: ArgentGame, action: Action) -> Procedure[None]:
    player = action.player
    card = _named_card(game, action, game.zone(player, "hand").cards)
    refuse_if(card_objection(game, player, card))
    if "onto" in action.clauses and "targeting" not in action.clauses and not card.is_a("unit"):
        clauses = {"targeting" if name == "onto" else name: terms for name, terms in action.clauses.items()}
        action = replace(action, clauses=clauses)
    _check_clauses(game, action, card)
    announcement = announcing.as_written(
        card_announcement(game, player, card, action.clauses.get("with", ())), action
    )
    item = announcement.item
    item.slot = action.number("to slot")
    refuse_if(room_objection(game, announcement))
    beneath = (
        (yield from omega.choose_units(game, card, action.clauses.get("onto"))) if card.is_a("omega") else []
    )
    words, rules = yield from announcing.announce(announcement)
    if action.clauses.get("with"):
        words, rules = f"{words}, with its additional cost", (*rules, "9.4.2")
    elif any(
        isinstance(each, tree.AdditionalCost) and each.optional for each in item.card.definition.abilities
    ):
        words, rules = f"{words}, without its optional cost", (*rules, "9.4.2")
    is_instacast = main_phase_objection(game, player, "") is not None
    timing = ("6.3.1.1", "11.8.3") if is_instacast else ("7.4.2.1",)
    if card.zone.name != "hand":
        words, rules = f", from {card.zone} as its text allows{words}", ("1.1.1", "9.1.1.1", *rules)
    extra = ("9.4.7.1",) if announcement.costs else ()
    game.note(
        f"{player} plays {item}{' by Instacast' * is_instacast}{words}.",
        *timing,
        *rules,
        *extra,
        readings=_timing_readings(game, player),
    )
    discounts: list[tuple[tree.Ability, Context]] = []
    if any(rule.once for rule in game.turn_rules):
        discounts = [*pricing.changes_to(game, item.context), *pricing.removals_for(game, item.context)]
    yield from _pay(game, announcement)
    for discount in discounts:
        game.use_up(*discount)
    game.played_this_turn[player].append(card.definition)
    if card.is_a("omega"):
        yield from omega.place(game, card, beneath)
    else:
        yield from _enqueue(game, announcement)
    noticing.report(game, [Occurrence("played", card.now, player), *targeted_by(item)])


def _enqueue(game: ArgentGame, announcement: Announcement) -> Procedure[None]:
    item = announcement.item
    card, player = item.card, item.controller
    refuse_if(room_objection(game, replace(announcement, costs=())))
    text = f"{item} goes on the queue."
    yield from game.do(
        Enqueue(
            card,
            game.stack_zone,
            item=item,
            controller=player,
            text=text,
            rules=("9.4.9", "4.13.2"),
            bookkeeping=True,
        )
    )
    if memory_of(item.context).paid_extra:
        game.extra_paid[card.now] = item.context.x


def _timing_readings(game: ArgentGame, player: str) -> tuple[Reading, ...]:
    is_idle_main = game.point == "main phase" and not game.stack and not game.is_attempting_combat
    return (readings.MAIN_PHASE_PRIORITY,) * (is_idle_main and player != game.turn_player)


def _named_card(game: ArgentGame, action: Action, in_view: Sequence[Card]) -> Card:
    if zone := action.clauses.get("from"):
        in_view = game.zone(action.player, str(zone[0])).cards
    card = identify(game, action.subject[0], in_view)
    if zone and card not in in_view:
        raise ScriptError(game.line, f"{game.name(card)} is {whereabouts(card)}, not in `{zone[0]}`.")
    return card


def _check_clauses(game: ArgentGame, action: Action, card: Card) -> None:
    name, abilities = game.name(card), card.definition.abilities
    if "onto" in action.clauses and not card.is_a("omega"):
        raise Refusal(f"{name} is not an Omega unit, so it cannot be placed on other units.", "2.6.3")
    if "to slot" in action.clauses and (card.is_a("omega") or not card.is_a("unit")):
        raise ScriptError(
            game.line, f"`to slot` is for a unit that takes a free zone, which {name} does not."
        )
    targeted = [ability for ability in abilities if ability.has(tree.Target)]
    if (
        action.clauses.get("targeting")
        and targeted
        and all(isinstance(each, tree.Triggered) for each in targeted)
    ):
        terms = "; ".join(map(str, action.clauses["targeting"]))
        advice = f"Take out `targeting`, and write `{action.player} targets {terms}` on the next line."
        raise ScriptError(
            game.line, f"{name} targets nothing as it is played; its triggered ability does. {advice}"
        )


def room_objection(game: ArgentGame, announcement: Announcement) -> Refusal | None:
    """A unit needs a free zone as it is queued, which a sacrifice made as a cost may yet provide."""
    item = announcement.item
    if not item.card.is_a("unit") or item.card.is_a("omega"):
        return None
    if item.slot is not None and not 1 <= item.slot <= ROW:
        return Refusal(f"The unit zones are slots 1 to {ROW}.", "4.8.1")
    free = game.free_slots(item.controller)
    if any(_frees_a_zone(cost) for cost in announcement.costs):
        return None
    if not free:
        return Refusal(
            f"All of {item.controller}'s unit zones are taken, so {item} cannot be played.", "9.4.9.1"
        )
    if item.slot is not None and item.slot not in free:
        return Refusal(f"{item.controller}'s unit zone {item.slot} is taken.", "4.8.1", "4.8.3", "9.4.10.1")
    return None


def _frees_a_zone(cost: tree.Cost) -> bool:
    if not (isinstance(cost, nodes.Paying) and isinstance(cost.deed, nodes.Sacrifice | tree.Send)):
        return False
    return any(kind.type in ("unit", "card") and not shapes.zones_of(kind) for kind in cost.find(tree.Kind))


def _pay(game: ArgentGame, announcement: Announcement) -> Procedure[None]:
    game.under_way.append(announcement.item)
    yield from announcement.pay()
    game.under_way.pop()


def ability_objection(game: ArgentGame, player: str, card: Card, ability: tree.Activated) -> Refusal | None:
    name, zone = game.name(card), zone_of(ability)
    if card.zone.name != zone if zone else not card.in_play:
        beneath = ("2.6.4.3",) if card.zone.name == "underneath" else ()
        return Refusal(
            f"{name} is {whereabouts(card)}, where this ability does not work.", "9.1.2", "9.1.1", *beneath
        )
    if card.controller != player:
        return Refusal(f"{name} is {card.controller}'s to activate, not {player}'s.", "9.2.2.1")
    if values.is_unit_as_equipment(card):
        return Refusal(f"{name} is now an augment and no unit, so its abilities do not work.", "9.1.4")
    if card.in_play and values.is_blank_side_up(card):
        reason = f"{name} is face-down for the rest of the game, so its abilities do not work."
        return Refusal(reason, "11.14.4", "9.1.2", readings=(readings.FACE_DOWN_LEADER,))
    if card.in_play and not values.abilities_work(game, card):
        return Refusal(f"{name} has lost its abilities.", "9.1.2")
    if "stunned" in card.states:
        return Refusal(f"{name} is stunned, so it cannot use activated abilities.", "11.15.2")
    if ban := values.prohibition(game, card, nodes.Deed.ACTIVATE):
        return Refusal(f"{name} cannot use activated abilities, because of {ban.origin}.", "1.1.2", "9.2.2.1")
    if ability.once_per_turn and card.marks.get(used_mark(card, ability)) == game.turn:
        return Refusal(f"This ability of {name} works once per turn, and has been used.", "1.1.1")
    context = game.context_for(card.now, player)
    if ability.condition and not selecting.holds(ability.condition, context):
        return Refusal(
            f"This ability of {name} works only if {quote(context, 'condition', ability.condition)}.", "1.1.1"
        )
    return _response_objection(game)


def ability_announcement(game: ArgentGame, player: str, card: Card, ability: tree.Activated) -> Announcement:
    item = Item(game.context_for(card.now, player), ability)
    return Announcement(game, item, (ability.effect,), ability.costs)


def activate(game: ArgentGame, action: Action) -> Procedure[None]:
    player = action.player
    card = _named_card(game, action, _able_to_activate(game, action))
    ability = _named_ability(game, card, action.number("ability"))
    refuse_if(ability_objection(game, player, card, ability))
    announcement = announcing.as_written(ability_announcement(game, player, card, ability), action)
    item = announcement.item
    words, rules = yield from announcing.announce(announcement)
    timing = "6.3.1.2" if main_phase_objection(game, player, "") else "7.4.2.2"
    place = ("9.1.1.1",) * (not card.in_play) + ("9.2.2.3",) * (card.zone.name == "hand")
    marks = {used_mark(card, ability): game.turn} if ability.once_per_turn else {}
    yield from game.do(
        SetStates(
            [card],
            marks=marks,
            text=f"{player} activates {item}{words}.",
            rules=("9.2.2.1", timing, *place, *rules),
            readings=_timing_readings(game, player),
        )
    )
    yield from _pay(game, announcement)
    yield from game.do(
        Push(item, text=f"{item} goes on the queue.", rules=("9.4.9", "4.13.3"), bookkeeping=True)
    )
    noticing.report(
        game, [Occurrence("uses an activated ability", item.context.source, player), *targeted_by(item)]
    )


def _able_to_activate(game: ArgentGame, action: Action) -> list[Card]:
    """The player's cards that are where the ability works, which tells a copy in a hand from one in play."""
    number = (action.number("ability") or 1) - 1
    own = [card for card in game.cards if card.controller == action.player]
    there = [
        card
        for card in own
        for ability in card.definition.activated[number : number + 1]
        if zone_of(ability) == ("" if card.in_play else card.zone.name)
    ]
    return there + [card for card in own if card.in_play and all(card.name != each.name for each in there)]


def _named_ability(game: ArgentGame, card: Card, number: int | None) -> tree.Activated:
    name, abilities = game.name(card), card.definition.activated
    if card.definition.unread and not values.is_blank_side_up(card):
        raise unreadable(card.definition)
    if not abilities:
        if card.is_a("shard"):
            raise Refusal(
                f"{name} has no activated ability: shards are exhausted as a cost is paid.", "9.4.8.1.1"
            )
        raise Refusal(f"{name} has no activated ability.", "9.2.2.2")
    if number is not None and not 1 <= number <= len(abilities):
        raise ScriptError(
            game.line, f"{name} has no ability {number}; its activated abilities go up to {len(abilities)}."
        )
    return abilities[(number or 1) - 1]
