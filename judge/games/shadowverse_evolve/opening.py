"""What is done before a game starts (6.2.1)."""

from functools import partial

from judge.games.shadowverse_evolve import moves
from judge.games.shadowverse_evolve.events import ChangeNumber, Travel
from judge.games.shadowverse_evolve.state import ShadowGame
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Alter, Shuffle
from judge.script.model import CHANCE

OPENING_HAND, SECOND_PLAYERS_POINTS = 4, 3
REDRAW = "redraw"


def set_up(game: ShadowGame) -> Procedure[None]:
    for player in game.players:
        yield from _lay_out(game, player)
    first = yield from _who_goes_first(game)
    second = game.opponent(first)
    for player in (first, second):
        yield from moves.draw(game, player, OPENING_HAND, "6.2.1.6")
    for player in (first, second):
        yield from _offer_redraw(game, player)
    game.note("Each player has 0 play points, and a maximum of 0.", "6.2.1.8")
    text = f"{second} goes second, and so receives {SECOND_PLAYERS_POINTS} evolution points."
    yield from game.do(
        ChangeNumber(second, "evolution points", SECOND_PLAYERS_POINTS, text=text, rules=("6.2.1.9",))
    )
    game.note("Each leader has 20 defense.", "6.2.1.10", "2.8.3.1")
    text = f"{first} is the active player, and the game begins."
    yield from game.do(Alter(partial(_begin, game, first), text=text, rules=("6.2.1.11",)))


def _begin(game: ShadowGame, first: str) -> None:
    game.turn_player = game.regular_player = first
    game.is_first_turn = True


def _lay_out(game: ShadowGame, player: str) -> Procedure[None]:
    game.note(f"{player} puts their leader in the leader area.", "6.2.1.2", bookkeeping=True)
    yield from game.do(
        Shuffle(game.zone(player, "deck"), text=f"{player} shuffles the main deck.", rules=("6.2.1.3",))
    )
    if game.zone(player, "evolve deck").cards:
        game.note(f"{player} puts the evolve deck in its area.", "6.2.1.4", bookkeeping=True)
    else:
        game.note(f"{player} has no evolve deck, and must say so.", "6.2.1.1.1")


def _who_goes_first(game: ShadowGame) -> Procedure[str]:
    if "turn" in game.stated:
        game.note(f"A player picked at random has decided that {game.turn_player} goes first.", "6.2.1.5")
        return game.turn_player
    options, rules = [Option(player, player) for player in game.players], ("6.2.1.5",)
    (picked,) = yield from ask(game, Choice(CHANCE, "chooses", "who decides the turn order", rules, options))
    first: str = (yield from ask(game, Choice(picked, "chooses", "who goes first", rules, options)))[0]
    game.note(f"{picked} is picked at random, and decides that {first} goes first.", *rules)
    return first


def _offer_redraw(game: ShadowGame, player: str) -> Procedure[None]:
    hand, rules = list(game.zone(player, "hand").cards), ("6.2.1.7",)
    if not (yield Choice(player, "accepts", "whether to redraw", rules, [Option(True, REDRAW)], least=0)):
        game.note(f"{player} keeps the hand.", *rules)
        return
    order = card_choice(
        game,
        player,
        "the order under the deck",
        hand,
        rules,
        least=len(hand),
        most=len(hand),
        ordered=True,
        takes_default=True,
    )
    game.note(f"{player} redraws, which is done once, and with the whole hand.", *rules)
    deck = game.zone(player, "deck")
    cards = yield from ask(game, order)
    yield from game.do(
        *(
            Travel(card, deck, end="bottom", tells_where=True, text=game.name(card), rules=rules)
            for card in cards
        )
    )
    yield from moves.draw(game, player, OPENING_HAND, *rules)
