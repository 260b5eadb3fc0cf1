"""Effects on players: drawing, discarding, ENERGY, RESEARCH, and losing."""

from dataclasses import replace

from judge.cards import tree
from judge.games.arkairos import costs, moves
from judge.games.arkairos.effects.lasting import for_player
from judge.games.arkairos.effects.picking import deed, happen, pick_players
from judge.games.arkairos.effects.zones import shuffle
from judge.games.arkairos.events import ChangePool, MoveCards, News
from judge.games.arkairos.protection import ZONE_RULES
from judge.games.arkairos.state import ArkGame, Play
from judge.games.arkairos.text import nodes
from judge.kernel import interpreter, selecting
from judge.kernel.choices import accepts, ask, card_choice, top_cards
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.events import Alter
from judge.kernel.table import Card
from judge.script.model import CHANCE
from judge.script.text import counted, listed


@deed.register
def _draw(effect: nodes.Draw, game: ArkGame, play: Play) -> Procedure[bool]:
    done = False
    for player in (yield from pick_players(effect.player, play)):
        for _ in range(selecting.amount(effect.count, play)):
            if not (yield from moves.draw(game, player)):
                break
            done = True
    return done


@deed.register
def _discard(effect: nodes.Discard, game: ArkGame, play: Play) -> Procedure[bool]:
    done = False
    for player in (yield from pick_players(effect.player, play)):
        done |= yield from _discard_some(game, player, selecting.amount(effect.count, play), effect.at_random)
    return done


def _discard_some(game: ArkGame, player: str, count: int, at_random: bool = False) -> Procedure[bool]:
    hand = game.zone(player, "hand").cards
    if (most := min(count, len(hand))) < count:
        has = f"only {counted(most, 'card')}" if most else "no card"
        game.note(f"{player} has {has} to discard.", "5.2", "6.2")
    choice = card_choice(
        game, CHANCE if at_random else player, "what to discard", hand, ("5.2",), least=most, most=most
    )
    for card in (yield from ask(game, choice)) if most else ():
        yield from game.do(moves.discard(game, card))
    return most > 0


@deed.register
def _move_top(effect: nodes.MoveTop, game: ArkGame, play: Play) -> Procedure[bool]:
    moved = 0
    for player in (yield from pick_players(effect.player, play)):
        count, origin = selecting.amount(effect.count, play), game.zone(player, effect.pile)
        rules = ("5.6", *(ZONE_RULES[each] for each in (effect.pile, effect.zone) if each == "used"))
        own = yield from moves.move_top(
            game, origin, count, game.zone(player, effect.zone), f"By {play.source_name}", *rules
        )
        if own < count:
            game.note(f"{origin} has no more cards to move. That is not a loss.", "6.2", "10")
        moved += own
    return moved > 0


@deed.register
def _add_energy(effect: nodes.AddEnergy, game: ArkGame, play: Play) -> Procedure[bool]:
    amount = selecting.amount(effect.amount, play)
    return happen(
        game,
        [
            ChangePool(
                play.controller,
                amount,
                text=f"{play.controller} adds {amount} ENERGY to their pool.",
                rules=("2.2",),
            )
        ],
    )


@deed.register
def _pay(effect: nodes.Pay, game: ArkGame, play: Play) -> Procedure[bool]:
    """A mandatory payment is made as far as it can be (6.2)."""
    amount = selecting.amount(effect.amount, play)
    if short := costs.energy_objection(game, play.controller, amount):
        game.note(f"{short.reason} They pay what they can.", "6.2")
    yield from costs.pay_energy(
        game, play.controller, min(amount, costs.available(game, play.controller)), play.source_name
    )
    return short is None


