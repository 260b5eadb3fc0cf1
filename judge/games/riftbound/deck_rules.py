"""Deck construction (101 to 103), and what the tournament rules add to it."""

from dataclasses import replace

from judge.cards.lists import Printing
from judge.decks.cards import has, values
from judge.decks.inspection import UNSORTED, Inspection, Slot, grouped, named, total
from judge.decks.own_limits import own_limit
from judge.decks.rules import MAIN, SIDEBOARD, UNPLAYED, DeckRules
from judge.games.riftbound.vocabulary import DOMAINS
from judge.script.text import listed

LEGEND, CHAMPION, RUNES, BATTLEFIELDS = "legend", "chosen champion", "rune deck", "battlefields"
DUEL, FREE_FOR_ALL, TEAMS, TOURNAMENT = "1v1", "free-for-all", "2v2", "tournament"
_BATTLEFIELDS = {
    DUEL: (3, ("458.4.a",)),
    TOURNAMENT: (3, ("459.4.a",)),
    FREE_FOR_ALL: (3, ("460.4.a", "461.4.a")),
    TEAMS: (1, ("462.4.a",)),
}
_DECK_SIZE, _RUNES, _COPIES, _SIGNATURES, _SIDEBOARD_SIZE = 40, 12, 3, 3, 8
_PLACES = {
    LEGEND: ("is no legend", "103.1"),
    MAIN: ("cannot be in the Main Deck, which takes units, gear and spells that are not tokens", "103.2"),
    SIDEBOARD: ("cannot be in the sideboard, which takes only Main Deck cards", "103.2"),
    RUNES: ("is no rune, so it cannot be in the Rune Deck", "103.3.a"),
    BATTLEFIELDS: ("is no battlefield", "103.4"),
    UNPLAYED: ("is a token, which no deck may hold", "103.2"),
}


class RiftboundDeckRules(DeckRules):
    headings = {  # noqa: RUF012
        LEGEND: ("legend", "legends", "champion legend"),
        CHAMPION: ("champion", "chosen champion", "champion unit", "chosen"),
        MAIN: ("main", "main deck", "mainboard", "units", "champions", "spells", "gear", "gears"),
        RUNES: ("runes", "rune", "rune deck", "rune pool"),
        BATTLEFIELDS: ("battlefields", "battlefield"),
    }
    singles = (LEGEND, CHAMPION)
    formats = {  # noqa: RUF012
        DUEL: ("duel", "match", "core"),
        FREE_FOR_ALL: ("ffa", "ffa3", "ffa4", "skirmish", "war"),
        TEAMS: ("magma chamber",),
        TOURNAMENT: ("constructed", "standard"),
    }
    built_in = tuple(
        Printing(f"{each.title()} Rune", ("rune", each), (), (f"{each} runes",)) for each in DOMAINS
    )
    needs_card_data = ("103.1.b.1", "103.2.d")

    def part_of(self, card: Printing) -> str:
        parts = {"token": UNPLAYED, "legend": LEGEND, "rune": RUNES, "battlefield": BATTLEFIELDS}
        return next((part for trait, part in parts.items() if has(card, trait)), MAIN)

    def inspect(self, deck: Inspection) -> None:
        deck.report.format = deck.report.format or DUEL
        _find_sideboard(deck)
        deck.check_places(_PLACES)
        deck.check_single(LEGEND, "103.1")
        _check_sizes(deck)
        _check_copies(deck)
        legend = deck.only(LEGEND)
        _check_champion(deck, legend)
        _check_signatures(deck, legend)
        if legend:
            _check_domains(deck, legend)


def _find_sideboard(deck: Inspection) -> None:
    """An export that is only set codes has no headings, and puts the sideboard after the runes."""
    runes = [index for index, slot in enumerate(deck.slots) if slot.part == RUNES]
    if deck.decklist.is_run_of_codes and runes:
        before, after = deck.slots[: runes[-1] + 1], deck.slots[runes[-1] + 1 :]
        if total(slot for slot in before if slot.part == MAIN) >= _DECK_SIZE:
            moved = [replace(slot, part=SIDEBOARD) if slot.part == MAIN else slot for slot in after]
            deck.slots = before + moved


def _is_called_rune(slot: Slot) -> bool:
    return slot.key.endswith(("rune", "runes"))


def _check_sizes(deck: Inspection) -> None:
    main, what = deck.part(MAIN, CHAMPION), "The Main Deck, with the Chosen Champion,"
    if deck.report.format == TOURNAMENT:
        deck.check_size(what, main, _DECK_SIZE, _DECK_SIZE, "103.2", source="Tournament Rules 601.1.b")
    else:
        deck.check_size(what, main, _DECK_SIZE, None, "103.2")
        if total(main) > _DECK_SIZE:
            deck.note(
                f"The core rules allow more than {_DECK_SIZE} cards, but the tournament format does not."
            )
    maybe = [slot for slot in deck.part(UNSORTED) if deck.may_be_basic(slot) or _is_called_rune(slot)]
    deck.check_size("The Rune Deck", deck.part(RUNES), _RUNES, _RUNES, "103.3.a", maybe=maybe)
    count, rules = _BATTLEFIELDS[deck.report.format]
    deck.check_size("The set of battlefields", deck.part(BATTLEFIELDS), count, count, "103.4.a", *rules)
    if total(deck.part(BATTLEFIELDS)) == 1 != count:
        deck.note(f"One battlefield is right for the {TEAMS} format.")
    source = "Tournament Rules 601.1.c.1"
    deck.check_size("The sideboard", deck.part(SIDEBOARD), 0, _SIDEBOARD_SIZE, "103", source=source, maybe=())


