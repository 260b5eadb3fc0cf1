"""From the decks to the first turn: the Setup Process (111 to 118)."""

from functools import partial

from judge.games.riftbound import decks, deeds, readings
from judge.games.riftbound.modes import MATCH, MODES
from judge.games.riftbound.state import RiftGame
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Alter, Move, Shuffle
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import CHANCE
from judge.script.text import listed

OPENING_HAND, MULLIGAN = 4, 2
PLAYED_BEFORE = "played before"
"""The state of a battlefield that an earlier game of the match used."""


def set_up(game: RiftGame) -> Procedure[None]:
    for player in game.players:
        yield from _separate(game, player)
        yield from _shuffle(game, player)
    yield from _determine_turn_order(game)
    # After the turn order, since in some modes the First Player brings no battlefield.
    for player in game.turn_order:
        yield from _select_battlefield(game, player)
    _check_battlefield_count(game)
    for player in game.turn_order:
        yield from decks.draw(game, player, OPENING_HAND, "116")
    for player in game.turn_order:
        yield from _mulligan(game, player)
    game.history.clear()
    game.note(f"Play begins with {game.turn_player}'s turn.", "118")


def _separate(game: RiftGame, player: str) -> Procedure[None]:
    """A script may list all of a player's cards as their deck."""
    deck, legends = game.zone(player, "deck"), game.zone(player, "legend")
    for card in list(deck.cards):
        if card.is_a("legend"):
            if legends.cards:
                raise ScriptError(game.line, f"{player} has two legends, and a player brings one (103.1).")
            text = f"{player} puts {card.name} in the Legend Zone."
            yield from game.do(Move(card, legends, text=text, rules=("111", "103.1.a")))
        elif card.is_a("rune"):
            runes, text = game.zone(player, "rune deck"), f"{card.name} begins in the Rune Deck."
            yield from game.do(Move(card, runes, text=text, rules=("132.5", "154.2"), bookkeeping=True))
    champions = [card for card in deck.cards if not _champion_objection(game, card)]
    if champions and not game.zone(player, "champion zone").cards:
        choice = card_choice(
            game,
            player,
            "the Chosen Champion",
            champions,
            ("112",),
            concerns=lambda card: card.zone is deck and card.is_a("unit"),
            objection=partial(_champion_objection, game),
        )
        (card,) = yield from ask(game, choice)
        text = f"{player} puts {card.name}, the Chosen Champion, in the Champion Zone."
        yield from game.do(
            Move(card, game.zone(player, "champion zone"), text=text, rules=("112", "103.2.a.1"))
        )
    for card in game.zone(player, "champion zone").cards:
        game.chosen_champions[player] = card.name


def _champion_objection(game: RiftGame, card: Card) -> Refusal | None:
    if not card.is_a("champion"):
        rule = "103.2.d.3" if card.is_a("signature") else "103.2.a.2"
        return Refusal(f"{card.name} is not a champion unit, so it cannot be the Chosen Champion.", rule)
    for legend in game.zone(card.owner, "legend").cards:
        if not legend.definition.tags & card.definition.tags:
            return Refusal(f"{card.name} lacks the champion tag of {legend.name}.", "103.2.a.2")
    return None


def _shuffle(game: RiftGame, player: str) -> Procedure[None]:
    for name, rules in (("deck", ("114.1",)), ("rune deck", ("114.2", "103.3.b"))):
        if (deck := game.zone(player, name)).cards:
            yield from game.do(Shuffle(deck, text=f"{deck} is shuffled, and put in its zone.", rules=rules))


def _determine_turn_order(game: RiftGame) -> Procedure[None]:
    first = game.turn_player
    if "turn" not in game.stated:
        options = [Option(player, player) for player in game.players]
        (first,) = yield from ask(game, Choice(CHANCE, "chooses", "the First Player", ("115",), options))

    def seat() -> None:
        game.turn_player = game.last_regular_player = game.priority = first

    text = f"By a fair random method, {first} goes first."
    yield from game.do(Alter(seat, text=text, rules=("115",)))
    rule = "462.5.b.1" if game.has_teams else "115.1.b"
    game.note(f"The turn order is {listed(list(game.turn_order))}.", rule)


def _select_battlefield(game: RiftGame, player: str) -> Procedure[None]:
    mode, own = game.mode, [each for each in game.battlefields if each.owner == player]
    if not own:
        return
    game.note(f"{player} sets aside {listed([each.name for each in own])}.", "113", mode.count_rule)
    if mode.first_brings_none_rule and player == game.turn_player:
        rules: tuple[str, ...] = (mode.first_brings_none_rule,)
        game.note(f"{player} goes first, so none of their battlefields is used.", *rules)
    else:
        rules = (mode.selection_rule, "113.1")
        own.remove((yield from _select(game, player, own, rules)))
    for unused in own:
        text = f"{unused.name} is not used in this game."
        yield from game.do(Move(unused, game.gone, text=text, rules=rules[:1], bookkeeping=True))


def _select(game: RiftGame, player: str, own: list[Card], rules: tuple[str, ...]) -> Procedure[Card]:
    fresh = [each for each in own if PLAYED_BEFORE not in each.states]
    if not fresh:
        raise ScriptError(game.line, f"{player} needs a battlefield that was not `{PLAYED_BEFORE}`.")
    is_free = game.mode is MODES[MATCH]
    choice = card_choice(
        game,
        player if is_free else CHANCE,
        f"{player}'s battlefield",
        fresh,
        rules,
        in_view=own,
        objection=lambda card: (
            Refusal(f"{card.name} was used earlier in this match.", "459.5") if card in own else None
        ),
    )
    selected: Card = (yield from ask(game, choice))[0]
    game.note(
        f"{player} selects {selected.name}{' at random' * (not is_free)}.",
        *rules,
        readings=(readings.BATTLEFIELDS_IN_2V2,) * game.has_teams,
    )
    return selected


def _check_battlefield_count(game: RiftGame) -> None:
    if (count := len(game.battlefields)) == game.mode.battlefields:
        game.note(f"The battlefields are {listed([each.name for each in game.battlefields])}.", "165")
    else:
        game.remarks[
            f"This mode has {game.mode.battlefields} battlefields, and the script's leave {count}. "
            "List each player's, as in `battlefields: Bridge (owner Alice); ...`."
        ] = None


def _mulligan(game: RiftGame, player: str) -> Procedure[None]:
    hand = game.zone(player, "hand").cards
    choice = card_choice(game, player, "the cards to set aside", hand, ("117.1",), least=0, most=MULLIGAN)
    aside: list[Card] = yield from ask(game, choice)
    if not aside:
        game.note(f"{player} keeps the hand.", "117.1")
        return
    game.note(f"For the Mulligan, {player} sets aside {listed([card.name for card in aside])}.", "117.1")
    yield from decks.draw(game, player, len(aside), "117.2")
    yield from game.do(*(deeds.recycle(game, card, "Having been set aside, ", ("117.3",)) for card in aside))
    yield from deeds.mix_recycled(game, aside)
