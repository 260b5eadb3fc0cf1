"""From a decklist's text to its report."""

from collections.abc import Sequence

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex, name_key
from judge.decks.decklist import Decklist, read_decklist
from judge.decks.entries import Entry
from judge.decks.inspection import UNSORTED, Inspection, Slot, grouped, named, total
from judge.decks.report import DeckError, DeckReport
from judge.decks.rules import SIDEBOARD, UNPLAYED, DeckRules
from judge.script.errors import shorten
from judge.script.text import counted, listed

_MOST_SINGLED_OUT = 8


def check_deck(rules: DeckRules, text: str, printings: Sequence[Printing], format: str = "") -> DeckReport:
    """`format` overrides the one that the list states. DeckError if the text is no decklist."""
    index = CardIndex([*printings, *rules.built_in])
    decklist = read_decklist(text, rules, index)
    deck = Inspection(decklist, [], index, DeckReport(), tuple(card.name for card in rules.built_in))
    _choose_format(deck, rules, format)
    sections = {entry.section for entry in decklist.entries}
    for entry in decklist.entries:
        if entry.section != UNPLAYED:
            card = _identify(deck, rules, entry)
            home = rules.part_of(card) if card else ""
            deck.slots.append(Slot(entry, card, _part(entry, home, sections), home))
    _report_unknown(deck, rules, has_card_list=bool(printings))
    rules.inspect(deck)
    parts = dict.fromkeys((*rules.headings, SIDEBOARD, UNPLAYED, UNSORTED))
    deck.report.counts = {part: count for part in parts if (count := total(deck.part(part)))}
    _note_what_was_left(deck, decklist)
    return deck.report


def _choose_format(deck: Inspection, rules: DeckRules, asked: str) -> None:
    known = {name_key(each): name for name, others in rules.formats.items() for each in (name, *others)}
    stated = asked or deck.decklist.format
    deck.report.format = known.get(name_key(stated), "")
    if not stated or deck.report.format:
        return
    choices = (
        f"The formats are {listed(list(rules.formats))}." if known else "This game's rules have only one."
    )
    if asked:
        raise DeckError(f"There is no format `{shorten(asked)}`. {choices}")
    if known or name_key(stated) not in ("standard", "constructed"):
        deck.cannot_check(f"The rules of the format `{shorten(stated)}` are not known. {choices}")


def _identify(deck: Inspection, rules: DeckRules, entry: Entry) -> Printing | None:
    by_name = rules.find(entry, deck.index) if entry.name else None
    by_code = deck.index.coded(entry.code) if entry.code else None
    if by_name and by_code and name_key(by_name.name) not in name_key(by_code.name):
        raise DeckError(
            f"{entry.code} is {by_code.name}, not {by_name.name}. Keep the right one.", entry.line
        )
    return by_code or by_name


def _part(entry: Entry, home: str, sections: set[str]) -> str:
    """A heading holds, except for a card set apart from it whose own part has no heading."""
    if not home:
        return entry.section or UNSORTED
    outruns_heading = entry.is_set_apart and home not in sections and entry.section != SIDEBOARD
    return home if not entry.section or (outruns_heading and home != UNPLAYED) else entry.section


def _report_unknown(deck: Inspection, rules: DeckRules, has_card_list: bool) -> None:
    for slot in [slot for slot in deck.slots if slot.entry.is_doubtful][:_MOST_SINGLED_OUT]:
        advice = "Give it a count if it is a card, or open the line with # if not."
        deck.cannot_check(
            f"`{slot.name}` has no count and is no known card.{_hint(deck, slot)} {advice}", at=[slot]
        )
    unknown = [slot for slot in deck.slots if not slot.card and not slot.entry.is_doubtful]
    groups = grouped(unknown)
    if not unknown or not rules.needs_card_data:
        return
    if has_card_list and len(groups) <= _MOST_SINGLED_OUT:
        for slots in groups:
            message = f"{slots[0].name} is not among the imported cards.{_hint(deck, slots[0])}"
            deck.cannot_check(message, *rules.needs_card_data, at=slots)
        return
    lack = "Not among the imported cards" if has_card_list else "No card list is imported"
    message = f"{lack}, so nothing is known of {counted(len(groups), 'name')}: {named(unknown)}."
    deck.cannot_check(message, *rules.needs_card_data, at=unknown if has_card_list else ())


def _hint(deck: Inspection, slot: Slot) -> str:
    close = deck.index.nearest(slot.entry.name) if slot.entry.name else ""
    if close and name_key(close) == name_key(slot.entry.name):
        return " Another version of that name is."
    return f" Did you mean {close}?" if close else ""


def _note_what_was_left(deck: Inspection, decklist: Decklist) -> None:
    if titles := [f"`{shorten(text)}`" for line, text in decklist.titles if line][:_MOST_SINGLED_OUT]:
        deck.note(f"Read as a title, not as a card: {listed(titles)}.")
    if left := sum(entry.count for entry in decklist.entries if entry.section == UNPLAYED):
        deck.note(f"Left out, as tokens or cards under consideration: {counted(left, 'card')}.")
    deck.note("Lists of banned and restricted cards are not checked.")