@deed.register
def _unless(effect: nodes.Unless, game: ArkGame, play: Play) -> Procedure[bool]:
    for target in effect.effect.find(tree.Target):
        play.it = play.targets[id(target)]
        play.player = next(iter(play.target_players[id(target)]), play.player)
    amount = selecting.amount(effect.energy, play)
    for player in (yield from pick_players(effect.player, play)):
        what = f"whether to pay {amount} ENERGY for {play.source_name}"
        if short := costs.energy_objection(game, player, amount):
            game.note(short.reason, *short.rules)
        if (yield from accepts(game, player, what, ("3.1",), play.source.card, objection=short)):
            game.note(f"{player} pays, so that part of {play.source_name} does nothing.", "3.1")
            yield from costs.pay_energy(game, player, amount, play.source_name)
            return False
    yield from interpreter.run(effect.effect, play)
    return play.did


@deed.register
def _player_do(effect: nodes.PlayerDo, game: ArkGame, play: Play) -> Procedure[bool]:
    for player in (yield from pick_players(effect.player, play)):
        match effect.verb:
            case "shuffle":
                yield from shuffle(game, player)
            case "discard hand":
                yield from _discard_some(game, player, len(game.zone(player, "hand").cards))
            case "lose":
                yield from moves.lose(
                    game, player, f"The text of {play.source_name} says that {player} loses", "10"
                )
            case "win":
                yield from moves.lose(
                    game,
                    game.opponent(player),
                    f"The text of {play.source_name} says that {player} wins",
                    "10",
                    "3.1",
                )
            case "survive":
                yield from game.do(
                    for_player(
                        play, player, nodes.CannotLose(), f"{player} cannot lose the game this turn.", "10"
                    )
                )
            case _:
                yield from _choose_affinity(game, play, player)
    return True


def _choose_affinity(game: ArkGame, play: Play, player: str) -> Procedure[None]:
    options = [Option(word, word) for word in game.vocabulary.words]
    (word,) = yield from ask(
        game, Choice(player, "chooses", f"an Affinity for {play.source_name}", ("2.3.2",), options)
    )
    game.remarks[
        "The manual lists no Affinities, so the choice is among ABYSS, AETHER and those that the cards name."
    ] = None
    yield from game.do(
        Alter(
            lambda: game.chosen_affinities.update({play.source: word}),
            text=f"{player} chooses the Affinity {word}.",
            rules=("2.3.2",),
        )
    )


@deed.register
def _research(effect: nodes.Research, game: ArkGame, play: Play) -> Procedure[bool]:
    player, rules = play.controller, ("8.2.research",)
    book = game.zone(player, "book")
    seen = yield from top_cards(game, book, selecting.amount(effect.count, play), rules)
    if not seen:
        game.note(f"There is no card for {player} to RESEARCH.", *rules)
        return False
    text = f"{player} RESEARCHes, and looks at {_names(seen)}."
    yield from game.do(Alter(lambda: None, text=text, rules=rules, news=(News("researches", None, player),)))
    choice = card_choice(
        game,
        player,
        "the cards that go under USED, top first",
        seen,
        rules,
        least=0,
        most=len(seen),
        ordered=True,
    )
    choice = replace(choice, concerns=lambda card: card.zone is book)
    if buried := (yield from ask(game, choice)):
        text = f"{player} puts {_names(buried)} at the bottom of USED. That makes no ENERGY."
        yield from game.do(MoveCards(buried, game.zone(player, "used"), "bottom", text=text, rules=rules))
    kept = [card for card in seen if card not in buried]
    if len(kept) > 1:
        what = "the order of the cards that stay on the BOOK, top first"
        kept = yield from ask(
            game, card_choice(game, player, what, kept, rules, least=len(kept), most=len(kept), ordered=True)
        )
    if kept:
        text = f"{player} leaves {_names(kept)} on top of the BOOK{', in that order' * (len(kept) > 1)}."
        yield from game.do(MoveCards(kept[::-1], book, text=text, rules=rules))
    return True


def _names(cards: list[Card]) -> str:
    return listed([card.name for card in cards])
