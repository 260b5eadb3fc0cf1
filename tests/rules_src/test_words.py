import pytest

from rules_src.books import parse_path
from rules_src.profiles import profiles
from rules_src.words import words_of

# The rulebook that the other tests import for this game is one chapter of it.
WHOLE_BOOKS = {"flesh-and-blood": "more-rulebooks/flesh-and-blood/cr-2.10.1.txt"}


@pytest.mark.parametrize("game", sorted(profiles()))
def test_every_rule_that_a_games_words_cite_is_in_its_rulebook(game, test_data):
    book = parse_path(test_data / WHOLE_BOOKS.get(game, f"rulebooks/{game}.txt")).book
    words = words_of(game)
    assert all(usage.rules and (usage.word or usage.note) for usage in words.ideas.values())
    cited = {*words.names, *(id for usage in words.ideas.values() for id in usage.rules)}
    assert cited
    assert cited - set(book.by_id) == set()


@pytest.mark.parametrize(
    ("game", "written", "read"),
    [
        ("flesh-and-blood", "Pay {r}{r} for +1{p}{z}", "Pay {r}{r} (resource) for +1{p} (power){z}"),
        ("riftbound", "[E]: [2][M] [X]", "[E] (exhaust): [2] (Energy)[M] (Might) [X]"),
        ("riftbound", ":rb_energy_3::rb_rune_fury::rb_rune_fury:", "[3 Energy][2 Fury Power]"),
        ("arkairos", "{1}, {T}", "{1} (energy), {T} (turn)"),
        ("shadowverse-evolve", "[act][cost01]: [defense]+1", "[activate][1 PP]: [defense]+1"),
        ("no-such-game", "{r} [M]", "{r} [M]"),
    ],
)
def test_symbols_are_spelled_out(game, written, read):
    assert words_of(game).spelled_out(written) == read
