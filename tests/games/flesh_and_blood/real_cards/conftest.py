import pytest

from judge.cards.catalog import Catalog
from judge.games.flesh_and_blood import ENGINE
from judge.games.flesh_and_blood.card_list import read_card_list


@pytest.fixture(scope="session")
def printings(test_data):
    return read_card_list((test_data / "cards/flesh-and-blood.csv").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def catalog(printings):
    return Catalog(ENGINE.define, ENGINE.dialect, printings)
