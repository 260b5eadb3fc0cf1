"""The Stack and priority (5.7, 5.8)."""

from judge.cards import tree
from judge.games.arkairos import declarations, moves, playing, readings, targeting
from judge.games.arkairos.cards import is_static
from judge.games.arkairos.events import Go
from judge.games.arkairos.state import ArkGame, Play, Recipient, play_of
from judge.kernel import interpreter
from judge.kernel.context import Item
from judge.kernel.decisions import Priority, Procedure
from judge.kernel.events import Push, Resolve
from judge.kernel.trace import Reading
from judge.kernel.triggers import next_to_add
from judge.script.errors import Unsupported
from judge.script.model import Action

_DEEDS = {"plays": playing.play_card, "sets": playing.set_trap, "activates": playing.activate}


def give_priority(
    game: ArkGame, *rules: str, first: str = "", unclear: tuple[Reading, ...] = ()
) -> Procedure[None]:
    """Until both players pass with the Stack empty."""
    player, passes = first or game.turn_player, 0
    yield from _before_priority(game)
    game.note(f"{player} has priority.", *rules, "5.8", readings=unclear, bookkeeping=True)
    while True:
        action: Action | None = yield Priority(player, last=passes == 1)
        if action is None or action.verb == "passes":
            game.note(f"{player} passes.", "5.8", bookkeeping=True)
            player, passes = game.opponent(player), passes + 1
            if passes == 1:
                continue
            if not game.stack:
                return
            if game.loops.has_come_round(game) and game.loops.entered_after == game.loops.open_choices:
                raise Unsupported(
                    f"{game.stack[-1]} is part of a loop that never ends, "
                    "and the manual has no rule for that."
                )
            yield from resolve(game, game.stack[-1])
            player = game.turn_player
        elif action.verb in _DEEDS:
            yield from _DEEDS[action.verb](game, action)
            is_contested = player != game.turn_player
            game.note(
                f"{player} keeps priority.",
                "5.8",
                readings=(readings.KEEPING_PRIORITY,) * is_contested,
                bookkeeping=True,
            )
        else:
            raise declarations.untimely(game, action)
        passes = 0
        yield from _before_priority(game)


def _before_priority(game: ArkGame) -> Procedure[None]:
    while True:
        is_shared = len({item.controller for item in game.waiting}) > 1
        while game.waiting:
            item = yield from next_to_add(game, ("5.7", "8.1.triggered-abilities"))
            yield from announce_trigger(game, item)
            play = play_of(item.context)
            text = f"{item} triggers and goes on the Stack{targeting.aims(game, play)}."
            unclear = (*item.readings, *(readings.TRIGGER_ORDER,) * is_shared)
            rules = (
                *(item.rules or ("8.1.triggered-abilities",)),
                "5.7",
                *("7.5",) * (game.point == "tally step"),
            )
            yield from game.do(
                Push(item, text=text, rules=rules, readings=unclear, news=targeting.targeting_news(play))
            )
        if game.stack or not (fallen := [held for held in game.fallen if held.exists]):
            return
        yield from game.do(*[moves.leave_as_destroyed(game, held, "", "7.5") for held in fallen])


def announce_trigger(game: ArkGame, item: Item) -> Procedure[None]:
    """A delayed effect keeps the targets that it had."""
    play = play_of(item.context)
    if isinstance(item.ability, tree.Triggered) and not play.slots:
        item.effects = yield from playing.choose_modes(game, play, item.effects, [])
        play.slots = targeting.slots_of(item.effects)
        game.under_way.append(item)
        yield from targeting.choose_targets(game, play, None, is_trigger=True)
        game.under_way.remove(item)


def resolve(game: ArkGame, item: Item, *rules: str) -> Procedure[None]:
    """`rules` are for an ability that resolves without the Stack."""
    play, card = play_of(item.context), item.card
    unclear = item.readings if rules else ()
    yield from game.do(
        Resolve(
            item,
            text=f"{item} resolves{targeting.aims(game, play) if rules else ''}.",
            rules=rules or ("5.7",),
            readings=unclear,
        )
    )
    game.under_way.append(item)
    targeting.check_again(game, play)
    for effect in item.effects:
        yield from interpreter.run(effect, play)
    game.under_way.remove(item)
    if item.ability is not None or card.zone is not game.stack_zone:
        return
    if is_static(card):
        yield from _enter(game, play)
    elif card.is_a("persistent"):
        text = f"{game.name(card)} stays face-up in {play.controller}'s TRAP Area, and its text now applies."
        yield from game.do(
            Go(
                card,
                game.zone(play.controller, "traps"),
                states=frozenset(("face-up",)),
                text=text,
                rules=("4.5.persistent-traps",),
            )
        )
    else:
        rule = "4.5.activating-a-trap" if "face-up" in card.states else "3.2"
        yield from game.do(moves.to_lost(game, card, f"Having resolved, {game.name(card)}", rule, "4.7"))


def _enter(game: ArkGame, play: Play) -> Procedure[None]:
    card = play.source.card
    rules: tuple[str, ...] = (
        ("3.2.2.activating-a-creature-trap",)
        if "face-up" in card.states
        else ("3.2", "4.4" if card.is_a("field") else "4.3")
    )
    host: Recipient | None = None
    if card.is_a("boon"):
        slot = id(play.slots[0])
        hosts: list[Recipient] = [*(held.card for held in play.targets[slot]), *play.target_players[slot]]
        if not hosts:
            yield from game.do(
                moves.to_lost(game, card, f"With nothing to bind to, {game.name(card)}", "8.2.bind")
            )
            return
        host, rules = hosts[0], ("8.2.bind",)
    yield from moves.enter(
        game, moves.arrival(game, card, play.controller, game.name(card), rules, host, x=play.x)
    )
