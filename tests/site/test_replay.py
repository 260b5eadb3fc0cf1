"""The pre-rendered ruling pages, which need no runtime."""

import pytest
from playwright.sync_api import expect

from judge.games import games_with_engines
from judge.ruling.runner import rulings
from judge.site.judge_page import starter
from judge.site.shipped import game_rulings
from rules_src.catalog import open_game
from rules_src.profiles import Profile
from tests.site.small import BOOST, OPEN_CHOICE, filed, url_of


@pytest.fixture
def ruling(visit, small_site):
    def ruling(script, **options):
        page = visit(small_site, url_of(script), **options)
        expect(page.locator(".ruling")).to_have_attribute("data-ready", "true")
        return page

    return ruling


def marked(page):
    return page.locator(".tabletop .piece:not(.is-same, .is-none)").all_text_contents()


def test_the_table_follows_the_steps_and_marks_what_changed(ruling):
    page = ruling(BOOST)
    hand, units = (page.locator(f"[data-player=Bob] [data-area={zone}] .piece") for zone in ("hand", "units"))
    assert (marked(page), hand.all_text_contents()) == ([], ["Rally"])
    expect(units).to_have_text("Squire power 1000")

    page.get_by_role("button", name="Show the table at step 5").click()
    expect(page.locator(".caption")).to_contain_text("Step 5 of 8 Squire now has power 1500")
    assert marked(page) == ["Squire power 1500 (was 1000)"]
    page.get_by_role("button", name="Next").click()
    assert marked(page) == ["Rally (left)", "Rally (arrived)"]
    page.get_by_role("button", name="Back").click()
    assert marked(page) == ["Squire power 1500 (was 1000)"]

    page.get_by_role("slider").press("End")
    expect(page.get_by_role("button", name="Next")).to_have_attribute("aria-disabled", "true")
    expect(units).to_have_text("Squire power 1500 1000 damage")
    assert not [address for address in page.host.requests if "assets/judge/" in address]


def test_open_choices_are_compared(ruling):
    page = ruling(OPEN_CHOICE)
    expect(page.locator(".outcomes > .outcome").first).to_contain_text("If Alice targets")
    row = page.locator(".differences tr", has_text="Squire zone")
    assert sorted(row.locator("td").all_text_contents()) == ["Bob discard", "Bob units", "Bob units"]
    expect(row.locator("mark")).to_have_text("Bob discard")
    expect(page.locator(".differences")).not_to_contain_text("Slinger zone")
    expect(page.locator(".stepper")).to_have_count(3)


def test_with_no_clipboard_the_text_is_offered(ruling):
    page = ruling(OPEN_CHOICE)
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    page.get_by_role("button", name="Copy as text").click()
    text = page.get_by_label("Text to copy").input_value()
    assert "\nOutcome 2\nIf Alice targets" in text
    assert text.endswith(page.url)


def test_without_scripts_the_steps_can_still_be_read(visit, small_site):
    page = visit(small_site, url_of(BOOST), java_script_enabled=False)
    expect(page.locator(".step").first).to_contain_text("Alice plays Dart")


@pytest.mark.parametrize("game", games_with_engines())
def test_every_shipped_outcome_has_a_picture_that_ends_as_the_ruling_says(game):
    for outcome in (
        outcome for each in game_rulings(open_game(game)) for outcome in each.ruling.outcomes[:12]
    ):
        picture = outcome.picture
        numbered = {at for at, step in enumerate(outcome.steps, 1) if not step.bookkeeping}
        assert numbered <= {frame.after for frame in picture.frames}
        numbers = {
            picture.players[at]: each for frame in picture.frames for at, each in frame.numbers.items()
        }
        areas = {at: held for frame in picture.frames for at, held in frame.areas.items()}
        names = {
            f"{area.player} {area.name}".strip(): [picture.pieces[piece] for piece in areas.get(at, ())]
            for at, area in enumerate(picture.areas)
        }
        for change in outcome.changes:
            if change.aspect == "zone" and change.after in names:
                assert any(name in change.subject for name in names[change.after]), change
            elif change.subject in numbers and change.aspect in numbers[change.subject]:
                assert numbers[change.subject][change.aspect] == change.after


def test_the_cache_gives_back_the_same_rulings(library_folder, monkeypatch, write):
    script = write(OPEN_CHOICE, "rulings/basics.judge")
    monkeypatch.setattr(Profile, "rulings_folder", script.parent)
    game = open_game("argent-saga")
    assert game_rulings(game) == game_rulings(game) == filed(OPEN_CHOICE)
    script.write_text(BOOST)
    assert game_rulings(game) == filed(BOOST)


@pytest.mark.parametrize("game", games_with_engines())
def test_every_game_has_a_starter_that_runs_and_a_fallback(game, monkeypatch, tmp_path):
    opened = open_game(game)
    shipped = game_rulings(opened)
    scripts = [starter(opened, shipped)]
    monkeypatch.setattr(Profile, "folder", tmp_path)
    scripts += [starter(opened, shipped), starter(opened, [])]
    assert {ruling.verdict for script in scripts for ruling in rulings(script)} <= {"confirmed", "ruled"}
