"""Suggestions are a pure function, so they are tested with no runtime. `|` stands for the caret."""

import pytest

from tests.site.small import BOOST, IMPORTED_NAME
from tests.site.visiting import Visitor

SUGGEST = """async ([text, caret]) => {
  const { gameAt, suggest } = await import(new URL("assets/judge/suggestions.js", location.href));
  const read = async (name) => (await fetch(`assets/judge/data/${name}`)).json();
  const games = await read("games.json");
  const file = games.find((game) => game.id === gameAt(text, caret))?.files.words;
  return suggest(text, caret, games.map((game) => game.id), file && (await read(file)));
}"""
GIVEN = BOOST.partition("when:")[0]
WHEN, THEN = f"{GIVEN}when:\n", f"{GIVEN}then:\n"
RIFT = "GAME: Riftbound\ncard: Jinx, Rebel (unit)\ncard: Jinx (unit)\ngiven:\n"


@pytest.fixture(scope="module")
def suggest(browser, small_site):
    def suggest(marked):
        text, caret = marked.replace("|", ""), marked.index("|")
        found = page.evaluate(SUGGEST, [text, caret])
        return {each["label"]: text[: each["from"]] + each["insert"] + text[each["to"] :] for each in found}

    with Visitor(browser) as visit:
        page = visit(small_site)
        yield suggest


@pytest.mark.parametrize(
    ("before", "line", "first", "becomes"),
    [
        ("", "|", "game:", "game: "),
        ("", "game: r|", "riftbound", "game: riftbound\n"),
        (GIVEN, "bob DISC|", "discard:", "bob discard: "),
        (GIVEN, "Bob hand: Dart; 2 x sq|", "Squire", "Bob hand: Dart; 2 x Squire "),
        (GIVEN, "Bob units: Squire (exh|", "exhausted", "Bob units: Squire (exhausted"),
        (GIVEN, "Bob units: Squire (exhausted |", ",", "Bob units: Squire (exhausted, "),
        (WHEN, "Alice|", "plays", "Alice plays "),
        (WHEN, "Alice plays Da|rk targeting Squire", "Dart", "Alice plays Dart targeting Squire"),
        (WHEN, "Alice plays Dart targeting Bob’s S|", "Squire", "Alice plays Dart targeting Bob’s Squire "),
        (WHEN, "illegal by 6.3: Bob bl|", "blocks", "illegal by 6.3: Bob blocks "),
        (WHEN, "check Squire pow|", "power", "check Squire power "),
        (THEN, "Squire in Bob u|", "units", "Squire in Bob units "),
        (
            THEN,
            "never: Squire is not exhausted; win|",
            "winner =",
            "never: Squire is not exhausted; winner = ",
        ),
        (RIFT, "players: Ann; Bo\nAn|", "Ann", "players: Ann; Bo\nAnn "),
        (RIFT, "battlefields: Mill; Ford\nBob Mi|", "Mill:", "battlefields: Mill; Ford\nBob Mill: "),
        (RIFT, "Bob Gate: Jinx|", "Jinx, Rebel", "Bob Gate: Jinx, Rebel "),
        (RIFT, "Bob base: runner|", IMPORTED_NAME, f"Bob base: {IMPORTED_NAME} "),
    ],
)
def test_the_first_suggestion(suggest, before, line, first, becomes):
    assert next(iter(suggest(before + line).items())) == (first, before + becomes)


@pytest.mark.parametrize(
    "line", ["> Deal |", "# Al|", "Alice sings |", "Alice plays " + "Dart; " * 900 + "|"]
)
def test_nothing_is_suggested_where_nothing_fits(suggest, line):
    assert suggest(WHEN + line) == {}


def test_an_unknown_game_still_has_its_headings(suggest):
    assert list(suggest("game: chess\ngiven:\n|")) == ["when:", "then:", "question:"]
