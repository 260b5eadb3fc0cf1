"""The proof that each part of a card matters, for Riftbound."""

from judge.cards.catalog import Catalog
from judge.games.riftbound import ENGINE
from judge.games.riftbound.picking import pick
from judge.games.riftbound.text import nodes
from judge.script.errors import ScriptError, Unsupported
from tests.games.proving import CardProof
from tests.games.riftbound.origins.parts import parts_of
from tests.games.riftbound.origins.trials import disturbed_trials, plain_trial, trials


class Proof(CardProof):
    """One wording of one card."""

    engine = ENGINE
    parts = staticmethod(parts_of)
    pick = staticmethod(pick)

    def __init__(self, printing):
        """The scripts get a list of this printing alone, since they could not name a second wording."""
        catalog = Catalog(ENGINE.define, ENGINE.dialect, [printing])
        (card,) = catalog.versions(catalog.names[0])
        super().__init__(card, catalog, [printing])

    def trials(self, ability):
        return trials(self.card, ability)

    def plain_trials(self):
        return [plain_trial(self.card)]

    def script(self, trial, answers=()):
        return trial.script(self.card.name, answers)

    def is_deed(self, effect, deed):
        # A play is carried out as a copy of its node once its price has been paid.
        is_play = isinstance(effect, nodes.PlayCard) and isinstance(deed, nodes.PlayCard)
        return effect is deed or (is_play and effect.what is deed.what)

    def failures_when_disturbed(self, ability):
        for trial in disturbed_trials(self.card, ability):
            try:
                self.rough_runs(trial)
            except (ScriptError, Unsupported) as error:
                yield error.message
