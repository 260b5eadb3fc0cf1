"""Flesh and Blood, by its Comprehensive Rules."""

from judge.games.flesh_and_blood.engine import FleshAndBlood

ENGINE = FleshAndBlood()
