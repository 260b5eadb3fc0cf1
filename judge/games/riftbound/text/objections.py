"""Readings that the grammar allows and the engine could only run wrongly."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import Actor, At, Place

_WITHOUT_OBJECT = {"conquer", "hold", "attack", "defend", "move"}
_ONE_BATTLEFIELD = At(Place.ONE_BATTLEFIELD)


def objections(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if ability.has(tree.X):
        yield "nothing says what X is"
    if not _has_antecedents(ability, card):
        yield 'nothing says what a word such as "it" or "there" refers to'
    yield from _about_places(ability)
    yield from _about_triggers(ability, card)
    changes_the_play = ability.has(nodes.Reduce) or ability.has(nodes.EnterReady)
    if changes_the_play and not isinstance(ability, tree.AdditionalCost):
        yield "only an additional cost can change how the card is played"
    for split in ability.find(nodes.Split):
        if not isinstance(split.among, tree.Target):
            yield "damage is split only among targets"
    for static in ability.find(tree.Static):
        if static.what.has(phrases.Within) or ("spell" in card.types and static is ability):
            yield "the engine applies passives like this only on the board"
    if isinstance(ability, nodes.LegionAbility) and isinstance(
        ability.ability, tree.Keyword | tree.AdditionalCost
    ):
        yield "the engine cannot make this depend on Legion"
    if any(isinstance(each, nodes.InsteadOfThat) for each in ability.children()) and not _follows_instruction(
        ability, card
    ):
        yield "there is no instruction for it to replace"
    for do in ability.find(tree.Do):
        if do.verb == "take control of" and any("spell" in kind.type for kind in do.find(tree.Kind)):
            yield "no rule says how a player takes over a spell"
    if any(isinstance(price.by, tree.Computed) and price.kind for price in ability.find(nodes.Price)):
        yield "the engine cannot work out this discount for other cards"


def _follows_instruction(ability: tree.Ability, card: CardDefinition) -> bool:
    before = card.abilities[: next(index for index, each in enumerate(card.abilities) if each is ability)]
    return (
        bool(before) and isinstance(before[-1], tree.Instruction) and isinstance(before[-1].effect, tree.Text)
    )


def _about_places(ability: tree.Ability) -> Iterator[str]:
    """ "All units at a battlefield" needs a moment at which the battlefield is chosen."""
    holders: list[tree.Node] = [
        *ability.find(tree.Condition),
        *ability.find(tree.Computed),
        *ability.find(tree.Static),
    ]
    holders += [
        *ability.find(nodes.By),
        *ability.find(nodes.ForEach),
        *ability.find(nodes.Enters),
        *ability.find(nodes.BonusDamage),
    ]
    if any(_ONE_BATTLEFIELD in holder.find(At) for holder in holders):
        yield "it does not say which battlefield"


def _about_triggers(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for performs in ability.find(phrases.Performs):
        if performs.what is None and not _WITHOUT_OBJECT.issuperset(performs.events):
            yield "the trigger does not say what it watches"
    is_from_trash = tree.This("trash") in ability.find(tree.This)
    if "spell" in card.types and isinstance(ability, tree.Triggered) and not is_from_trash:
        yield "a spell's triggered ability works only from the trash"


def _has_antecedents(ability: tree.Ability, card: CardDefinition) -> bool:
    """Whether each pronoun comes after something that it could mean. A spell's paragraphs run on."""
    earlier = card.abilities[: next(index for index, each in enumerate(card.abilities) if each is ability)]
    parts = [each for each in earlier if isinstance(each, tree.Instruction)] if "spell" in card.types else []
    has_object = has_pile = has_player = has_number = False
    for node in (node for part in (*parts, ability) for node in _in_text_order(part)):
        match node:
            case (
                tree.It() | phrases.Them() | nodes.Duel() | At(Place.THERE) | nodes.MoveTo(to=Place.THERE)
            ) if not has_object:
                return False
            case nodes.By(Actor.CONTROLLER | Actor.OWNER) if not has_object:
                return False
            case phrases.Among() | phrases.Rest() | nodes.PutBack() if not has_pile:
                return False
            case nodes.By(Actor.THAT_PLAYER) if not has_player:
                return False
            case phrases.ThatMany() | nodes.Repeat() if not has_number:
                return False
        has_pile |= isinstance(node, nodes.Look | nodes.RevealUntil | nodes.RevealHand)
        has_object |= has_pile or isinstance(
            node,
            tree.Selected
            | tree.Each
            | phrases.TopCards
            | nodes.PlayToken
            | nodes.ForEach
            | phrases.Does
            | phrases.Performs,
        )
        has_player |= isinstance(node, nodes.ChoosePlayer | tree.Trigger)
        has_number |= isinstance(node, nodes.PayAnyAmount | tree.Selected)
    return True


def _in_text_order(node: tree.Node) -> Iterator[tree.Node]:
    """The parts of a phrase or a trigger come before it, since they cannot refer to it."""
    is_late = isinstance(node, tree.Selected | tree.Each | phrases.Does | phrases.Performs)
    if not is_late:
        yield node
    for child in node.children():
        yield from _in_text_order(child)
    if is_late:
        yield node
