"""What Argent Saga adds to the ability tree."""

from judge.games.argent_saga.text.nodes.abilities import *  # noqa: F403
from judge.games.argent_saga.text.nodes.effects import *  # noqa: F403
from judge.games.argent_saga.text.nodes.phrases import *  # noqa: F403
