"""The proof that each part of a card matters, for Flesh and Blood."""

from unittest.mock import patch

from judge.cards.catalog import Catalog
from judge.games.flesh_and_blood import ENGINE
from judge.games.flesh_and_blood.effects import dispatch
from judge.games.flesh_and_blood.picking import pick
from judge.games.flesh_and_blood.text import nodes as n
from judge.ruling.director import play_path
from judge.ruling.paths import MAX_PATHS, Route
from judge.script.errors import ScriptError
from tests.games.flesh_and_blood.real_cards.trials import Trial
from tests.games.proving import CardProof, Part

# These change nothing themselves. They find the cards for a later deed, which is proved.
_FINDING = ("look at", "reveal", "choose")
_UNSEEN = (n.Simply("shuffle"), n.Simply("name a card"))
_EQUIP_THIS = n.Do("equip", n.This())
_INERT = (n.Keyword, n.Label, n.DeckRule, n.OtherSide)
_ROUTES = [Route((pick,) * 40) for pick in (MAX_PATHS, 0, 1, 2)]
"""Every open choice takes its last answer, which accepts and takes the most; or else an earlier one."""


def parts_of(ability):
    """Each deed counts by itself, since an ability could otherwise pass by only taking its cost."""
    if isinstance(ability, _INERT):
        return []
    if isinstance(ability, n.Instruction | n.When) or (
        isinstance(ability, n.Activation) and not _attacks(ability)
    ):
        return [Part(ability, deed) for deed in _deeds(ability.effect)]
    return [Part(ability, ability, ())]


def _attacks(ability):
    return ability.effect == n.Text((n.Simply("attack"),))


def _deeds(effect):
    inner = [child for child in effect.children() if isinstance(child, n.Effect)]
    if effect.has(n.Transform):  # What is transformed into is equipped by that alone (8.5.36b).
        inner = [child for child in inner if child != _EQUIP_THIS]
    if inner:
        yield from (
            deed for child in inner[: 1 if isinstance(effect, n.Unless) else None] for deed in _deeds(child)
        )
    elif (
        isinstance(effect, n.Put)
        and effect.how == "top"
        and isinstance(getattr(effect.what, "node", None), n.Top)
    ):
        pass  # It stays where it was.
    elif (
        getattr(effect, "verb", "") not in _FINDING
        and effect not in _UNSEEN
        and not isinstance(effect, n.Shuffle)
    ):
        yield effect


def _skipping(deed):
    """The engine, but for one deed, which picks its objects and then leaves them alone."""
    perform = dispatch.perform

    def skipping(effect, play):
        if effect is not deed:
            return (yield from perform(effect, play))
        for what in effect.children():
            if isinstance(what, n.What):
                yield from pick(what, play)
        return True

    return patch.object(dispatch, "perform", skipping)


class Proof(CardProof):
    """One printing of one card. Its scripts get a list of only the cards that it names."""

    engine = ENGINE
    parts = staticmethod(parts_of)

    def __init__(self, card, catalog):
        nodes = [node for ability in card.abilities for node in ability.find(n.Node)]
        named = {getattr(node, "into", None) or getattr(node, "name", None) for node in nodes}
        names = [
            card.name,
            card.stats.get("back"),
            "Crouching Tiger",
            *sorted(each for each in named if isinstance(each, str)),
        ]
        printings = [
            each for name in dict.fromkeys(names) if name in catalog for each in catalog.printed(name)
        ]
        super().__init__(card, Catalog(ENGINE.define, ENGINE.dialect, printings), printings)

    def is_proved(self, part):
        """Whether a script goes differently without the part. Raises if the script cannot be set up."""
        case = self._case(Trial(self.card, part.ability, part.node).script())
        weaker = case if part.remainder is None else self.without(part, case)
        for route in _ROUTES:
            pilot = play_path(case, route, [], MAX_PATHS)
            if not pilot.path.halt and all(each.holds for each in pilot.path.results.values()):
                try:
                    with _skipping(part.node):
                        other = play_path(weaker, route, [], MAX_PATHS)
                except ScriptError:
                    return True  # The script goes on to use a card that only this part creates.
                if self.course(pilot, part) != self.course(other, part):
                    return True
            if not pilot.path.choices:
                break
        return False
