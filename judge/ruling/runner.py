"""A script in, a ruling for each of its questions out. One bad question does not stop the others."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from judge.cards.catalog import Catalog
from judge.cards.lists import CardLists, Printing
from judge.games import engine_for, games_with_engines
from judge.ruling.cardpool import CardPool
from judge.ruling.model import Problem, Ruling, Verdict
from judge.ruling.paths import Case
from judge.ruling.verdict import rule_on
from judge.script.errors import MAX_SCRIPT_BYTES, ScriptError, Unsupported, shorten, suggest
from judge.script.model import Scenario, ZoneLine
from judge.script.outline import SECTIONS, Question, outline
from judge.script.parser import parse

ENGINE_FAULT = "The engine failed on this question, through no mistake in the script."


class CardsUnavailable(Exception):
    """For a source of imported cards to raise when it cannot give them."""


def rulings(
    script: str,
    file: str = "<script>",
    known_games: Collection[str] = (),
    card_lists: CardLists | None = None,
    *,
    pictured: bool = False,
) -> Iterator[Ruling]:
    """`known_games` may name games with a rules reference and no engine. `pictured` adds each table."""
    if len(script) > MAX_SCRIPT_BYTES or len(script.encode(errors="replace")) > MAX_SCRIPT_BYTES:
        yield too_large(file)
        return
    with_engines = games_with_engines()
    catalogs: dict[str, Catalog] = {}
    for question in outline(script):
        game = re.sub(r"[\s:_-]+", "-", question.game.text.casefold()) if question.game else ""
        heading = Ruling(
            file, question.line, game, question.text, Verdict.RULED, "", comment=question.comment
        )
        try:
            _check_layout(question, game, with_engines, known_games)
            engine = engine_for(game)
            if game not in catalogs:
                catalogs[game] = _catalog(game, card_lists(game) if card_lists else ())
            given = " ".join(line.text for line in question.section("given"))
            cards = CardPool(engine, question.cards, catalogs[game], given)
            scenario = parse(question, engine.vocabulary_for(question.cards), cards, cards.catalog.aliases)
            cards.check_printings(scenario)
            heading = replace(heading, script=_standalone(question, game, scenario, cards))
            yield rule_on(Case(engine, scenario, cards), heading, pictured=pictured)
        except (ScriptError, Unsupported) as error:
            yield _no_ruling(heading, error)
        except CardsUnavailable as error:
            yield _no_ruling(heading, ScriptError(0, str(error)))
        except RecursionError:
            yield _no_ruling(
                heading, Unsupported("The effects here nest more deeply than the engine can follow.")
            )
        except MemoryError:
            yield _no_ruling(heading, Unsupported("The memory ran out. Try fewer cards or smaller numbers."))
        except Exception as error:  # A fault of ours must not cost the judge the other questions.
            yield _no_ruling(heading, Unsupported(f"{ENGINE_FAULT} Please report it: {shorten(repr(error))}"))


_CATALOGS: dict[str, tuple[Sequence[Printing], Catalog]] = {}


def _catalog(game: str, printings: Sequence[Printing]) -> Catalog:
    """A list that has not changed keeps the cards already compiled from it."""
    engine = engine_for(game)
    if not printings:
        return Catalog(engine.define, engine.dialect, ())
    if game not in _CATALOGS or _CATALOGS[game][0] is not printings:
        _CATALOGS[game] = printings, Catalog(engine.define, engine.dialect, printings)
    return _CATALOGS[game][1]


def too_large(file: str) -> Ruling:
    error = Unsupported(
        f"A script can be at most {MAX_SCRIPT_BYTES // 2**20} MB. Split it into several files."
    )
    return _no_ruling(Ruling(file, 1, "", "", Verdict.UNSUPPORTED, ""), error)


def _no_ruling(heading: Ruling, error: ScriptError | Unsupported) -> Ruling:
    line = error.line or heading.line
    verdict = Verdict.INVALID if isinstance(error, ScriptError) else Verdict.UNSUPPORTED
    return replace(
        heading, verdict=verdict, answer=f"Line {line}: {error.message}", error=Problem(line, error.message)
    )


def _check_layout(question: Question, game: str, with_engines: list[str], known: Collection[str]) -> None:
    if question.error:
        raise question.error
    if question.game is None:
        raise ScriptError(
            question.line, f"Say which game this is at the top of the file: `game: {with_engines[0]}`."
        )
    if game in with_engines:
        return
    if game in known:
        message = f"There is no rules engine for {game}, so its rules can be read and searched but not run."
        raise Unsupported(f"{message} Engines: {', '.join(with_engines)}.", question.game.number)
    advice = suggest(game, (*with_engines, *known))
    raise ScriptError(question.game.number, f"`{shorten(question.game.text)}` is not a game. {advice}")


def _standalone(question: Question, game: str, scenario: Scenario, cards: CardPool) -> str:
    names = {entry.name for given in scenario.given if isinstance(given, ZoneLine) for entry in given.entries}
    text = " ".join(line.text for name in SECTIONS for line in question.section(name)).casefold()
    earlier = [line for line in cards.printed_lines.values() if line is not cards.lines[line.name]]
    defined = (*earlier, *cards.lines.values())
    used = [line.written() for line in defined if line.name in names or line.name.casefold() in text]
    head = [f"game: {game}", *([f"players: {question.players.text}"] if question.players else [])]
    body = [f"question: {question.text}"]
    for name, lines in question.sections.items():
        body += [f"{name}:", *(f"  {line.text}" for line in lines)]
    return "\n\n".join("\n".join(block) for block in (head, used, body) if block) + "\n"
