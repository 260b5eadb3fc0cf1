"""Which cards an instruction acts on, and what number it uses."""

from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve import announcing, readings, selectors
from judge.games.shadowverse_evolve.state import Play, game_of
from judge.games.shadowverse_evolve.text import phrases
from judge.games.shadowverse_evolve.text.forms.kinds import is_hidden
from judge.kernel import interpreter, selecting
from judge.kernel.choices import ask, card_choice, top_cards
from judge.kernel.decisions import Procedure
from judge.kernel.naming import whereabouts
from judge.kernel.table import Card, GameObject
from judge.script.model import CHANCE
from judge.script.text import listed


def pick(what: tree.What, play: Play, follow: bool = False) -> Procedure[list[Card]]:
    """With `follow`, it finds a card that the ability has seen leave the field."""
    game, cards = play.game, []
    held = yield from _objects(what, play)
    if isinstance(what, tree.Selected):
        play.it = play.selected = held
        play.fell_short |= not what.up_to and isinstance(what.count, int) and len(held) < what.count
    elif isinstance(what, phrases.TopCards) or (
        play.it is None and held and not any(each.card.is_a("leader") for each in held)
    ):
        play.it = held
    for each in held:
        if card := play.locate(each) if follow else each.card if each.exists else None:
            cards.append(card)
        else:
            text = (
                f"{game.name(each.card)} has changed zones and is {whereabouts(each.card)} as a new card, "
                "out of this effect's reach."
                if each.card.zone is each.seen.zone
                else f"{game.name(each.card)} is {whereabouts(each.card)}, out of this effect's reach."
            )
            is_delayed = any("10.7.5.1" in item.rules for item in game.under_way[-1:])
            game.note(text, "4.1.4", "1.3.2", readings=(readings.DELAYED_LOSES_TRACK,) * is_delayed)
    return cards


def _objects(what: tree.What, play: Play) -> Procedure[list[GameObject]]:
    game = play.game
    match what:
        case tree.Target() if id(what) in play.targets:
            return play.targets[id(what)]
        case tree.Target():
            choice = announcing.slot(what, play)
            written, play.written_picks = play.written_picks, None
            cards = (yield from ask(game, choice, written)) if choice.options or written else []
            names = listed([game.name(card) for card in cards]) if cards else "nothing"
            text = f"{play.controller} selects {names} for {play.source_name}."
            game.note(text, *choice.rules, readings=(readings.LATE_TARGET,))
        case phrases.AtRandom(kind, count):
            pool = selecting.matching(kind, play)
            most = min(selecting.amount(count, play), len(pool))
            what_for = f"the random pick of {play.source_name}"
            cards = yield from ask(
                game, card_choice(game, CHANCE, what_for, pool, ("5.18.1",), least=most, most=most)
            )
            game.note(
                f"Chance picks {listed([game.name(card) for card in cards]) if cards else 'nothing'}.",
                "5.18.1",
            )
        case tree.Chosen() if not is_hidden(what.kind) and _needs_a_reading(what, play):
            cards = yield from _pick_openly(what, play)
        case tree.Selected():
            cards = yield from interpreter.choose(what, play, play.controller)
        case phrases.TopCards(count, who):
            cards = []
            for player in selecting.players(who, play):
                cards += yield from top_cards(
                    game, game.zone(player, "deck"), selecting.amount(count, play), ("4.5.2",)
                )
            if not cards:
                game.note("The deck has no card, so that part does nothing.", "1.3.2")
        case phrases.Both(first, second):
            return list(
                dict.fromkeys([*(yield from _objects(first, play)), *(yield from _objects(second, play))])
            )
        case _:
            if not (held := selecting.objects(what, play)) and isinstance(what, tree.Each):
                words = interpreter.quote(play, "what", what)
                game.note(f'Nothing fits "{words}", so that part does nothing.', "1.3.2")
            return held
    return [card.now for card in cards]


def _needs_a_reading(what: tree.Chosen, play: Play) -> bool:
    target, cards = tree.Target(what.kind), selecting.matching(what.kind, play)
    is_limited = any(selectors.selection_objection(game_of(play), target, card, play) for card in cards)
    return is_limited or bool(play.written_picks)


def _pick_openly(what: tree.Chosen, play: Play) -> Procedure[list[Card]]:
    choice = replace(announcing.slot(tree.Target(what.kind, what.count, what.up_to), play), verb="chooses")
    written, play.written_picks = play.written_picks, None
    cards: list[Card] = (yield from ask(play.game, choice, written)) if choice.options or written else []
    names = listed([play.game.name(card) for card in cards]) if cards else "nothing"
    text = f"{play.controller} picks {names} for {play.source_name}."
    is_limited = len(choice.options) < len(selecting.matching(what.kind, play))
    text += " What cannot be selected, as with Aura, cannot be picked." * is_limited
    play.game.note(text, "12.15.2" if is_limited else "10.6.2.7.2", readings=(readings.PICKING,))
    return cards


def how_many(amount: tree.Amount, play: Play) -> int:
    if (total := number(amount, play)) < 0:
        play.game.note(f"An action cannot be done {total} times, so that counts as 0.", "1.3.2.2")
    return max(total, 0)


def number(amount: tree.Amount, play: Play) -> int:
    """A number as the effect happens. One that is worked out gets a step."""
    total = selecting.amount(amount, play)
    meant = play.x_definition if isinstance(amount, tree.X) else amount
    if isinstance(meant, tree.Node):
        read = (held for each in meant.find(tree.ValueOf) for held in selecting.objects(each.what, play))
        if gone := [play.game.name(held.card) for held in read if not held.exists]:
            play.game.note(f"X is {total}, going by {listed(gone)} as it was before it moved.", "10.11.1")
        else:
            play.game.note(f"For {play.source_name}, X is {total}.", "10.6.2.7.2")
        cards = (each.kind for each in meant.find(tree.CountOf) if each.kind.type == "card")
        if any(card.is_a("token") for kind in cards for card in selecting.matching(kind, play)):
            play.game.note("Tokens count as cards for that.", "9.1.1.1", bookkeeping=True)
    return total
