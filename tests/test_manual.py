"""The README, the manual and `--help` say what really happens. Games' pages have tests of their own."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from judge import Verdict, run
from judge.cli.commands import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)
RUNNABLE = ("judge", "console", "python")

KITES = """\
Kite Duel Rules
Version {version}
1. Basics
1.1. Each player flies one kite card.
{added}1.{number}. A player who drops the string loses the {what} at once.
2. Keywords
{keywords}"""
KEYWORDS = """\
2.{0}. Gust
2.{0}.1. A gusting card ignores calm weather.
2.{0}.2. Gust ends when the wind turns.
2.{1}. Tangle
2.{1}.1. A tangled card cannot move this turn.
2.{1}.2. Two kites of one player never tangle.
"""
# The files that examples name and no page shows.
OWN_FILES = {
    "kites-3.1.txt": KITES.format(
        version=3.1, added="", number=2, what="game", keywords=KEYWORDS.format(1, 2)
    ),
    "kites-3.2.txt": KITES.format(
        version=3.2,
        added="1.2. Nobody may bring scissors.\n",
        number=3,
        what="round",
        keywords="2.1. Dive\n" + KEYWORDS.format(2, 3),
    ),
    "cards.json": '{"units": [{"name": "Kite Runner", "effect": "Guardian"}], "spells": []}',
    "my-deck.txt": "3 Kite Runner\n",
    "move.judge": "game: riftbound\ncard: Raider (unit, might 3)\nquestion: Can it move?\n"
    "given:\nAlice base: Raider\nwhen:\nAlice moves Raider to Bridge\n",
}
PUBLISHERS_FILES = {
    "rules.txt": "rulebooks/argent-saga.txt",
    "riftbound-1.3.txt": "more-rulebooks/riftbound/core-1.3-raw.txt",
}
ANSWERS_NO = ("deck", "lint")


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def help_examples(command, name="judge"):
    yield name, command.help.partition("Examples:")[2].strip()
    for word, below in getattr(command, "commands", {}).items():
        yield from help_examples(below, f"{name} {word}")


@pytest.fixture
def shell(judge, write, library_folder, tmp_path, monkeypatch, request):
    """Runs commands in a reader's folder. The site's own tests build it and serve it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("judge.site.build.build_site", lambda folder, official=True: [])
    monkeypatch.setattr("judge.site.server.SiteServer.server_bind", lambda server: None)
    monkeypatch.setattr("judge.site.server.SiteServer.server_activate", lambda server: None)
    monkeypatch.setattr("judge.site.server.SiteServer.url", "")
    monkeypatch.setattr("judge.site.server.SiteServer.serve_forever", lambda server: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    for name, text in OWN_FILES.items():
        write(text, name)

    def command(line):
        program, *words = shlex.split(line, comments=True)
        assert program == "judge"
        for name in PUBLISHERS_FILES.keys() & words:
            write((request.getfixturevalue("test_data") / PUBLISHERS_FILES[name]).read_bytes(), name)
        return str(judge(*words, code=int(words[0] in ANSWERS_NO)))

    return lambda lines: "".join(map(command, lines.splitlines()))


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(language in RUNNABLE for language, *_ in blocks(page))],
    ids=lambda page: page.name,
)
def test_a_pages_examples_print_what_it_shows(page, shell, judge, write, capsys):
    printed, names = None, {}
    for language, title, text in blocks(page):
        file = write(text, title or "untitled")
        if language == "judge":
            (ruling,) = run(text)
            assert ruling.verdict not in (Verdict.INVALID, Verdict.UNSUPPORTED), ruling.answer
            printed = judge("run", file, code=ruling.verdict.exit_code)
        elif language == "console":
            printed = shell(text)
        elif language == "python":
            exec(text, names)
            printed = capsys.readouterr().out
        elif language == "text" and printed is not None:
            for line in text.splitlines():
                if line not in ("", "..."):
                    assert line in printed
                    printed = printed.partition(line)[2]


def test_every_command_has_examples_that_run(shell, write):
    for _, title, text in (block for page in PAGES for block in blocks(page) if block[1]):
        write(text, title)
    write(OWN_FILES["move.judge"], "questions/move.judge")
    for name, examples in help_examples(get_command(app)):
        assert examples.startswith(name)
        shell(examples)


def test_every_command_is_in_the_manual():
    page = (ROOT / "docs/getting-started.md").read_text(encoding="utf-8")
    assert [name for name in get_command(app).commands if not re.search(rf"\|.*`{name}\b", page)] == []


def test_every_page_of_the_manual_is_linked_from_the_readme():
    pages = {page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md")} - {"docs/index.md"}
    assert set(re.findall(r"\]\((docs/[^)#]+\.md)", PAGES[0].read_text(encoding="utf-8"))) == pages
