"""Follows every answer to every open choice, and groups the paths by how they end."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from judge.kernel import naming
from judge.kernel.game import Game
from judge.kernel.table import Card, Zone
from judge.quick_classes import dataclass
from judge.ruling.answers import too_many_paths
from judge.ruling.director import play_path
from judge.ruling.paths import MAX_PATHS, Asked, Case, Path, Route, path_limit
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Answer, ZoneLine

_SAMPLE = 40
"""If this many paths each branch far past the limit, counting up to it would only keep the judge waiting."""


@dataclass
class Ending:
    """Paths that leave the same table. `game` is the first one's."""

    game: Game
    paths: list[Path]


def explore(case: Case, start: Game) -> tuple[Case, list[Ending]]:
    """Every distinct ending, and the case as it was finally run. The first path is played on `start`."""
    endings = _endings(case, start)
    paths = [path for ending in endings for path in ending.paths]
    unused = _unused(case, paths)
    if near := {answer.line.number for answer in unused} & {
        line for path in paths for line in path.near_misses
    }:
        case = replace(case, insisted=frozenset(near))
        endings = _endings(case)
        paths = [path for ending in endings for path in ending.paths]
        unused = _unused(case, paths)
    if unused:
        raise ScriptError(unused[0].line.number, _why_unused(unused[0], paths))
    return case, endings


def checked_table(case: Case) -> Game:
    """The table as it is set.

    A card that is not on the table is a mistake, whether or not play gets as far as its line.
    """
    try:
        game = case.set_table()
    except Unsupported:
        _check_names_are_given(case)
        raise
    for ref, line in case.scenario.mentioned.items():
        if ref.name not in game.token_names and not naming.copies_of(game, replace(ref, player=None)):
            game.line = line
            raise naming.missing(game, ref)
    return game


def _check_names_are_given(case: Case) -> None:
    """For a table that cannot be set, since a mistake comes before a lack of support."""
    lines = (given for given in case.scenario.given if isinstance(given, ZoneLine))
    known = {
        *case.engine.built_in,
        *case.cards.tokens,
        *(entry.name for line in lines for entry in line.entries),
    }
    game = Game(case.engine, case.scenario)
    for ref, game.line in case.scenario.mentioned.items():
        if ref.name not in known:
            raise naming.missing(game, ref)


def _endings(case: Case, start: Game | None = None) -> list[Ending]:
    frontier = [Route()]
    played: list[tuple[Hashable, Path]] = []
    games: dict[Hashable, Game] = {}
    while frontier:
        director = play_path(case, frontier.pop(0), frontier, MAX_PATHS - len(played) - 1, start=start)
        path, game, start = director.path, director.game, None
        key = _how_it_ends(game, path) if frontier or played else None
        games.setdefault(key, game)
        played.append((key, path))
        if len(played) == _SAMPLE and min(each.breadth for _, each in played) > 4 * path_limit(game):
            raise too_many_paths(game, path.most_asked)
    # A loop that some choice leads out of is no draw: the player has to stop it at some point.
    exits = [path.route.picks for _, path in played if path.loop_prefix is None]
    endings: dict[Hashable, Ending] = {}
    for key, path in played:
        if (prefix := path.loop_prefix) is None or not any(picks[: len(prefix)] == prefix for picks in exits):
            endings.setdefault(key, Ending(games[key], [])).paths.append(path)
    return list(endings.values())


def _how_it_ends(game: Game, path: Path) -> Hashable:
    values: dict[Card, list[str]] = {}
    for (held, aspect), fact in game.derived.items():
        if not fact.as_printed:
            values.setdefault(held.card, []).append(f"{aspect} {fact.value}")

    def card_state(card: Card) -> Hashable:
        facts = card.facts()
        if not (game.script_asks_slots or card.zone.name in game.positional_zones):
            facts.pop("slot", None)
        copy = card.copy if (card.name, card.copy) in game.numbered else 0
        effects = tuple(effect.modifiers for effect in game.effects if card.now in effect.objects)
        return card.name, copy, card.owner, tuple(facts.items()), tuple(values.get(card, ())), effects

    def zone_state(zone: Zone) -> Hashable:
        states = map(card_state, zone.cards)
        return (
            tuple(states) if zone.kind.ordered and not zone.shuffled else frozenset(Counter(states).items())
        )

    refusals = tuple((each.line, each.refusal.rules) for each in path.refusals)
    clouds = tuple(
        (effect.modifiers, effect.scope, effect.context.controller) for effect in game.effects if effect.scope
    )
    table = tuple(map(zone_state, game.zones.values()))
    return (
        table,
        tuple(tuple(each.items()) for each in (game.facts(), *map(game.player_facts, game.players))),
        clouds,
        game.lasting(),
        refusals,
        tuple(path.shown),
        path.loop_prefix,
    )


def _unused(case: Case, paths: list[Path]) -> list[Answer]:
    """Answers that no path used. If a refusal cuts off every path, they are not to blame."""
    if all(path.halt for path in paths):
        return []
    used = {line for path in paths for line in path.used}
    return [each for each in case.scenario.when if isinstance(each, Answer) and each.line.number not in used]


def _why_unused(answer: Answer, paths: list[Path]) -> str:
    asked: list[Asked] = list(dict.fromkeys(each for path in paths for each in path.asked))
    message = f"No choice takes the answer `{answer.deed}`."
    verb = {"declines": "accepts"}.get(answer.verb, answer.verb)
    same_kind = [each for each in asked if (each.player, each.verb) == (answer.player, verb)]
    if too_early := next(
        (each for each in same_kind if each.is_open and each.line < answer.line.number), None
    ):
        return (
            f"{message} The choice of {too_early.what} came up at line {too_early.line}. "
            f"An answer to it must name one of its options, as `{too_early.example}` does, "
            "and come before the next step."
        )
    nearest = [each for each in asked if each.is_open] or same_kind or asked
    if not nearest:
        return f"{message} No choice came up, so take the line out."
    return (
        f"{message} The nearest that came up was {nearest[0].player}'s, "
        f"of {nearest[0].what}: `{nearest[0].example}`."
    )
