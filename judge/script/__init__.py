"""Scenario scripts: text in, typed statements out."""
