import pytest

from judge.games.shadowverse_evolve.card_list import read_card_list


@pytest.fixture(scope="session")
def printings(test_data):
    return read_card_list((test_data / "cards/shadowverse-evolve.json").read_text(encoding="utf-8"))
