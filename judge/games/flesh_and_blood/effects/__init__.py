"""Carries out card text. Each module registers the instructions that it knows."""

from judge.games.flesh_and_blood.effects.dispatch import run

__all__ = ["run"]
