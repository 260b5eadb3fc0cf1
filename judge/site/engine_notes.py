"""Where a game's engine is to be trusted less: the rules that it lacks, and those that are unclear."""

from collections.abc import Sequence

from judge.site.coverage import coverage_page, game_coverage, missing_mark
from judge.site.markup import Html, Page, counted
from judge.site.shipped import Filed
from judge.site.unclear import game_readings, unclear_marks, unclear_page
from rules_src.catalog import Game
from rules_src.volume import Volume


class EngineNotes:
    def __init__(self, game: Game, volume: Volume, rulings: Sequence[Filed]) -> None:
        self._game, self._volume = game, volume
        self._coverage = game_coverage(game, volume, rulings)
        self._readings = game_readings(game, volume, rulings)

    def pages(self) -> list[tuple[Page, str]]:
        """Each page, with a few words for the link to it."""
        pages = []
        if self._readings:
            page = unclear_page(self._game, self._volume, self._readings)
            pages.append((page, counted(len(self._readings), "reading")))
        if self._coverage:
            page = coverage_page(self._game, self._volume, self._coverage)
            pages.append((page, f"{counted(self._coverage.measured.missing, 'rule')} missing"))
        return pages

    def marks(self, page: Page, id: str) -> list[Html]:
        missing = missing_mark(page, self._volume, self._coverage, id)
        return [mark for mark in (missing, unclear_marks(page, self._volume, self._readings, id)) if mark]
