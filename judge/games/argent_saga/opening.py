"""Opening hands and mulligans (5.2.5), and the abilities that apply as the game starts (7.1.2)."""

from judge.games.argent_saga import moves, readings, values
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import interpreter, naming
from judge.kernel.choices import ask, card_choice, in_order
from judge.kernel.context import Item
from judge.kernel.decisions import Option, Procedure
from judge.kernel.events import Move, Reach, Resolve
from judge.script.text import counted

OPENING_HAND = 5


def deal_and_mulligan(game: ArgentGame) -> Procedure[None]:
    """The script has said who goes first, and how the shuffled decks lie."""
    yield from game.do(
        Reach("setup", text=f"{game.turn_player} is to go first.", rules=("5.2",), bookkeeping=True)
    )
    for player in game.turn_order:
        if f"{player} hand" not in game.stated:
            for _ in range(OPENING_HAND):
                yield from moves.draw(game, [player], ("5.2.5",), " for the opening hand")
    for player in game.turn_order:
        yield from _mulligan(game, player)
    game.note(f"The mulligans are over, and play begins with {game.turn_player}.", "5.2.6")


def _mulligan(game: ArgentGame, player: str) -> Procedure[None]:
    hand, deck = game.zone(player, "hand").cards, game.zone(player, "deck")
    choice = card_choice(game, player, "the cards to mulligan", hand, ("5.2.5.1",), least=0, most=len(hand))
    cards = yield from ask(game, choice)
    game.note(f"{player} mulligans {counted(len(cards), 'card')}.", "5.2.5.1")
    for card in cards:
        yield from game.do(
            Move(card, deck, end="bottom", tells_where=True, text=game.name(card), rules=("5.2.5.1",))
        )
    for _ in cards:
        yield from moves.draw(game, [player], ("5.2.5.1",))


def apply_starting_abilities(game: ArgentGame) -> Procedure[None]:
    due = [Item(context, ability) for ability, context in values.working(game, nodes.AtGameStart)]
    for player in game.turn_order:
        own = [
            Option(item, naming.label(game, item.card), item.card)
            for item in due
            if item.controller == player
        ]
        for item in (yield from in_order(player, "the order of the abilities", ("7.1.2",), own)):
            text = f"It is the start of the game, so {item} applies."
            yield from game.do(Resolve(item, text=text, rules=("7.1.2",), readings=(readings.GAME_START,)))
            yield from interpreter.run(item.ability.effect, item.context)
