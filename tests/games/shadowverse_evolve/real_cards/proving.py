"""The proof that each part of a card matters, for Shadowverse: Evolve."""

from judge.cards import tree
from judge.games.shadowverse_evolve import ENGINE
from judge.games.shadowverse_evolve.effects.picking import pick
from judge.ruling.cardpool import CardPool
from judge.script.errors import ScriptError
from tests.games.proving import CardProof, paths
from tests.games.shadowverse_evolve.real_cards.parts import parts_of
from tests.games.shadowverse_evolve.real_cards.trials import barren_trials, plain_trials, trials


class Proof(CardProof):
    engine = ENGINE
    parts = staticmethod(parts_of)
    pick = staticmethod(pick)

    def __init__(self, name, catalog, printings):
        super().__init__(CardPool(ENGINE, [], catalog)[name], catalog, printings)

    def trials(self, ability):
        return trials(self.card, ability)

    def plain_trials(self):
        return plain_trials(self.card)

    def barren_runs(self, ability):
        return [run for trial in barren_trials(self.card, ability) for run in self.rough_runs(trial)]

    def matters(self, part, case, director):
        """Without a condition it is enough that a new course opens, since what it guards may be optional."""
        course, enough = self.course(director, part), any if isinstance(part.node, tree.Condition) else all
        try:
            return enough(self.course(each, part) != course for each in paths(self.without(part, case)))
        except ScriptError as error:
            if part.node is part.ability and "there is no `ability" in error.message:
                return True
            raise

    def course(self, director, part):
        course = super().course(director, part)
        if not isinstance(part.ability, tree.Keyword):
            return course
        return course._replace(changes=tuple(each for each in course.changes if each.aspect != "keywords"))
