import pytest

from rules_src.books import parse_path

KITES = """\
Kite Duel Rules

Version 3.1

1. Basics
1.1. Each player flies one kite card.
1.2. A kite with Gust moves twice (see 2.1).
2. Keywords
2.1. Gust
2.1.1. A gusting card ignores calm weather.
2.2. Tangle
2.2.1. A tangled card cannot move this turn.
"""


@pytest.fixture
def write(tmp_path):
    def write(text, name="book.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def parse(write):
    return lambda text: parse_path(write(text)).book


@pytest.fixture
def kites(write):
    """A small invented rulebook."""
    return write(KITES, "kites.txt")
