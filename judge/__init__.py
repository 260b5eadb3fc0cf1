"""Rulings on trading card game scenarios."""
