import pytest

from judge.games.argent_saga.card_list import read_card_list


@pytest.fixture(scope="session")
def printings(test_data):
    return read_card_list((test_data / "cards/argent-saga.json").read_text(encoding="utf-8"))
