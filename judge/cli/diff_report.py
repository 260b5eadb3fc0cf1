"""What `judge diff` says."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from judge.cli.plain_text import count, inert, say
from judge.cli.ruling_nodes import shipped_nodes
from rules_src.editions.changes import ADDED, CHANGED, MOVED, REMOVED, Change, compare, compare_prints
from rules_src.editions.marks import CUT, KEPT, NEW, Mark, marked
from rules_src.editions.order import Release, standing
from rules_src.editions.prints import engines_prints, own_words, prints_of
from rules_src.model import CORE, Book, RulingNode
from rules_src.profiles import profiles

# The signs are those of `git diff --word-diff`, so that the marks survive without colour.
_MARKS = {KEPT: ("", "", ""), CUT: ("[-", "-]", "red"), NEW: ("{+", "+}", "green")}


class DiffReport:
    def __init__(self, old: Book, new: Book) -> None:
        self.old, self.new = old, new
        self.comparison = compare(old, new)
        self.rulings = list(self._rulings_to_review())

    def as_json(self) -> dict[str, object]:
        numbered = {rule.id for book in (self.old, self.new) for rule in book.rules}
        changes = [
            (self._entry(each), (each.new or each.old) in numbered) for each in self.comparison.changes
        ]
        return {
            "old": _about(self.old),
            "new": _about(self.new),
            "warnings": list(self._warnings()),
            "changes": [entry for entry, is_rule in changes if is_rule],
            "appendices": [entry for entry, is_rule in changes if not is_rule],
            "rulings": [
                {"id": node.id, "question": node.question, "rules": [fate.old for fate in fates]}
                | {"changes": [asdict(fate) for fate in fates]}
                for node, fates in self.rulings
            ],
        }

    def show(self, *, everything: bool) -> None:
        say(f"{self.new.title}: {self.old.edition} to {self.new.edition}", "bold")
        for warning in self._warnings():
            say(warning, "yellow")
        say(self._tally())
        console = Console(highlight=False)
        for only_moved, group in groupby(self.comparison.changes, _only_moved):
            run = list(group)
            if only_moved and len(run) > 1 and not everything:
                span = f"{run[0].old} is now {run[0].new}, and so on until {run[-1].old} is {run[-1].new}"
                console.print(inert(f"moved    {count(len(run), 'rule')}: {span}", "dim"), soft_wrap=True)
                continue
            for change in run:
                self._show(console, change)
        if self.rulings:
            say(f"\n{count(len(self.rulings), 'shipped ruling')} to review:", "bold")
        for node, fates in self.rulings:
            cited = ", ".join(
                f"{fate.old} {'gone' if fate.kind == REMOVED else 'reworded'}" for fate in fates
            )
            say(f"{node.id}  {node.question} ({cited})", indent=2)

    def _show(self, console: Console, change: Change) -> None:
        numbers = " -> ".join(dict.fromkeys(filter(None, (change.old, change.new))))
        kind = MOVED if change.references_only and change.old != change.new else change.kind
        aside = " (its references are renumbered)" if change.references_only else ""
        console.print(inert(f"{kind:<8} {numbers}{aside}", "dim" if _only_moved(change) else "bold"))
        if _only_moved(change):
            return
        text = Text()
        for mark, words in self._marks(change):
            opening, closing, style = _MARKS[mark if change.kind == CHANGED else KEPT]
            text += inert(f"{opening}{words.strip()}{closing}".replace("\n", " "), style)
            text += " " * words[-1].isspace()
        if console.is_terminal:
            console.print(Padding(text, (0, 0, 0, 4), expand=False))
        else:
            console.print(Text("    ") + text, soft_wrap=True)

    def _marks(self, change: Change) -> list[Mark]:
        before = own_words(self.old.by_id[change.old]) if change.old else ""
        return marked(before, own_words(self.new.by_id[change.new]) if change.new else "")

    def _entry(self, change: Change) -> dict[str, object]:
        marks = (
            [{"mark": mark, "text": words} for mark, words in self._marks(change)]
            if change.kind != MOVED
            else []
        )
        return {**asdict(change), "words": marks}

    def _tally(self) -> str:
        kinds = Counter(change.apparent_kind for change in self.comparison.changes)
        names = {CHANGED: "reworded", ADDED: "added", REMOVED: "removed", MOVED: "only renumbered"}
        told = ", ".join(f"{kinds[kind]:,} {name}" for kind, name in names.items() if kinds[kind])
        return f"{told}." if told else "No rule has changed."

    def _warnings(self) -> Iterator[str]:
        fates = self.comparison.fates
        kept = sum(bool(fate.old and fate.new) for fate in fates)
        if kept * 5 < min(len(self.old.rules), len(self.new.rules)):
            yield "These have few rules in common. Check that they are editions of one book."
        elif standing(Release(self.old.edition), Release(self.new.edition)) == 1:
            yield f"Edition {self.old.edition} is the later one. Name the earlier first."
        if len(self.comparison.by_old) < len(self.old.by_id) or len(self.comparison.by_new) < len(
            self.new.by_id
        ):
            yield "One holds a single chapter, so only that chapter is compared."

    def _rulings_to_review(self) -> Iterator[tuple[RulingNode, list[Change]]]:
        """Rulings cite the engine's edition, so their rules are first traced to the old one."""
        profile = profiles().get(self.old.game)
        changes = self.comparison.by_old
        if not profile or self.old.book != CORE or not any(fate.needs_review for fate in changes.values()):
            return
        if self.old.edition == profile.edition:
            in_old = {id: id for id in changes}
        else:
            traced = compare_prints(engines_prints(profile, None), prints_of(self.old))
            in_old = {id: fate.new for id, fate in traced.by_old.items() if fate.new}
        for node in shipped_nodes(profile):
            cited = self.comparison.of(in_old[id] for id in node.rules if id in in_old)
            if fates := [fate for fate in cited if fate.needs_review]:
                yield node, fates


def _only_moved(change: Change) -> bool:
    return change.apparent_kind == MOVED


def _about(book: Book) -> dict[str, object]:
    return {"game": book.game or None, "book": book.book, "edition": book.edition, "rules": len(book.rules)}
