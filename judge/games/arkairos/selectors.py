"""Reads the table for card text: the game's own filters, amounts and conditions."""

from collections.abc import Iterable

from judge.cards import tree
from judge.games.arkairos import values
from judge.games.arkairos.cards import is_static, printed_affinities
from judge.games.arkairos.state import IN_COMBAT, ArkGame, Recipient, ark, play_of
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import BATTLE_STEPS, INTERVENTIONS
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.table import Card, GameObject


def has_state(game: ArkGame, held: GameObject, state: str) -> bool:
    card, seen = held.card, held.seen
    match state:
        case "gone":
            return card.zone is game.gone
        case "new":
            return game.is_new(card)
        case "token":
            return card.is_a("token")
        case "unturned":
            return "turned" not in seen.states
        case "stunned":
            return card.counters.get("stun", 0) > 0
        case "damaged":
            return seen.damage > 0
        case "in combat":
            return not IN_COMBAT.isdisjoint(seen.states)
        case "face-down":
            return seen.zone.name == "traps" and "face-up" not in seen.states
    return state in seen.states


def _has_word(card: Card, word: str) -> bool:
    match word:
        case "card":
            return not card.is_a("token")
        case "spell":
            return card.zone.name == "Stack"
        case "permanent" | "static":
            return is_static(card)
    return card.is_a(word)


def is_of_type(card: Card, name: str) -> bool:
    if name == "static card":
        return is_static(card)
    return any(all(_has_word(card, word) for word in each.split()) for each in name.split(" or "))


def _home(card_type: str) -> str:
    if card_type.endswith("spell") or card_type in ("instant", "invocation"):
        return "Stack"
    return "traps" if card_type in ("trap", "persistent") else "board"


def is_selectable(held: GameObject, kind: tree.Kind) -> bool:
    zone = held.seen.zone.name
    if named := selecting.zone_named(kind):
        return zone == named
    return any(zone == _home(each) and is_of_type(held.card, each) for each in kind.type.split(" or "))


def candidates(game: ArkGame, kind: tree.Kind) -> Iterable[Card]:
    if named := selecting.zone_named(kind):
        return game.in_zones(named)
    return (*game.in_zones("board", "traps"), *game.stack_zone.cards)


def players(role: str, context: Context) -> list[str]:
    """The active player first."""
    game, play = ark(context.game), play_of(context)
    match role:
        case "that":
            found = [play.player]
        case "bound":
            found = [game.bound_player(context.source)]
        case "controller":
            found = [held.seen.controller for held in selecting.objects(tree.It(), context)]
        case "owner":
            found = [held.card.owner for held in selecting.objects(tree.It(), context)]
        case "defending":
            found = [game.defender]
        case _:
            return selecting.players(tree.Who(role), context)
    return [player for player in game.turn_order if player in found]


def objects(what: tree.What, context: Context) -> list[GameObject]:
    return (
        context.targets.get(id(what), [])
        if isinstance(what, tree.Target)
        else selecting.objects(what, context)
    )


@selecting.objects.register
def _bound(what: nodes.Bound, context: Context) -> list[GameObject]:
    host = context.source.seen.host
    return [host] if host else []


@selecting.objects.register
def _that(what: nodes.That, context: Context) -> list[GameObject]:
    that = play_of(context).that
    return [that] if that else selecting.objects(tree.It(), context)


@selecting.passes.register
def _of_kind(test: nodes.OfKind, held: GameObject, context: Context) -> bool:
    word, card = test.word.casefold(), held.card
    if has_state(ark(context.game), held, "face-down"):
        return False
    subtypes = card.definition.tags - printed_affinities(card.definition)
    is_token_name = card.is_a("token") and word == card.name.casefold()
    return is_token_name or word in subtypes or word in values.affinities(ark(context.game), held)


@selecting.passes.register
def _shares(test: nodes.Shares, held: GameObject, context: Context) -> bool:
    game = ark(context.game)
    own = values.affinities(game, held)
    return any(own & values.affinities(game, other) for other in objects(test.what, context))


@selecting.passes.register
def _of_chosen_affinity(test: nodes.OfChosenAffinity, held: GameObject, context: Context) -> bool:
    game = ark(context.game)
    return game.chosen_affinities.get(context.source, "").casefold() in values.affinities(game, held)


@selecting.passes.register
def _has_counters(test: nodes.HasCounters, held: GameObject, context: Context) -> bool:
    return counters_of(ark(context.game), held).get(test.kind.casefold(), 0) > 0


@selecting.passes.register
def _of_that_player(test: nodes.OfThatPlayer, held: GameObject, context: Context) -> bool:
    return held.seen.controller == play_of(context).player


def counters_of(game: ArkGame, held: GameObject) -> dict[str, int]:
    return held.card.counters if held.exists else game.last_counters.get(held, {})


def counters_on(game: ArkGame, holder: Recipient) -> dict[str, int]:
    return game.counters_on(holder) if isinstance(holder, str) else holder.counters


@selecting.amount.register
def _counters(number: nodes.CountersOn, context: Context) -> int:
    game, on = ark(context.game), number.on
    names = (
        players(on.role, context)
        if isinstance(on, nodes.Player)
        else play_of(context).target_players.get(id(on))
    )
    piles = (
        map(game.counters_on, names)
        if names is not None
        else (counters_of(game, held) for held in objects(on, context))
    )
    return number.times * sum(pile.get(number.kind.casefold(), 0) for pile in piles)


@selecting.amount.register
def _stat(number: nodes.StatOf, context: Context) -> int:
    return sum(context.game.value_of(held, number.value).total for held in objects(number.what, context))


@selecting.amount.register
def _that_much(number: nodes.ThatMuch, context: Context) -> int:
    return play_of(context).amount


def _name_itself(condition: tree.Condition, context: Context) -> None:
    """After "if this TOOL has ...", "it" is that TOOL."""
    if context.it is None and condition.has(tree.This):
        context.it = [context.source]


@selecting.holds.register
def _fits(condition: nodes.Fits, context: Context) -> bool:
    _name_itself(condition, context)
    return any(selecting.passes(condition.filter, held, context) for held in objects(condition.what, context))


@selecting.holds.register
def _amounts(condition: nodes.Amounts, context: Context) -> bool:
    _name_itself(condition, context)
    return condition.bound.admits(
        selecting.amount(condition.amount, context), selecting.amount(condition.count, context)
    )


@selecting.holds.register
def _timing(condition: nodes.Timing, context: Context) -> bool:
    game = context.game
    is_own_turn = game.turn_player == context.controller
    if condition.window == "invocation":
        return is_own_turn and game.point in INTERVENTIONS and not game.stack
    return game.point in BATTLE_STEPS if condition.window == "combat" else not is_own_turn
