"""The browser's Python is another version on another machine. It must rule just as the terminal's does."""

import pytest

from judge.games import games_with_engines
from judge.ruling.shipped import shipped_rulings
from rules_src.profiles import profiles
from tests.site.visiting import PATIENCE, Visitor

START = """async () => {
  const { Engine } = await import(new URL("assets/judge/engine.js", location.href));
  window.engine = new Engine(document.createElement("div"));
}"""
RULE = """([script, patience]) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("The worker did not answer.")), patience);
  const read = ({ question, verdict, html }) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    const steps = [...page.querySelectorAll(".step")].map((step) =>
      [...step.querySelectorAll(".step-text, .source > a.number")].map((part) => part.textContent));
    return [question, verdict, steps];
  };
  engine.call("judging.rule", { script }).then((rulings) => resolve(rulings.map(read)), reject);
})"""


@pytest.fixture(scope="module")
def page(browser, shipped_site):
    with Visitor(browser) as visit:
        page = visit(shipped_site)
        page.evaluate(START)
        yield page


def as_read(ruling):
    steps = (step for outcome in ruling.outcomes[:12] for step in outcome.steps if not step.bookkeeping)
    return [ruling.question, ruling.verdict.value, [[step.text, *step.rules] for step in steps]]


@pytest.mark.parametrize("game", games_with_engines())
def test_every_shipped_case_has_the_terminals_verdict_steps_and_rules(page, game):
    folder = profiles()[game].rulings_folder
    in_terminal = shipped_rulings(folder)
    for file in sorted(folder.glob("*.judge")):
        in_browser = page.evaluate(RULE, [file.read_text(encoding="utf-8"), 2 * PATIENCE])
        assert in_browser == [as_read(ruling) for ruling in in_terminal if ruling.file == file.name]
