"""Riftbound, by its Core Rules 1.1."""

from judge.games.riftbound.engine import Riftbound

ENGINE = Riftbound()
