"""The proof that each part of a card matters, for Argent Saga."""

from contextlib import suppress
from dataclasses import replace

from judge.cards import tree
from judge.cards.catalog import Catalog
from judge.games.argent_saga import ENGINE
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.text import nodes
from judge.ruling.cardpool import CardPool
from judge.script.errors import ScriptError, Unsupported
from judge.script.outline import outline
from tests.games.argent_saga.real_cards.table import Wishes, usual
from tests.games.argent_saga.real_cards.trials import plain_trials, rough_trials, trials
from tests.games.proving import CardProof, Part, each_dropped, paths, terms_of

# These restate a rule, or speak of deck building. They do nothing in a game.
INERT = (nodes.ProduceShardlight, nodes.DeckCondition, nodes.AnyCopies)
# A card can always be revealed from the hand that it is in, and that changes nothing.
_SHOWING_ITSELF = nodes.Paying(tree.Do("reveal", tree.This("hand")))
_UNDOING = {"exhausted": "recover", "face-down": "flip face-up"}
_WHOLE_DEEDS = (nodes.Later, nodes.Rather)


class Proof(CardProof):
    """The list has no numbers, so the card gets some on a `card:` line, as a judge would give them."""

    engine = ENGINE
    pick = staticmethod(pick)
    paths_tried = 5

    def __init__(self, printing):
        catalog = Catalog(ENGINE.define, ENGINE.dialect, [printing])
        (name,) = catalog.names
        (listed,) = catalog.versions(name)
        wishes = Wishes.of(listed)
        for cost in ("4", "X"):
            stats = {"unit": ["power 3000"], "tower": ["defense 1000"]}.get(
                printing.traits[0].split()[-1], []
            )
            traits = (*printing.traits, f"cost {cost}", *stats, f"element {wishes.elements[0]}")
            line = f"card: {name} ({', '.join(traits)})"
            (question,) = outline(f"game: argent-saga\n{line}\nquestion: Is it read?")
            card = CardPool(ENGINE, question.cards, catalog)[name]
            if not card.unread:
                break
        assert card.abilities == listed.abilities
        self.usual = usual(name, line, wishes)
        super().__init__(card, catalog, [printing])

    def parts(self, ability):
        deeds = [Part(ability, deed) for deed in _deeds(ability)]
        return (deeds or [Part(ability, ability, ())]) + terms_of(ability, _without_a_term)

    def trials(self, ability):
        return trials(self.card, ability, self.usual)

    def plain_trials(self):
        return plain_trials(self.card, self.usual)

    def is_played(self):
        return (
            any(f'\nAlice plays "{self.card.name}"' in script for script in self.rulings)
            or super().is_played()
        )

    def _scripts(self, trial):
        # A trial may name a prop that its table lacks, or has twice.
        with suppress(ScriptError):
            yield from super()._scripts(trial)

    def failures_when_disturbed(self, ability):
        for trial in rough_trials(self.card, ability, self.usual):
            try:
                with suppress(ScriptError):
                    next(paths(self._case(trial.script())))
            except Unsupported as error:
                yield error.message

    def matters(self, part, case, director):
        """Without a condition or a cost it is enough that a new course opens: the rest may be optional."""
        course = self.course(director, part)
        enough = any if isinstance(part.node, tree.Condition | tree.Cost) else all
        try:
            return enough(self.course(each, part) != course for each in paths(self.without(part, case)))
        except (ScriptError, Unsupported):
            # The script no longer makes sense: it names a token that is not made, or sets an X that is gone.
            return True


def _deeds(node):
    """Looking, revealing and declaring move nothing. They find the cards for a later deed."""
    if isinstance(node, tree.Cost | tree.Instead | nodes.NoResponse | nodes.DeclareOne):
        return
    inner = (
        [] if isinstance(node, _WHOLE_DEEDS) else [each for each in node.children() if each.has(tree.Effect)]
    )
    if isinstance(node, tree.Effect) and not inner and getattr(node, "verb", "") not in ("look at", "reveal"):
        yield node
    for child in inner:
        yield from _deeds(child)


def _without_a_term(node):
    """Each condition, cost, limit, modifier and way of triggering of a node, and the node without it."""
    match node:
        case tree.If(nodes.Is(_, tree.InState(state)), tree.Do(verb)) if _UNDOING.get(state) == verb:
            pass  # "If it's exhausted, recover it": the deed would do nothing to any other card.
        case tree.If(nodes.PaidExtra(), tree.Draw(tree.X())):
            pass  # X is 0 unless it was paid.
        case tree.If(condition, inner) | nodes.OnlyIf(inner, condition) | nodes.While(condition, inner):
            yield condition, inner
        case nodes.Provided(condition, inner):
            yield condition, inner
        case nodes.Rather(usual_deed, condition):
            yield condition, usual_deed
        case nodes.WiderModal(modes):
            yield node.condition, tree.Modal(modes)
        case nodes.Either(first, second):
            yield from ((first, second), (second, first))
        case tree.Text():
            yield from (each for each in each_dropped(node, "sentences") if each[0] == nodes.NoResponse())
        case tree.Ability(condition=tree.Condition() as condition) if not isinstance(
            node, nodes.PlayOnlyIf | nodes.LeavesIf
        ):
            yield condition, replace(node, condition=None)
    if (
        isinstance(node, tree.Activated | tree.Triggered | nodes.InsteadOfDrawing)
        or getattr(node, "costs", ())[1:]
    ):
        yield from (each for each in each_dropped(node, "costs") if each[0] != _SHOWING_ITSELF)
    if getattr(node, "modifiers", ())[1:]:
        yield from each_dropped(node, "modifiers")
    if getattr(node, "once_per_turn", False):
        yield "once per turn", replace(node, once_per_turn=False)
