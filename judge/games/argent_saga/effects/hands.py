"""Drawing, discarding and looking at cards."""

from judge.cards import tree
from judge.games.argent_saga import moves
from judge.games.argent_saga.effects.deeds import ONE_SHOT
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.table import Card
from judge.script.model import CHANCE
from judge.script.text import counted, listed


def draw(game: ArgentGame, count: tree.Amount, players: list[str], context: Context) -> Procedure[bool]:
    for _ in range(number := selecting.amount(count, context)):
        yield from moves.draw(game, players, ("4.7.3",), mid_effect=True)
    return number > 0


def discard_some(
    game: ArgentGame, effect: tree.Discard | nodes.DiscardRandom | nodes.DiscardPicked, context: Context
) -> Procedure[bool]:
    wanted = selecting.amount(effect.count, context)
    is_picked = isinstance(effect, nodes.DiscardPicked)
    players = selecting.players(getattr(effect, "who", tree.Who.OPPONENT), context)
    cards: list[Card] = []
    for player in players:
        hand = game.zone(player, "hand").cards
        if len(hand) < wanted:
            text = f"{player} has {counted(len(hand), 'card')} in hand, and can discard no more than that."
            game.note(text, "1.1.3")
        elif is_picked:
            game.note(f"{context.controller} looks at {player}'s hand.", "1.1.1", "4.12.1")
        size = min(wanted, len(hand))
        picker = (
            context.controller if is_picked else CHANCE if isinstance(effect, nodes.DiscardRandom) else player
        )
        what = "what to discard" if picker == player else f"what {player} discards"
        cards += yield from ask(
            game, card_choice(game, picker, what, hand, ("4.11.3",), least=size, most=size)
        )
    yield from discard(game, cards, context)
    return len(cards) == wanted * len(players)


def discard(game: ArgentGame, cards: list[Card], context: Context) -> Procedure[bool]:
    cards = [card for card in cards if card.zone.name == "hand"]
    held = [card.now for card in cards]
    memory_of(context).note("discarded", held)
    context.followed.update(held)
    if cards:
        yield from game.do(
            *(
                moves.discard(game, card, by_effect_of=memory_of(context).author or context.controller)
                for card in cards
            )
        )
    return bool(cards)


def show(game: ArgentGame, effect: tree.Do, context: Context) -> Procedure[bool]:
    cards = yield from pick(effect.what, context, follow=True)
    memory, held = memory_of(context), [card.now for card in cards]
    if isinstance(effect.what, nodes.TopCards):
        memory.looked_at = held
    if effect.verb == "reveal":
        memory.note("revealed", held)
    if cards:
        names = listed([card.name for card in cards])
        text = (
            f"{cards[0].controller} reveals {names}."
            if effect.verb == "reveal"
            else f"{context.controller} looks at {names}."
        )
        rule = {"deck": "4.7.1", "shard deck": "4.6.1"}.get(cards[0].zone.name)
        game.note(text, *(("1.1.1", rule) if rule else (ONE_SHOT,)))
    return bool(cards)
