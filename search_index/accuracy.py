"""How often the right rule comes first: `python -m search_index.accuracy FOLDER`.

The folder holds `<game>.tsv` files: a query, a tab, and the ids that are a right first hit.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rules_src.catalog import open_game
from search_index.books import open_shelf
from search_index.ranking import rank


@dataclass(frozen=True)
class Trial:
    game: str
    query: str
    right: tuple[str, ...]
    found: tuple[str, ...]
    first_lineage: tuple[str, ...]

    def within(self, places: int) -> bool:
        return any(id in self.right for id in self.found[:places])

    @property
    def lands_inside(self) -> bool:
        """Whether the first hit is a right rule or a part of one."""
        return any(id in self.right for id in self.first_lineage)


def labelled(file: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    for line in file.read_text(encoding="utf-8").splitlines():
        query, _, right = line.partition("\t")
        if right and not line.startswith("# "):
            yield query, tuple(right.split())


def trials(folder: Path) -> Iterator[Trial]:
    for file in sorted(folder.glob("*.tsv")):
        game = open_game(file.stem)
        shelves = [open_shelf(game, game.volume())]
        for query, right in labelled(file):
            hits = rank(query, shelves)[:3]
            found, parts = tuple(hit.listing.id for hit in hits), tuple(hit.shown.id for hit in hits)
            above = (entry.id for id in parts[:1] for entry in game.volume().ancestors(id))
            yield Trial(game.id, query, right, found, (*above, *parts[:1]))


def report(results: list[Trial]) -> Iterator[str]:
    for trial in results:
        if not trial.within(1):
            yield f"miss  {trial.game}  {trial.query!r}: {' '.join(trial.found)}, not {' '.join(trial.right)}"
    games = {trial.game: [each for each in results if each.game == trial.game] for trial in results}
    for name, group in (games | {"all": results}).items():
        first, top = (sum(trial.within(places) for trial in group) for places in (1, 3))
        inside = sum(trial.lands_inside for trial in group)
        yield f"{name:<20} of {len(group)}: first {first}, first or a part of it {inside}, top three {top}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("\n".join(report(list(trials(Path(sys.argv[1]))))))
