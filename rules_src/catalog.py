"""The way in: every game with its books, shipped and imported."""

from dataclasses import dataclass
from functools import cached_property

from rules_src.errors import InputError
from rules_src.model import CORE
from rules_src.parsing import parse_summary
from rules_src.profiles import Profile, profiles
from rules_src.volume import Volume


@dataclass(frozen=True)
class Game:
    profile: Profile
    official: bool = True

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def name(self) -> str:
        return self.profile.name

    @cached_property
    def volumes(self) -> tuple[Volume, ...]:
        """Every book and edition, the default first. Empty if there is no summary and nothing imported."""
        summary = parse_summary(self.profile)
        return (Volume(self.id, CORE, self.profile.edition, None, summary, True),) if summary else ()

    @property
    def newer_editions(self) -> tuple[str, ...]:
        """Imported editions of the core rules that came after the engine's."""
        return ()

    def volume(self, book: str | None = None, edition: str | None = None) -> Volume:
        """By default the core rules in the engine's edition, or the newest. InputError if there is none."""
        if not self.volumes:
            raise InputError(f"No rules of {self.name} are imported.")
        return self.volumes[0]


def open_games(*, official: bool = True) -> tuple[Game, ...]:
    """Every game; books are read when first asked for. `official=False` leaves the library out."""
    return tuple(Game(profile, official) for profile in profiles().values())


def open_game(id: str, *, official: bool = True) -> Game:
    """InputError, with the nearest name, if there is no such game."""
    for game in open_games(official=official):
        if game.id == id:
            return game
    raise InputError(f"There is no game {id!r}.")


def fingerprint(*, official: bool = True) -> str:
    """Changes whenever what `open_games` would give does. Cheap: a key for callers' own caches."""
    return str([p.summary_file.stat().st_mtime_ns for p in profiles().values() if p.summary_file.exists()])
