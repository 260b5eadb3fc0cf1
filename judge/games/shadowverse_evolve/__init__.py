"""Shadowverse: Evolve, by its Comprehensive Rules."""
