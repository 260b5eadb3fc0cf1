"""A question's lines to a Scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from judge.script.actions import read_statement
from judge.script.claims import read_claim, read_show
from judge.script.cursor import Cursor, Phrases, key_of
from judge.script.errors import MAX_CARDS, ScriptError, Unsupported, check_limit
from judge.script.given import read_given
from judge.script.model import (
    CHANCE,
    Action,
    Claim,
    Given,
    Scenario,
    Setting,
    Show,
    Statement,
    ValueLine,
    ZoneLine,
)
from judge.script.outline import Line, Question
from judge.script.places import place_names, places_line
from judge.script.terms import Terms
from judge.script.text import listed
from judge.script.vocabulary import Vocabulary, ZoneKind

_NOT_A_PLAYER = (CHANCE, "none", "draw", "nothing", "check", "show", "illegal", "resolve")
_MOST_ILLEGAL_LINES = 500


def parse(
    question: Question,
    vocabulary: Vocabulary,
    card_names: Iterable[str],
    aliases: Mapping[str, str] | None = None,
) -> Scenario:
    players = _players(question.players, vocabulary)
    names, given_lines = Phrases(card_names, aliases), question.section("given")
    if vocabulary.places:
        line = places_line(vocabulary.places, given_lines, players, question.line)
        places = place_names(line, names, vocabulary, players)
        zones = (ZoneKind(name, in_play=True, is_place=True) for name in places)
        spellings = {alias: name for alias, name in (aliases or {}).items() if name in places}
        spellings |= {f'"{name}"': name for name in places}
        vocabulary = replace(
            vocabulary, zones=(*vocabulary.zones, *zones), synonyms={**spellings, **vocabulary.synonyms}
        )
        names = Phrases((*names.proper, *places), aliases)
        given_lines = [line, *(each for each in given_lines if each is not line)]
    if question.talk:
        _drop_talk(question, Terms(vocabulary, players, names))
        kept = question.section("given")
        given_lines = [line for line in given_lines if line.number not in question.talk or line in kept]
    terms = Terms(vocabulary, players, names)
    given = tuple(read_given(line, terms) for line in given_lines)
    _check_given(given)
    when = tuple(read_statement(line, terms) for line in question.section("when"))
    _check_illegal_lines(when)
    then = tuple(_then_line(line, terms) for line in question.section("then"))
    lines = (*question.section("when"), *question.section("then"))
    speaks_of_slots = any("slot" in key_of(line.text) for line in lines)
    return Scenario(question.line, players, given, when, then, terms.mentioned, speaks_of_slots, vocabulary)


def _drop_talk(question: Question, terms: Terms) -> None:
    """A line outside the code fence that is no statement is taken out of the question."""

    def is_statement(section: str, line: Line) -> bool:
        try:
            {"given": read_given, "when": read_statement, "then": _then_line}[section](line, terms)
        except ScriptError:
            return False
        return True

    for section, lines in question.sections.items():
        lines[:] = [line for line in lines if line.number not in question.talk or is_statement(section, line)]


def _players(line: Line | None, vocabulary: Vocabulary) -> tuple[str, ...]:
    if line is None:
        return ("Alice", "Bob")
    players = tuple(filter(None, (name.strip() for name in line.text.split(";"))))
    if len(players) not in vocabulary.player_counts:
        counts = listed([str(count) for count in vocabulary.player_counts], "or")
        raise ScriptError(line.number, f"This game takes {counts} players. Write `players: Alice; Bob`.")
    if len(set(map(key_of, players))) < len(players):
        raise ScriptError(line.number, "Two players have the same name. Give each a name of their own.")
    for player in players:
        if player.casefold() in _NOT_A_PLAYER:
            raise ScriptError(line.number, f"`{player}` is a word of the language. Pick another name.")
    return players


def _then_line(line: Line, terms: Terms) -> Claim | Show:
    cursor = Cursor(line)
    if terms.card_length(cursor) <= 1:
        if cursor.skip("show :", "show"):
            return read_show(cursor, terms)
        cursor.skip("check")
    return read_claim(cursor, terms)


def _check_illegal_lines(when: tuple[Statement, ...]) -> None:
    """Each is taken back by playing the script again, so the work grows with the square of their number."""
    claimed = [each.line for each in when if isinstance(each, Action) and each.illegal_by is not None]
    if claimed:
        check_limit(len(claimed), _MOST_ILLEGAL_LINES, "`illegal` actions in a question", claimed[-1].number)


def _check_given(given: tuple[Given, ...]) -> None:
    stated: dict[str, int] = {}
    cards = 0
    for item in given:
        match item:
            case ZoneLine(player=player, zone=name) | ValueLine(player=player, name=name):
                subject = f"{player} {name}".strip()
            case Setting(name=subject):
                pass
        if subject in stated:
            message = f"`{subject}:` is already given on line {stated[subject]}. Put it all on one line."
            raise ScriptError(item.line.number, message)
        stated[subject] = item.line.number
        if isinstance(item, ZoneLine):
            cards += sum(entry.count for entry in item.entries)
            check_card_limit(cards, item.line.number)


def check_card_limit(cards: int, line: int = 0) -> None:
    if cards > MAX_CARDS:
        message = f"A scenario can hold at most {MAX_CARDS:,} cards. Leave out those that do not matter."
        raise Unsupported(message, line)
