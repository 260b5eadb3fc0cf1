import json

import pytest


@pytest.fixture(autouse=True)
def _own_library(library_folder):
    """Every test here starts with nothing imported."""


@pytest.fixture
def entry():
    """An invented card, as Riftbound's card gallery would list it."""

    def entry(name="Kite Runner", text="[Tank]", **changes):
        return {
            "name": name,
            "domains": ["Fury"],
            "cardTypes": ["Unit"],
            "superTypes": [],
            "energy": "3",
            "might": "2",
            "power": "",
            "tags": [],
            "abilityText": text,
            **changes,
        }

    return entry


@pytest.fixture
def card_list(write):
    def card_list(*entries, name="kites.json"):
        return write(json.dumps({"cards": entries}, indent=1), name)

    return card_list
