"""Tests a claim against the table as it stands."""

from judge.kernel import naming
from judge.kernel.context import Item
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.kernel.trace import is_within
from judge.kernel.values import Sum
from judge.ruling.paths import Result
from judge.ruling.queries import NoSuchCard, Table
from judge.script import model
from judge.script.model import CardRef, Term
from judge.script.text import listed


def check_claim(table: Table, claim: model.Claim) -> Result:
    """Whether all of its expectations hold here. What that means for `never` is decided over all paths."""
    results = [check_expectation(table, expectation) for expectation in claim.expectations]
    failed = [result for result in results if not result.holds]
    return Result(not failed, " ".join(result.actual for result in failed or results))


def check_expectation(table: Table, expectation: model.Expectation) -> Result:
    try:
        holds, actual = _test(table, expectation)
    except NoSuchCard as absence:
        holds, actual = not getattr(expectation, "wanted", True), str(absence)
    return Result(holds, f"{actual}.")


def _test(table: Table, expectation: model.Expectation) -> tuple[bool, str]:
    game = table.game
    match expectation:
        case model.Equals(query, expected, wanted):
            subject, value = table.look_up(query)
            if query == model.GameValue("winner") and game.winner:
                holds = game.is_winner(str(expected))
            elif query == model.GameValue("phase"):
                holds = game.is_at(str(expected))
            elif isinstance(value, Card):
                holds = isinstance(expected, CardRef) and value in naming.copies_of(game, expected)
            else:
                holds = expected == (value.total if isinstance(value, Sum) else value)
            return holds == wanted, f"{subject} = {table.in_words(value)}"
        case model.InZone(ref, zone, wanted):
            card = table.card(ref)
            return (card in game.cards_in(table.zone(zone))) == wanted, f"{ref} is {naming.whereabouts(card)}"
        case model.InState(ref, state, wanted):
            is_so = game.engine.has_state(game, table.card(ref).now, state)
            return is_so == wanted, f"{ref} is {'' if is_so else 'not '}{state}"
        case model.HasKeyword(ref, keyword, total, wanted):
            found = game.engine.keywords(game, table.card(ref)).get(keyword)
            actual = (
                f"{ref} lacks {keyword}" if found is None else f"{ref} has {keyword} {found or ''}".strip()
            )
            return (found is not None and total in (None, found)) == wanted, actual
        case model.Holds(zone, name, count, printing):
            copies = set(naming.copies_of(game, CardRef(name, printing=printing)))
            found = sum(card in copies for card in game.cards_in(table.zone(zone)))
            name = model.printed_name(name, printing)
            return found == count, f"{table.zone(zone).label} holds {f'{found} x' if found else 'no'} {name}"
        case model.ResolvesBefore(first, second):
            places = [_first_resolution(table, first), _first_resolution(table, second)]
            if places[0] is None or places[1] is None:
                absent = [
                    str(term) for term, place in zip((first, second), places, strict=True) if place is None
                ]
                return False, f"Nothing from {listed(absent, 'or')} has resolved"
            earlier, later = (first, second) if places[0] < places[1] else (second, first)
            return places[0] < places[1], f"{earlier} resolves before {later}"
        case model.Cites(rules):
            cited = list(dict.fromkeys(rule for step in game.steps for rule in step.rules))
            if hit := next((rule for rule in cited if any(is_within(rule, each) for each in rules)), None):
                return True, f"A step cites {hit}"
            return False, f"No step cites {listed(list(rules), 'or')}"


def _first_resolution(table: Table, source: Term) -> int | None:
    def is_from(item: Item) -> bool:
        if isinstance(source, CardRef):
            return item.card in naming.copies_of(table.game, source)
        return item.keyword == source

    return next((index for index, item in enumerate(table.game.resolved) if is_from(item)), None)


def refusal_result(refusal: Refusal, claimed_rules: tuple[str, ...]) -> Result:
    """An `illegal` claim whose line was refused."""
    cited = ", ".join(refusal.rules)
    if not claimed_rules or any(is_within(rule, each) for rule in refusal.rules for each in claimed_rules):
        return Result(True, f"{refusal.reason} ({cited})")
    return Result(
        False, f"It is refused, but by {cited}, not by {listed(list(claimed_rules), 'or')}. {refusal.reason}"
    )
