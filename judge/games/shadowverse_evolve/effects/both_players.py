"""What "each player" does: one deed at a time, and each deed by both at once (1.3.4)."""

from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve.effects import zones
from judge.games.shadowverse_evolve.effects.picking import pick
from judge.games.shadowverse_evolve.state import Play
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.forms.kinds import YOUR_HAND
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import run
from judge.kernel.table import Card


def jointly(effect: tree.Effect, play: Play) -> Procedure[None]:
    match effect:
        case tree.Then(first, second):
            yield from jointly(first, play)
            yield from jointly(second, play)
        case tree.Text(sentences, x) if not effect.has(tree.Otherwise):
            for side in play.sides:
                side.x_definition = x or side.x_definition
            for sentence in sentences:
                yield from jointly(sentence, play)
        case tree.Do() | tree.Send() | tree.Discard(who=tree.Who.YOU):
            yield from run(effect, play)
        case _:
            for side in play.sides:
                yield from run(effect, side)


def together(deed: tree.Effect, play: Play) -> Procedure[bool]:
    """Everyone picks before any card moves."""
    if isinstance(deed, tree.Discard):
        deed = tree.Do("discard", tree.Chosen(YOUR_HAND.kind, deed.count))
    assert isinstance(deed, tree.Do | tree.Send)
    picks: dict[Play, list[Card]] = {}
    for side in play.sides:
        picks[side] = yield from pick(deed.what, side)
        side.did = bool(picks[side])
    cards = list(dict.fromkeys(card for picked in picks.values() for card in picked))
    if cards and isinstance(deed.what, tree.Selected) and not isinstance(deed.what, phrases.AtRandom):
        _note_who_picks_first(cards, play)
    if isinstance(deed, tree.Do):
        return (yield from zones.do(deed.verb, cards, play))
    senders = {card: side.controller for side, picked in reversed(picks.items()) for card in picked}
    before = {card: (card.now, card.zone) for card in cards}
    did = yield from zones.send(cards, deed.zone, replace(play), deed.end, senders)
    for side, picked in picks.items():
        side.it = [card.now for card in picked if (card.now, card.zone) != before[card]]
        side.did, side.tallies["cards moved"] = bool(side.it), len(side.it)
    return did


def _note_who_picks_first(cards: list[Card], play: Play) -> None:
    game = play.game
    if all(card.zone.name in ("hand", "deck") for card in cards):
        game.note(f"{game.turn_player} picks first, and neither shows a card until both have.", "1.3.4.1")
    else:
        game.note(f"{game.turn_player} picks first, and the other knows that pick.", "1.3.4")
