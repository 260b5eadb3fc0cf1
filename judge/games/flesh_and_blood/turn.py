"""The three phases of the turn (4.2 to 4.4)."""

from dataclasses import replace
from functools import partial

from judge.games.flesh_and_blood import closing, combat, looks, moves, picking, priority, readings
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Lasting
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ACTION_PHASE, COMBAT_STEPS, END_PHASE, START_PHASE
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, BeginTurn, Heal, Reach
from judge.script.text import listed


def play(game: FabGame) -> Procedure[None]:
    phases = [_start_phase, _action_phase, _end_phase]
    first = (START_PHASE, ACTION_PHASE, END_PHASE).index(game.point)
    if "phase" not in game.stated:
        yield from _actions(game)
        first += 1
    while True:
        for phase in phases[first:]:
            yield from phase(game)
        yield from _next_turn(game)
        first = 0


def _reach(game: FabGame, point: str, rule: str, *skipped: str) -> Procedure[None]:
    player = game.turn_player
    yield from game.do(
        Reach(
            point, skipped, text=f"{player}'s {point} begins.", rules=(rule,), news=(report(point, player),)
        )
    )


def _start_phase(game: FabGame) -> Procedure[None]:
    ending = [
        each
        for each in game.lasting_effects
        if each.until is n.Until.START_OF_YOUR_NEXT_TURN and each.whose == game.turn_player
    ]
    yield from lasting.end(game, ending, f"{game.turn_player}'s turn starts", "4.2.2")
    yield from _reach(game, START_PHASE, "4.2.2")
    yield from priority.empty_the_stack(game)


def _action_phase(game: FabGame) -> Procedure[None]:
    player = game.turn_player
    yield from _reach(game, ACTION_PHASE, "4.3.1")
    text = f"{player} has 1 action point."
    yield from game.do(
        Alter(lambda: game.assets[player].update({"action points": 1}), text=text, rules=("4.3.2",))
    )
    yield from _actions(game)


def _actions(game: FabGame) -> Procedure[None]:
    while True:
        yield from priority.until_all_pass(game)
        if not game.is_chain_open:
            return
        if game.closing or game.point not in combat.NEXT_STEP:
            yield from closing.close_step(game)
        else:
            yield from combat.NEXT_STEP[game.point](game)


def _end_phase(game: FabGame) -> Procedure[None]:
    yield from _reach(game, END_PHASE, "4.4.2", *COMBAT_STEPS)
    yield from priority.empty_the_stack(game)
    for step in (_heal_allies, _fill_arsenal, _return_pitch, _lose_points, _draw_up):
        yield from step(game)
        yield from priority.empty_the_stack(game)


def _heal_allies(game: FabGame) -> Procedure[None]:
    if hurt := [card for card in game.in_zones("arena") if card.damage and "ally" in card.definition.tags]:
        text = f"The life of {listed([game.name(card) for card in hurt])} is reset."
        yield from game.do(Heal(hurt, text=text, rules=("4.4.3a", "8.2.8b")))


def _fill_arsenal(game: FabGame) -> Procedure[None]:
    player = game.turn_player
    if game.cards_of(player, "arsenal") or not (hand := [card.now for card in game.cards_of(player, "hand")]):
        return
    for held in (yield from picking.among(game, player, "a card for arsenal", hand, ("4.4.3b",), least=0)):
        text = f"{player} puts {game.name(held.card)} face-down into arsenal."
        yield from game.do(moves.travel(game, held.card, "arsenal", text, "4.4.3b", states=moves.FACE_DOWN))


def _return_pitch(game: FabGame) -> Procedure[None]:
    for player in game.turn_order:
        what = "the order in which the pitch zone goes under the deck, the last lowest"
        cards = yield from picking.in_order(
            game, player, what, list(game.cards_of(player, "pitch")), "4.4.3c"
        )
        events = [
            replace(
                moves.travel(game, card, "deck", f"{game.name(card)} goes under the deck.", "4.4.3c"),
                end="bottom",
            )
            for card in cards
        ]
        if events:
            text = (
                f"{player} puts {listed([game.name(card) for card in cards])} "
                "from the pitch zone on the bottom of the deck."
            )
            yield from game.do(*moves.together(events, text))


def _lose_points(game: FabGame) -> Procedure[None]:
    for player in game.turn_order:
        assets = game.assets[player]
        if lost := [name for name in ("resources", "chi", "action points") if assets[name]]:
            text, taken = f"{player} loses the unspent {listed(lost)}.", (readings.CHI,) * ("chi" in lost)
            emptied = partial(assets.update, dict.fromkeys(lost, 0))
            yield from game.do(
                Alter(
                    emptied,
                    text=text,
                    rules=("4.4.3d",),
                    readings=taken,
                    bookkeeping=lost == ["action points"],
                )
            )


def _draw_up(game: FabGame) -> Procedure[None]:
    for player in game.turn_order:
        if player == game.turn_player or game.is_first_turn:
            intellect = looks.look(game, game.heroes[player].now).number("intellect") or 0
            yield from moves.draw(game, player, intellect - len(game.cards_of(player, "hand")), "4.4.3e")


def _ends_with_this_turn(game: FabGame, effect: Lasting) -> bool:
    if effect.until in (n.Until.UNSTATED, n.Until.START_OF_YOUR_NEXT_TURN):
        return bool(effect.objects) and not effect.objects[0].exists
    return effect.until is n.Until.TURN or (effect.whose == game.turn_player and game.turn > effect.made_on)


def _next_turn(game: FabGame) -> Procedure[None]:
    ending = [each for each in game.lasting_effects if _ends_with_this_turn(game, each)]
    yield from lasting.end(game, ending, "The turn is ending", "4.4.4")
    game.is_first_turn, player = False, game.opponent(game.turn_player)
    game.history = [deed for deed in game.history if deed.what and deed.what.held.exists]
    for card in game.cards:
        card.marks.clear()
    yield from game.do(BeginTurn(player, text=f"{player}'s turn begins.", rules=("4.4.4",), bookkeeping=True))
