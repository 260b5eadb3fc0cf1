"""Control of battlefields, scoring and winning (181, 442 to 445)."""

from collections.abc import Sequence
from functools import partial

from judge.games.riftbound import board, passives, readings
from judge.games.riftbound.modes import MATCH, MODES
from judge.games.riftbound.selectors import victory_score
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text.nodes import Ban
from judge.games.riftbound.text.phrases import happenings_in
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, EndGame, Event, Happening, Note
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

_CONQUER_RULES = {"345.2.a": "345.2.a.1", "440.2": "440.2.a"}


def point_events(
    game: RiftGame,
    player: str,
    gains: Sequence[tuple[str, tuple[str, ...]]],
    unclear: tuple[Reading, ...] = (),
) -> list[Event]:
    """A point for each reason, with its rules, up to the one that wins."""
    is_no_score = any("444.1.a.1" in rules for _, rules in gains)
    for ban in (Ban.GAIN_POINTS, Ban.SCORE_POINTS):
        for source in passives.ban_on(game, player, ban):
            text = f"{player} gets no point, because of {source.source_name}."
            doubt = (readings.CANNOT_SCORE,) * (is_no_score and ban is Ban.SCORE_POINTS)
            return [Note(text=text, rules=("054.1",), readings=doubt)]
    team, events = game.team(player), list[Event]()
    for total, (why, rules) in enumerate(gains, game.points[team] + 1):
        whose = f"{player}'s team" if game.has_teams else player
        text = f"{why}, so {whose} now has {counted(total, 'point')}."
        is_final = total >= victory_score(game)
        events.append(
            Alter(partial(game.points.update, [team]), text=text, rules=rules, readings=unclear * is_final)
        )
        if is_final:
            why = f"That is the Victory Score of {victory_score(game)}"
            ending = win(game, player, why, ("445", game.mode.victory_rule))
            ending.readings = (readings.WINNING_AT_ONCE,) * bool(game.under_way)
            return [*events, *ending_with(game, ending)]
    return events


def win(game: RiftGame, player: str, why: str, rules: tuple[str, ...]) -> EndGame:
    partner = game.partner(player)
    text = f"{why}, so {player} {f'and {partner} win' if partner else 'wins'}."
    return EndGame(player, text=text, rules=(*rules, *("462.6.a.3",) * bool(partner)))


def ending_with(game: RiftGame, ending: EndGame) -> list[Event]:
    """The end of the game, and what follows from it for the match."""
    player, rules = ending.winner, (game.mode.format_rule,)
    if game.mode is not MODES[MATCH]:
        return [
            ending,
            Note(text="This mode is best of 1, so that is the match.", rules=rules, bookkeeping=True),
        ]
    text = (
        f"That is {player}'s second Set Point, which wins the match."
        if game.set_points[player]
        else f"{player} earns a Set Point. The next game is set up afresh, without these battlefields."
    )
    return [ending, Alter(partial(game.set_points.update, [player]), text=text, rules=rules)]


def win_on_points_in_hand(game: RiftGame) -> Procedure[None]:
    """The Victory Score can come down to a player's points."""
    if not any(game.points.values()):
        return
    needed = victory_score(game)
    teams = [team for team, points in game.points.items() if points >= needed and team not in game.removed]
    if len(teams) > 1:
        raise Unsupported(f"{listed(teams)} have the Victory Score at once, and no rule says who wins.")
    for team in teams:
        ending = win(game, team, f"{team} has the Victory Score of {needed}", ("322.1", "445"))
        yield from game.do(*ending_with(game, ending))


def remember_controllers(game: RiftGame) -> None:
    game.controlled_at_beginning |= {(each.controller, each) for each in game.battlefields}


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
    for each in game.battlefields:
        if each.controller == game.partner(player):
            text = f"{each.name} is held by {player}'s partner, so {player} cannot score it this turn."
            game.note(text, "315.2.b.2")
    if not held:
        return
    final = victory_score(game) - game.points[game.team(player)]
    gains = [
        (f"{player} holds {each.name}", ("442.2", "315.2.b.1", "444.1.b.1" if number == final else "444.1"))
        for number, each in enumerate(held, 1)
    ]
    game.scored |= {(game.team(player), each) for each in held}
    events = point_events(game, player, gains)
    events[0].readings += (readings.HOLDS_TOGETHER,) * (len(held) > 1 and _hold_abilities_exist(game))
    tags = frozenset(("pointless",) * isinstance(events[0], Note))
    events[0].news = tuple(
        happening for each in held for happening in _news(game, "hold", player, each, tags)
    )
    yield from game.do(*events)


def _hold_abilities_exist(game: RiftGame) -> bool:
    abilities = [each for card in game.with_text if card.in_play for each in card.definition.abilities]
    return any("hold" in part.events for each in abilities for part in happenings_in(each))


def _kept_by_a_partner(game: RiftGame, player: str, battlefield: Card) -> Note | None:
    is_own_turn = game.are_friendly(player, game.turn_player)
    for partner in (game.partner(player), game.partner(game.turn_player) if is_own_turn else None):
        if (partner, battlefield) in game.controlled_at_beginning:
            return Note(
                text=f"{partner} controlled {battlefield.name} in this turn's Beginning Phase, "
                "so the team cannot score it by conquering.",
                rules=("442.1.a", *("462.8.b",) * is_own_turn),
                readings=(readings.PARTNER_OFF_TURN,) * (not is_own_turn),
            )
    return None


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
            rules=(rule, "181.4", *("440.2.b",) * (rule == "440.2" and not after_attack)),
        )
    )
    if kept := _kept_by_a_partner(game, player, battlefield):
        yield from game.do(kept)
        return False
    if (team, battlefield) in game.scored:
        game.note(f"{player} has already scored {name} this turn, so this is no conquer.", "443", "442.1")
        if battlefield.definition.triggered:
            game.note(f"With no Score, nothing at {name} triggers on one.", "444.2.c")
        return False
    game.scored.add((team, battlefield))
    tags = frozenset(("attack",) * after_attack)
    pointless = _news(game, "conquer", player, battlefield, tags | {"pointless"})
    excused = {each for holder, each in game.controlled_at_beginning if holder == game.partner(player)}
    unscored = [
        each.name for each in game.battlefields if (team, each) not in game.scored and each not in excused
    ]
    is_final = game.points[team] == victory_score(game) - 1
    rules: tuple[str, ...] = (
        "442.1",
        _CONQUER_RULES[rule],
        "444.1.b.2" if is_final else "444.1",
    )
    rules += ("462.8.f.1",) * (is_final and bool(excused))
    if is_final and unscored:
        text = (
            f"{player} conquers {name}, but has not scored {listed(unscored)} this turn, "
            "so draws a card in place of the final point."
        )
        yield from game.do(
            Note(text=text, rules=rules, news=pointless, readings=(readings.CONQUER_WITHOUT_POINT,))
        )
        return True
    events = point_events(
        game, player, [((f"{player} conquers {name}"), rules)], (readings.PARTNERS,) * game.has_teams
    )
    is_pointless = isinstance(events[0], Note)
    events[0].news = pointless if is_pointless else _news(game, "conquer", player, battlefield, tags)
    yield from game.do(*events)
    return False
