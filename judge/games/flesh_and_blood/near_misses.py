"""Says why an ability did not trigger or apply, where a player would expect it to."""

from collections.abc import Iterator
from dataclasses import replace

from judge.games.flesh_and_blood import continuous, history, working
from judge.games.flesh_and_blood.events import Harm
from judge.games.flesh_and_blood.history import Deed
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame
from judge.games.flesh_and_blood.text import nodes as n

_LOOKALIKES = (
    ({"into banished"}, "banish", "banishing it", "8.5.1a"),
    ({"into graveyard", "from arena"}, "destroy", "destroying it", "8.5.4a"),
    ({"into graveyard", "from hand"}, "discard", "discarding it", "8.5.5a"),
    ({"into hand", "from deck"}, "draw", "drawing it", "8.5.6a"),
    ({"into soul", "from hand"}, "charge", "charging it", "8.5.29b"),
)


def _mistakable(deeds: list[Deed]) -> Iterator[tuple[Deed, str, str]]:
    """Each deed as the one that it looks like, with the sentence and the rule that tell them apart."""
    for deed in deeds:
        if deed.what is None:
            continue
        name = deed.what.game.name(deed.what.held.card)
        done = {each.verb for each in deeds if each.what and each.what.held is deed.what.held}
        for details, verb, words, rule in _LOOKALIKES if deed.verb == "put" else ():
            if details <= deed.details and verb not in done:
                yield replace(deed, verb=verb), f"Putting {name} there is not {words}", rule
        if deed.verb == "turn face-up":
            yield replace(deed, verb="reveal"), f"Turning {name} face-up is not revealing it", "8.5.17a"
        if deed.verb == "deal" and "arcane" not in deed.details:
            yield replace(deed, details=frozenset({"arcane"})), "That damage is not arcane", "8.5.3e"


def explain_triggers(listeners: list[Look], deeds: list[Deed]) -> None:
    for lookalike, difference, rule in _mistakable(deeds):
        for source in listeners:
            for ability in source.text:
                if not isinstance(ability, n.When) or not working.works(source, ability):
                    continue
                play = working.play_for(source, ability)
                is_near = history.matches(ability.trigger, lookalike, play)
                if is_near and not any(history.matches(ability.trigger, deed, play) for deed in deeds):
                    source.game.note(f"{difference}, so {play.source_name} does not trigger.", rule)


def explain_preventions(game: FabGame, harm: Harm) -> None:
    """For damage from an effect, which is the kind that players take for arcane."""
    if harm.type != "generic":
        return
    as_arcane = replace(next(history.deeds_of(game, harm)), details=frozenset({"arcane"}))
    for effect in continuous.rules_in_force(game, n.Prevent):
        assert isinstance(effect.rule, n.Prevent)
        event, play = effect.rule.event, effect.context
        if "arcane" in event.details and history.matches(event, as_arcane, play):
            game.note(f"This damage is not arcane, so {play.source_name} cannot prevent it.", "8.5.3f")
