"""The card list's JSON, as printings. It gives each card's type and text, and none of its numbers."""

from judge.cards.json_lists import content_with, shown, string
from judge.cards.lists import ListError, Printing
from judge.script.text import tidy

_GROUPS = ("champions", "spirits", "towers", "shards", "units", "spells", "augments")


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not this game's list. ListError if it is, but is damaged."""
    if (content := content_with(text, "effect", "name", "|".join(_GROUPS))) is None:
        return None
    if not isinstance(content, dict) or not content.keys() & set(_GROUPS):
        raise ListError(f'Its cards must be in arrays under keys such as "{_GROUPS[4]}".')
    printings = []
    for group, entries in content.items():
        if group in _GROUPS and not isinstance(entries, list):
            raise ListError(f'"{group}" should be an array of cards, but is {shown(entries)}.')
        if group in _GROUPS:
            printings += [_printing(entry, group, number) for number, entry in enumerate(entries, 1)]
        elif isinstance(entries, list) and any(isinstance(each, dict) for each in entries):
            raise ListError(f"{shown(group)} is no type of card. The types are {', '.join(_GROUPS)}.")
    return printings


def _printing(entry: object, group: str, number: int) -> Printing:
    place, name = f'Entry {number} of "{group}"', ""
    if not isinstance(entry, dict):
        raise ListError(f"{place} is {shown(entry)}, not a card.")
    try:
        if not (name := tidy(string(entry, "name"))):
            raise ListError("it has no name.")
        if "effect" not in entry:
            raise ListError('it has no "effect".')
        lines = tuple(filter(None, (" ".join(line.split()) for line in string(entry, "effect").splitlines())))
    except ListError as error:
        raise ListError(f"{place}{f' ({name[:60]})' if name else ''}: {error}") from None
    is_omega = group == "units" and "".join(lines).startswith(("Ω", "\u2126", "ω"))
    aliases = (name.replace(",", ""), name.replace(":", ""), name.replace("Ω", "Omega"))
    traits = ("omega unit" if is_omega else group.removesuffix("s"),)
    return Printing(name, traits, lines, tuple(alias for alias in aliases if alias != name))
