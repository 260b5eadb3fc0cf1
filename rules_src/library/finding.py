"""The rulebooks and card lists at the paths that an import names."""

from dataclasses import dataclass, field
from pathlib import Path

from rules_src import sources
from rules_src.books import Parsed, books_in_folder, nothing_in_folder, parse_source
from rules_src.errors import InputError
from rules_src.library.card_lists import FoundList, ListRecogniser
from rules_src.loading import File, load
from rules_src.recognition import looks_like_card_list


@dataclass
class Finder:
    game: str | None
    recognise_list: ListRecogniser
    books: list[Parsed] = field(default_factory=list)
    lists: list[FoundList] = field(default_factory=list)
    skipped: list[InputError] = field(default_factory=list)

    def add(self, path: Path) -> None:
        """InputError if the path holds neither a book nor a list, or holds a damaged list."""
        if not sources.is_folder(path):
            file = load(path)
            if self._take_list(path, file):
                return
            if looks_like_card_list(file.text):
                raise _no_reader(path)
            self.books.append(parse_source(sources.Source(path, (file,)), game=self.game))
            return
        found, skipped = len(self.books) + len(self.lists), len(self.skipped)
        self.books += books_in_folder(path, self.skipped, self.game, taken=self._take_if_list)
        if len(self.books) + len(self.lists) == found:
            raise nothing_in_folder(path, "rulebook or card list", self.skipped[skipped:])

    def _take_if_list(self, path: Path) -> bool:
        try:
            file = load(path)
        except InputError:
            return False  # It is reported when it is tried as a rulebook.
        if self._take_list(path, file):
            return True
        if unreadable := looks_like_card_list(file.text):
            self.skipped.append(_no_reader(path))
        return unreadable

    def _take_list(self, path: Path, file: File) -> bool:
        identity = self.recognise_list(file.text, path, self.game)
        if identity:
            self.lists.append(FoundList(path, file, identity))
        return identity is not None


def _no_reader(path: Path) -> InputError:
    return InputError(
        "This is a card list, but of a game or in a format that Judgecall has no reader for.",
        file=path,
        advice="A spreadsheet with columns for name, type and text can be imported with `--game GAME`.",
    )
