"""Shadowverse: Evolve, by its Comprehensive Rules."""

from judge.games.shadowverse_evolve.engine import ShadowverseEvolve

ENGINE = ShadowverseEvolve()
