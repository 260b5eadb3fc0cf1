import pytest

from judge.games.riftbound.card_list import read_card_list


@pytest.fixture(scope="session")
def origins(test_data):
    """Every printing of the Origins set."""
    return read_card_list((test_data / "cards/riftbound-origins.json").read_text(encoding="utf-8"))
