"""A table with something on it for every kind of card text, and a script that is built on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

IT = "<card>"
"""Stands for the card that is being proved."""

_SPELLS = {
    "Doom": "Kill a unit.",
    "Smash": "Kill a gear.",
    "Plague": "Kill all units.",
    "Jab": "Deal 1 to a unit.",
    "Hail": "Deal 1 to all units.",
    "Daze": "Stun a unit.",
    "Boon": "Buff a unit.",
    "Rouse": "Ready a unit.",
    "Shove": "Move a friendly unit.",
    "Purge": "Discard 1.",
    "Reclaim": "Recycle 1 from your trash.",
    "Peek": "Look at the top card of your Main Deck.",
    "Study": "Draw 1.",
}
_PROPS = {
    "Squire": "(unit, might 2)",
    "Porter": "(unit, might 3, tag Poro, tag Teemo)",
    "Knight": "(unit, might 5)",
    "Page": "(unit, might 1)",
    "Brute": "(unit, might 9)",
    "Imp": "(unit, might 2)",
    "Lurker": "(unit, might 4)",
    "Gnat": "(unit, might 1)",
    "Extra": "(unit, might 1)",
    "Cadet": "(unit, energy 3, might 2)",
    "Giant": "(unit, energy 6, might 5, tag Dragon)",
    "Ghost": "(unit, champion, energy 2, power 1, might 2, tag Hero)",
    "Sleeper": "(unit, energy 6, might 1)",
    "Stranger": "(unit, energy 2, might 2)",
    "Spy": "(unit, energy 2, might 1)\n> [Hidden]",
    "Mole": "(unit, energy 2, might 1)\n> [Hidden]",
    "Martyr": "(unit, might 1)\n> [Deathknell] - Draw 1.",
    "Raider": "(unit, might 1)\n> When I conquer, draw 1.",
    "Lantern": "(gear)",
    "Anvil": "(gear)",
    "Kettle": "(gear, energy 1)",
    "Well": "(gear)\n> [E]: Draw 1.",
    "Founder": "(legend, tag Hero)",
    "Echo": "(spell, energy 1)\n> Draw 1.",
    "Epic": "(spell, energy 6)\n> Draw 1.",
    "Trick": "(spell, energy 1)\n> [Hidden]\n> Draw 1.",
    "Ruse": "(spell, energy 1)\n> [Hidden]\n> Draw 1.",
    **{name: f"(spell)\n> [Reaction]\n> {text}" for name, text in _SPELLS.items()},
}
_GIVEN = {
    "battlefields": ("Bridge", "Gate", "Tower"),
    "Alice base": ("Squire (buffed)", "Porter (exhausted)", "Lantern"),
    "Alice Bridge": ("Knight", "Page (buffed)"),
    "Alice hand": ("Cadet", "Spy"),
    "Alice deck": ("Sleeper", "Mole", "8 x Blank"),
    "Alice trash": ("Ghost", "Echo", "Ruse"),
    "Alice runes": ("Calm Rune (exhausted)",),
    "Alice rune deck": ("Fury Rune", "Mind Rune", "Order Rune", "Body Rune"),
    "Alice points": ("2",),
    "Alice energy": ("20",),
    "Alice power": ("9",),
    "Bob base": ("Lurker", "Anvil"),
    "Bob Gate": ("Brute", "Imp (damage 1)"),
    "Bob hand": ("Blank",),
    "Bob deck": ("Stranger", "9 x Blank"),
    "Bob rune deck": ("Chaos Rune",),
    "Bob energy": ("9",),
    "Bob power": ("3",),
}


@dataclass(frozen=True)
class Trial:
    """Alice holds the Bridge, Bob holds the Gate, and the Tower is open."""

    given: dict[str, tuple[str, ...]] = field(default_factory=lambda: _GIVEN)
    answers: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    home: str = "Bridge"
    """Where the card stands if it is a unit and the script does not mind."""
    stands_for: str = ""
    """The battlefield whose place the card takes, if it is one."""

    def set(self, subject, *entries):
        return replace(self, given={**self.given, subject: tuple(map(str, entries))})

    def add(self, subject, *entries):
        return self.set(subject, *self.given.get(subject, ()), *entries)

    def answer(self, line):
        return replace(self, answers=(*self.answers, line))

    def do(self, *lines):
        return replace(self, lines=(*self.lines, *lines))

    def begin(self, player, prop, clauses=""):
        """Play a card that is put in the player's hand for the purpose."""
        return self.add(f"{player} hand", prop).do(f"{player} plays {prop} {clauses}".strip())

    def play(self, player, prop, clauses=""):
        return self.begin(player, prop, clauses).do("resolve")

    def script(self, name: str, answers: Sequence[str] = ()) -> str:
        given = (f"{subject}: {'; '.join(entries) or 'empty'}" for subject, entries in self.given.items())
        body = "\n".join(("given:", *given, "when:", *self.answers, *self.lines))
        props = [f"card: {prop} {rest}" for prop, rest in _PROPS.items() if prop in body]
        body = body.replace(self.stands_for, name) if self.stands_for else body
        body = body.replace(IT, f'"{name}"')
        opening = "\n".join(("when:", *self.answers)).replace(IT, f'"{name}"')
        body = body.replace(opening, "\n".join((opening, *answers)))
        return "\n".join(("game: riftbound", *props, "question: What does it do?", body, ""))
