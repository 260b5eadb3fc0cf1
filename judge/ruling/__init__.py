"""Runs a scenario, explores its open choices, checks its claims and gives the verdict."""
