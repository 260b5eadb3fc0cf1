"""Nodes for the effects, costs and abilities of Riftbound's card text."""

from judge.games.riftbound.text.nodes.abilities import *  # noqa: F403
from judge.games.riftbound.text.nodes.instructions import *  # noqa: F403
from judge.games.riftbound.text.nodes.parts import *  # noqa: F403
