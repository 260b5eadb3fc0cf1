import pytest
from playwright.sync_api import expect

from judge.site.shipped import file_rulings
from tests.site.invented import DEPENDS, MARKED_UP


def test_routine_steps_are_folded_and_unnumbered(visit, invented_site):
    page = visit(invented_site, file_rulings("gates", [DEPENDS])[0].url)
    assert page.locator(".step").evaluate_all("all => all.map((step) => step.dataset.step)") == [
        "1",
        "2",
        "1",
    ]
    expect(page.get_by_text("Alice passes.")).to_be_hidden()
    page.get_by_text("1 routine step").click()
    expect(page.get_by_text("Alice passes.")).to_be_visible()


@pytest.mark.parametrize(
    "address",
    [
        "",
        "rules/gates/",
        "rules/gates/1/",
        "rules/gates/keywords/",
        file_rulings("gates", [MARKED_UP])[0].url,
    ],
)
def test_a_page_fits_a_phone_in_the_dark(visit, invented_site, address):
    page = visit(invented_site, address, color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