def _check_copies(deck: Inspection) -> None:
    for slots in grouped(deck.part(MAIN, CHAMPION, SIDEBOARD, UNSORTED)):
        card, parts = slots[0].card, {slot.part for slot in slots}
        if not (has(card, "rune") if card else _is_called_rune(slots[0])):
            deck.check_copies(
                slots,
                (card and own_limit(card)) or _COPIES,
                *("103.2.b", *["103.2.b.1"] * (CHAMPION in parts)),
                source="Tournament Rules 601.1.c.3" * (SIDEBOARD in parts),
            )
    for slots in grouped(deck.part(BATTLEFIELDS)):
        deck.check_copies(slots, 1, "103.4.c", why="it is a battlefield")


def _shares_tag(card: Printing, legend: Printing) -> bool:
    return not {tag.casefold() for tag in values(card, "tag")}.isdisjoint(
        map(str.casefold, values(legend, "tag"))
    )


def _tags(legend: Printing) -> str:
    return listed(values(legend, "tag"), "or")


def _is_champion(card: Printing) -> bool:
    return has(card, "champion") and has(card, "unit") and not has(card, "signature")


def _check_champion(deck: Inspection, legend: Printing | None) -> None:
    chosen = deck.part(CHAMPION)
    if len(grouped(chosen)) > 1:
        deck.fault(f"There must be one Chosen Champion, not several: {named(chosen)}.", "103.2.a", at=chosen)
    if legend and not _tags(legend):
        message = (
            f"The imported {legend.name} has no champion tag, which its champion and Signature cards need."
        )
        deck.cannot_check(message, "103.2.a.2", "103.2.d.2")
        legend = None
    for slots, card in deck.cards(CHAMPION):
        if not _is_champion(card):
            rule = "103.2.d.3" if has(card, "signature") else "103.2.a.2"
            deck.fault(
                f"{card.name} is no champion unit, so it cannot be the Chosen Champion.", rule, at=slots
            )
        elif legend and not _shares_tag(card, legend):
            message = f"The Chosen Champion, {card.name}, lacks the legend's tag, {_tags(legend)}."
            deck.fault(message, "103.2.a.2", at=slots)
    if chosen or not legend:
        return
    if able := [
        slots[0] for slots, card in deck.cards(MAIN) if _is_champion(card) and _shares_tag(card, legend)
    ]:
        deck.note(f"No heading marks the Chosen Champion. It can be: {named(able)}.")
    else:
        message = (
            f"No champion unit with the legend's tag, {_tags(legend)}, is there to be the Chosen Champion"
        )
        if all(slot.card for slot in deck.part(MAIN, UNSORTED)):
            deck.fault(f"{message}.", "103.2.a.2")
        else:
            deck.cannot_check(f"{message}, unless it is an unknown card.", "103.2.a.2")


def _check_signatures(deck: Inspection, legend: Printing | None) -> None:
    held = [slot for slot in deck.part(MAIN, CHAMPION) if slot.card and has(slot.card, "signature")]
    if total(held) > _SIGNATURES:
        message = (
            f"There are {total(held)} Signature cards ({named(held)}); the limit is {_SIGNATURES} in all."
        )
        deck.fault(message, "103.2.d.1", at=held)
    for slots, card in deck.cards(MAIN, CHAMPION, SIDEBOARD):
        if legend and _tags(legend) and has(card, "signature") and not _shares_tag(card, legend):
            message = f"{card.name} is a Signature card without the legend's tag, {_tags(legend)}."
            deck.fault(message, "103.2.d.2", at=slots)


def _domains(card: Printing) -> list[str]:
    return [domain.title() for domain in DOMAINS if has(card, domain)]


def _check_domains(deck: Inspection, legend: Printing) -> None:
    if not (identity := _domains(legend)):
        deck.cannot_check(f"The imported {legend.name} has no domains.", "103.1.b.2")
        return
    for slots, card in deck.cards(MAIN, CHAMPION, SIDEBOARD, RUNES, BATTLEFIELDS):
        if not set(domains := _domains(card)) <= set(identity):
            own = "103.1.b.4" if domains[1:] else "103.1.b.3"
            rule = {RUNES: "103.3.a.1", BATTLEFIELDS: "103.4.b"}.get(slots[0].part, own)
            message = f"{card.name} is {listed(domains)}, outside the legend's domains, {listed(identity)}."
            deck.fault(message, rule, "103.1.b.1", at=slots)
    bare = [slot for slots, card in deck.cards(MAIN, CHAMPION, RUNES) if not _domains(card) for slot in slots]
    if bare := [slot for slot in bare if slot.card and not has(slot.card, "token", "battlefield")]:
        deck.cannot_check(f"The imported cards give no domain for {named(bare)}.", "103.1.b.1", at=bare)


DECK_RULES = RiftboundDeckRules()
