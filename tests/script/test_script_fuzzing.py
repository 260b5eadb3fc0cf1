"""Whatever a script holds, each question gets a ruling or a refusal that names a line."""

import json
import re
from dataclasses import asdict
from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import judge
from judge.games import games_with_engines
from judge.ruling.runner import ENGINE_FAULT
from judge.script.outline import HEADINGS
from tests.fuzzing import NONSENSE, ODDITIES, fuzzing, mutated, shipped_questions, with_nonsense

each_game = pytest.mark.parametrize("game", games_with_engines())


def lines_of(question):
    lines = [
        f"game: {question.game.text}",
        *([f"players: {question.players.text}"] if question.players else []),
    ]
    body = [
        text for name, held in question.sections.items() for text in (f"{name}:", *(e.text for e in held))
    ]
    said = "\n".join(body)
    named = [card for card in question.cards if card.name in said]
    said += "".join(line.text for card in named for line in card.text)
    cards = [card.written() for card in question.cards if card.name in said or "token" in card.traits]
    return [*lines, *"\n".join(cards).split("\n"), "question: Well?", *body]


@cache
def scripts(game):
    return list(map(lines_of, shipped_questions(game)))


def damaged(chance, game):
    """A shipped question with a few slips in its words or its lines."""
    lines, other = (list(chance.choice(scripts(game))) for _ in range(2))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(1, len(lines))
        line = lines[at]
        lines[at] = chance.choice(
            [
                "",
                f"{line}\n{line}",
                f"{line}\n{chance.choice(lines)}",
                f"{line}\n{chance.choice(other)}",
                f"illegal: {line}",
                re.sub("Alice|Bob", lambda name: "Bob" if name[0] == "Alice" else "Alice", line),
                re.sub(r"\d+", chance.choice(["0", "1", "2", "30"]), line),
                mutated(chance, line, lines),
                mutated(chance, line, other),
            ]
        )
    return "\n".join(lines)


def check_rulings(script):
    rulings = judge.run(script)
    assert rulings
    for ruling in rulings:
        assert ENGINE_FAULT not in ruling.answer, script
        assert json.dumps(asdict(ruling))
        if ruling.verdict in ("invalid", "unsupported", "illegal"):
            assert ruling.error.message and 1 <= ruling.error.line <= len(script.splitlines()) + 1, script
        else:
            assert all(step.rules for outcome in ruling.outcomes for step in outcome.steps), script


@each_game
@fuzzing
@given(chance=st.randoms())
def test_a_damaged_question_is_ruled_on_or_refused(game, chance):
    check_rulings(damaged(chance, game))


@cache
def endings(game):
    """For each word of the shipped cards' text, every way in which a line goes on from it."""
    found = {}
    for line in sorted({line for lines in scripts(game) for line in lines if line.startswith("> ")}):
        words = line.split(" ")
        for at, word in enumerate(words):
            found.setdefault(word, []).append(words[at:])
    return found


@each_game
@fuzzing
@given(chance=st.randoms())
def test_a_card_that_is_spliced_from_two_is_played_or_refused(game, chance):
    """They are joined at a word that both have, so that many can be read."""
    lines = list(chance.choice(scripts(game)))
    at = chance.choice([at for at, line in enumerate(lines) if line.startswith("> ")] or [None])
    assume(at is not None)
    words = lines[at].split(" ")
    cut = chance.randrange(1, len(words))
    lines[at] = " ".join([*words[:cut], *chance.choice(endings(game)[words[cut]])])
    check_rulings("\n".join(lines))


def test_a_replacement_cannot_act_on_a_token_that_was_never_made():
    (ruling,) = judge.run(
        "game: flesh-and-blood\ncard: Hush (action, aura)\n"
        "> If you would create 1 or more Runechant tokens, instead banish it.\n"
        "card: Hum (instant)\n> Create 2 Runechant tokens.\n"
        "given:\nAlice arena: Hush\nAlice hand: Hum\nwhen:\nAlice plays Hum"
    )
    assert (ruling.verdict, "not been created" in ruling.answer) == ("unsupported", True)


PIECES = st.sampled_from([*ODDITIES, *(f"\n{name}:" for name in HEADINGS), "\n", "\nAlice", "hand", "Blank"])


@each_game
@fuzzing
@given(pieces=st.lists(PIECES | st.text(max_size=4), max_size=20))
def test_any_text_is_ruled_on_or_refused(game, pieces):
    check_rulings(f"game: {game}\n{' '.join(pieces)}")


@each_game
@fuzzing
@given(chance=st.randoms())
def test_no_word_of_a_statement_is_passed_over(game, chance):
    lines = list(chance.choice(scripts(game)))
    at = chance.randrange(lines.index("question: Well?"), len(lines))
    lines[at] = with_nonsense(chance, lines[at])
    # A script names its own question, kinds of counter and battlefields.
    if not re.search("question:|counter|battlefields", lines[at]):
        refusals = [each.answer for each in judge.run("\n".join(lines)) if each.verdict == "invalid"]
        assert refusals or NONSENSE in str(judge.run("\n".join(lines))[0].outcomes).casefold(), lines[at]
