"""Control of battlefields, scoring and winning (181, 442 to 445)."""

from collections.abc import Sequence
from functools import partial

from judge.games.riftbound import board, passives, readings
from judge.games.riftbound.selectors import victory_score
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text.nodes import Ban
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, EndGame, Event, Happening, Note
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.text import counted


def point_events(
    game: RiftGame,
    player: str,
    gains: Sequence[tuple[str, tuple[str, ...]]],
    unclear: tuple[Reading, ...] = (),
) -> list[Event]:
    """A point for each reason, with its rules, up to the one that wins."""
    for source in passives.ban_on(game, player, Ban.SCORE_POINTS):
        return [Note(text=f"{player} gets no point, because of {source.source_name}.", rules=("054.1",))]
    team, events = game.team(player), list[Event]()
    for total, (why, rules) in enumerate(gains, game.points[team] + 1):
        whose = f"{player}'s team" if game.has_teams else player
        text = f"{why}, so {whose} now has {counted(total, 'point')}."
        is_final = total >= victory_score(game)
        events.append(
            Alter(partial(game.points.update, [team]), text=text, rules=rules, readings=unclear * is_final)
        )
        if is_final:
            return [
                *events,
                win(game, player, f"That is the Victory Score of {victory_score(game)}", ("445",)),
            ]
    return events


def win(game: RiftGame, player: str, why: str, rules: tuple[str, ...]) -> EndGame:
    partner = game.partner(player)
    text = f"{why}, so {player} {f'and {partner} win' if partner else 'wins'}."
    return EndGame(player, text=text, rules=(*rules, *("462.6.a.3",) * bool(partner)))


def _news(
    game: RiftGame, event: str, player: str, battlefield: Card, tags: frozenset[str] = frozenset()
) -> tuple[Happening, ...]:
    subjects = (None, *(unit.now for unit in board.units_at(game, battlefield, player)))
    return tuple(Happening(event, subject, player, battlefield, tags=tags) for subject in subjects)


def hold(game: RiftGame) -> Procedure[None]:
    """All of a Scoring Step's holds are one event."""
    player = game.turn_player
    held = [
        each
        for each in game.battlefields
        if board.controls(game, player, each) and (game.team(player), each) not in game.scored
    ]
    if not held:
        return
    final = victory_score(game) - game.points[game.team(player)]
    gains = [
        (f"{player} holds {each.name}", ("442.2", "315.2.b.1", "444.1.b.1" if number == final else "444.1"))
        for number, each in enumerate(held, 1)
    ]
    game.scored |= {(game.team(player), each) for each in held}
    events = point_events(game, player, gains)
    events[0].news = tuple(happening for each in held for happening in _news(game, "hold", player, each))
    yield from game.do(*events)


def take_control(
    game: RiftGame, player: str, battlefield: Card, rule: str, after_attack: bool = False
) -> Procedure[bool]:
    """Establish control, and conquer if it can still be scored. Says whether a card is to be drawn."""
    name, team = battlefield.name, game.team(player)
    text = f"{player} takes control of {name}."
    yield from game.do(
        Alter(
            partial(setattr, battlefield, "controller", player),
            [battlefield],
            text=text,
            rules=(rule, "181.4"),
        )
    )
    if battlefield in game.partners_battlefields and game.are_friendly(player, game.turn_player):
        game.note(
            f"A partner controlled {name} in this turn's Beginning Phase, so it cannot be scored.",
            "442.1.a",
            "462.8.b",
        )
        return False
    if (team, battlefield) in game.scored:
        game.note(f"{player} has already scored {name} this turn, so this is no conquer.", "443", "442.1")
        return False
    game.scored.add((team, battlefield))
    news = _news(game, "conquer", player, battlefield, frozenset(("attack",) * after_attack))
    excused = game.partners_battlefields if game.are_friendly(player, game.turn_player) else set()
    unscored = [
        each.name for each in game.battlefields if (team, each) not in game.scored and each not in excused
    ]
    is_final = game.points[team] == victory_score(game) - 1
    rules: tuple[str, ...] = (
        "442.1",
        f"{rule}.1" if rule == "345.2.a" else f"{rule}.a",
        "444.1.b.2" if is_final else "444.1",
    )
    rules += ("462.8.f.1",) * (is_final and bool(excused))
    if is_final and unscored:
        text = (
            f"{player} conquers {name}, but has not scored {', '.join(unscored)} this turn, "
            "so draws a card in place of the final point."
        )
        yield from game.do(
            Note(text=text, rules=rules, news=news, readings=(readings.CONQUER_WITHOUT_POINT,))
        )
        return True
    events = point_events(game, player, [(f"{player} conquers {name}", rules)])
    events[0].news = news
    yield from game.do(*events)
    return False
