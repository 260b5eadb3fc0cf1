"""Which cards and players a phrase means as its effect happens."""

from collections.abc import Iterable, Sequence
from functools import singledispatch

from judge.cards import tree
from judge.games.arkairos import readings, selectors, values
from judge.games.arkairos.protection import explain_reach, selection_objection
from judge.games.arkairos.state import LOCKED, ArkGame, Play, Recipient, ark
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.errors import Unsupported


@singledispatch
def deed(effect: tree.Effect, game: ArkGame, play: Play) -> Procedure[bool]:
    raise Unsupported(f"The engine cannot carry out the effect of {play.source_name}.")


def pick(what: tree.What, play: Play, follows: bool = False) -> Procedure[list[Recipient]]:
    """With `follows`, a card is found after the move that this ability made or saw."""
    game = ark(play.game)
    if isinstance(what, nodes.Both):
        both = [*(yield from pick(what.first, play, follows)), *(yield from pick(what.second, play, follows))]
        return list(dict.fromkeys(both))
    names = (
        selectors.players(what.role, play)
        if isinstance(what, nodes.Player)
        else play.target_players.get(id(what), [])
    )
    if len(names) == 1 and what != nodes.YOU:
        play.player = names[0]
    if isinstance(what, nodes.Player) or names:
        return list(names)
    if isinstance(what, tree.Chosen):
        found = [card.now for card in (yield from choose(what, play, play.controller))]
    else:
        found = selectors.objects(what, play)
    if isinstance(what, tree.Each):
        if what.kind.has(tree.Other):
            found = [held for held in found if not any(held in group for group in play.targets.values())]
        for held in found:
            explain_reach(game, held.card, play)
        if not found:
            game.note(
                f'Nothing fits "{quote(play, "what", what)}".',
                "6.2",
                *values.affinity_rules(what, game.vocabulary.words),
            )
    play.it = found
    if isinstance(what, tree.Selected):
        play.that = None
    cards: list[Recipient] = []
    for held in found:
        if card := play.locate(held) if follows else held.card if held.exists else None:
            cards.append(card)
        else:
            text = (
                f"{game.name(held.card)} has changed zone and is a new object, "
                f"so {play.source_name} does not affect it."
            )
            game.note(
                text,
                "5.6",
                readings=(readings.NEW_OBJECT,) * (held.card.zone.name in ("hand", "book", "used", "board")),
            )
    return cards


def pick_cards(what: tree.What, play: Play, follows: bool = False) -> Procedure[list[Card]]:
    return [each for each in (yield from pick(what, play, follows)) if isinstance(each, Card)]


def pick_players(what: tree.What, play: Play) -> Procedure[list[str]]:
    return [each for each in (yield from pick(what, play)) if isinstance(each, str)]


def pick_to_modify(what: tree.What, play: Play) -> Procedure[list[Recipient]]:
    """A creature under a DEATH lock is changed only along with a whole group."""
    game, is_group = ark(play.game), what.has(tree.Each)
    earlier_group = isinstance(what, tree.It) and len(play.it or ()) > 1
    open_to: list[Recipient] = []
    for each in (yield from pick(what, play)):
        if isinstance(each, Card) and LOCKED in each.states and not (is_group or earlier_group):
            text = f"{game.name(each)} is under a DEATH lock, so {play.source_name} cannot modify it."
            game.note(text, "8.2.death", *play.rules, readings=(readings.LOCKED_UNMODIFIED,))
        else:
            open_to.append(each)
    return open_to


def in_play(recipients: Iterable[Recipient]) -> list[Card]:
    return [each for each in recipients if isinstance(each, Card) and each.in_play]


def options_for(what: tree.Chosen, context: Context, sacrificer: str = "") -> list[Card]:
    game, cards = ark(context.game), selecting.matching(what.kind, context)
    if sacrificer:
        return [card for card in cards if card.controller == sacrificer]
    return [card for card in cards if not selection_objection(game, what, card, context)]


def choose(
    what: tree.Chosen,
    play: Play,
    player: str,
    rules: tuple[str, ...] = ("3.1",),
    may_fail: bool = False,
    to_sacrifice: bool = False,
) -> Procedure[list[Card]]:
    """As many as asked, or all that there are."""
    game, words = ark(play.game), quote(play, "what", what)
    cards = options_for(what, play, player if to_sacrifice else "")
    most = min(selecting.amount(what.count, play), len(cards))

    def objection(card: Card) -> Refusal | None:
        if to_sacrifice and card.in_play and card.controller != player:
            return Refusal(f"{player} does not control {game.name(card)}.", *rules)
        refusal = selection_objection(game, what, card, play)
        return refusal and refusal.citing(*rules)

    choice = card_choice(
        game,
        player,
        f'"{words}" for {play.source_name}',
        cards,
        rules,
        least=0 if what.up_to or may_fail else most,
        most=most,
        in_view=cards,
        concerns=lambda card: (
            selecting.is_within_reach(card.now, what.kind, play)
            or selecting.is_of_type(card, what.kind, play)
        ),
        objection=objection,
    )
    picked: list[Card] = yield from ask(game, choice)
    if not picked:
        game.note(
            f'{player} picks nothing for "{words}".'
            if cards
            else f'{player} has nothing that fits "{words}".',
            *(rules if cards or may_fail else (*rules, "6.2")),
        )
    return picked


def happen(game: ArkGame, events: Sequence[Event]) -> Procedure[bool]:
    return bool(events) and bool((yield from game.do(*events)))
