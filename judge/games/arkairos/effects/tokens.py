"""Creating tokens (8.5) and copies (3.3)."""

from dataclasses import replace
from functools import lru_cache

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos import moves
from judge.games.arkairos.cards import is_static
from judge.games.arkairos.effects.picking import deed, pick, pick_players
from judge.games.arkairos.effects.zones import arrival_by_effect
from judge.games.arkairos.state import ArkGame, Play
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.dialect import defines_token, token_definition
from judge.kernel import selecting
from judge.kernel.decisions import Procedure
from judge.script.cursor import key_of
from judge.script.errors import Unsupported
from judge.script.parser import check_card_limit


@lru_cache(maxsize=1024)
def _as_token(definition: CardDefinition, name: str) -> CardDefinition:
    if "token" in definition.types and name == definition.name:
        return definition
    return replace(definition, name=name, types=definition.types | {"token"})


def _definition(game: ArkGame, effect: nodes.CreateToken, play: Play) -> CardDefinition:
    name = next((each for each in game.definitions if key_of(each) == key_of(effect.name)), None)
    if defines_token(effect):
        return _as_token(token_definition(effect), name or effect.name)
    if name is None:
        advice = f"Define it, as in `card: {effect.name} (creature, token, power 1)`."
        raise Unsupported(f"Nothing says what the {effect.name} token of {play.source_name} is. {advice}")
    return _as_token(game.definitions[name], name)


def _create(
    game: ArkGame,
    play: Play,
    definitions: list[CardDefinition],
    player: str,
    rules: tuple[str, ...],
    turned: bool = False,
) -> Procedure[bool]:
    arrivals = []
    for card in [game.create(definition, player) for definition in definitions]:
        text = f"{play.source_name} creates the token {game.name(card)}, which"
        arrivals.append((yield from arrival_by_effect(game, play, card, player, text, rules, turned)))
        if card.is_a("field"):
            yield from moves.enter(game, arrivals.pop())
    if arrivals:
        yield from moves.enter(game, *arrivals)
    play.it, play.that = [each.card.now for each in arrivals], None
    return bool(definitions)


@deed.register
def _create_token(effect: nodes.CreateToken, game: ArkGame, play: Play) -> Procedure[bool]:
    definition, count, done = _definition(game, effect, play), selecting.amount(effect.count, play), False
    check_card_limit(len(game.cards) + count, game.line)
    rules = ("8.5.2", "3.2.1", *("8.5.7.neutralizer",) * (definition.name == "Neutralizer"))
    for player in (yield from pick_players(effect.player, play)):
        done |= yield from _create(game, play, [definition] * count, player, rules, effect.is_turned)
    return done


@deed.register
def _create_copy(effect: nodes.CreateCopy, game: ArkGame, play: Play) -> Procedure[bool]:
    """What is printed does not change, so an original that has left play can still be copied."""
    if isinstance(effect.of, nodes.That | tree.It | tree.This | nodes.Bound):
        play.it = selecting.objects(effect.of, play)
    else:
        yield from pick(effect.of, play)
    originals = [held.card for held in play.it or () if is_static(held.card)]
    copies = [_as_token(card.definition, card.name) for card in originals]
    return (yield from _create(game, play, copies, play.controller, ("3.3", "8.5.2")))
