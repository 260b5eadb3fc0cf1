"""The judge page, worked as a user would. Every wait is for a state that the page publishes."""

from playwright.sync_api import expect


class Desk:
    def __init__(self, page):
        self.page = page
        self.root, self.area = page.locator(".judge"), page.get_by_label("Scenario", exact=True)
        self.message, self.answer = page.locator(".message"), page.locator(".results .answer")

    def reaches(self, state):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def ask(self):
        """The click itself puts the page in the state "ruling", so no earlier state can be mistaken."""
        self.page.get_by_role("button", name="Get ruling").click()

    def rule(self, script):
        self.area.fill(script)
        self.ask()
        return self.reaches("ruled").verdicts()

    def verdicts(self):
        return self.page.locator(".ruling").evaluate_all("all => all.map((each) => each.dataset.verdict)")

    def chip(self, label):
        return self.page.locator(".chips").get_by_role("button", name=label, exact=True)
