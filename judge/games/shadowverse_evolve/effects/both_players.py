"""What "each player" does: one deed at a time, and each deed by both at once (1.3.4)."""

from collections.abc import Sequence

from judge.cards import tree
from judge.games.shadowverse_evolve.effects import zones
from judge.games.shadowverse_evolve.effects.picking import pick
from judge.games.shadowverse_evolve.state import Play, game_of
from judge.games.shadowverse_evolve.text import phrases
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import run
from judge.kernel.table import Card


def jointly(effect: tree.Effect, sides: Sequence[Play], play: Play) -> Procedure[None]:
    """`sides` are the ability as each player carries it out, the active player's first."""
    match effect:
        case tree.Then(first, second):
            yield from jointly(first, sides, play)
            yield from jointly(second, sides, play)
        case tree.Text(sentences, x) if not effect.has(tree.Otherwise):
            for side in sides:
                side.x_definition = x or side.x_definition
            for sentence in sentences:
                yield from jointly(sentence, sides, play)
        case tree.Discard(count, tree.Who.YOU):
            hand = tree.Kind("card", after=(tree.InZone("hand"),))
            yield from _together(tree.Do("discard", tree.Chosen(hand, count)), sides, play)
        case tree.Do() | tree.Send():
            yield from _together(effect, sides, play)
        case _:
            for side in sides:
                yield from run(effect, side)


def _together(deed: tree.Do | tree.Send, sides: Sequence[Play], play: Play) -> Procedure[None]:
    """Everyone picks before any card moves."""
    picks: dict[Play, list[Card]] = {}
    for side in sides:
        picks[side] = yield from pick(deed.what, side)
        side.did = bool(picks[side])
    cards = list(dict.fromkeys(card for picked in picks.values() for card in picked))
    if isinstance(deed.what, tree.Selected) and not isinstance(deed.what, phrases.AtRandom) and cards:
        if all(card.zone.name in ("hand", "deck") for card in cards):
            play.game.note(
                "The active player picks first, and neither shows a card until both have.", "1.3.4.1"
            )
        else:
            play.game.note(
                f"{game_of(play).turn_player} picks first, and the other knows that pick.", "1.3.4"
            )
    if isinstance(deed, tree.Do):
        yield from zones.do(deed.verb, cards, play)
        return
    senders = {card: side.controller for side, picked in reversed(picks.items()) for card in picked}
    yield from zones.send(cards, deed.zone, play, deed.end, senders)
    for side, picked in picks.items():
        side.it = [card.now for card in picked]
