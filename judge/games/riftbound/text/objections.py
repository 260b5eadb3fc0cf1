"""Readings that the grammar allows and the engine could only run wrongly."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import Actor, At, Place

_WITHOUT_OBJECT = {"conquer", "hold", "attack", "defend", "move"}
_ONE_BATTLEFIELD = At(Place.ONE_BATTLEFIELD)
_EVENTS_WITH_DETAIL = {
    "alone": {"attack", "defend", "conquer", "hold"},
    "in combat": {"die"},
    "after an attack": {"conquer"},
    "with a spell": {"die", "choose"},
    "from here": {"move"},
    "from my location": {"move"},
    "from a battlefield": {"move"},
    "to a battlefield": {"move", "play"},
    "to a battlefield other than mine": {"move", "play"},
    "to base": {"move", "play"},
    "a battlefield you control": {"attack", "defend"},
    "from ⟦Hidden⟧": {"play"},
    "to your Main Deck": {"recycle"},
}
_FOR_PLAYING = ("Accelerate", "Action", "Hidden", "Reaction")
_ORIGINS = {"from here", "from a battlefield"}
_BACK_REFERENCES = (tree.It(), At(Place.THERE))
_LASTING_TRAITS = (phrases.OfType, phrases.Friendly, tree.ControlledBy, tree.Tagged)


def objections(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if ability.has(tree.X):
        yield "nothing says what X is"
    if not _has_antecedents(ability, card):
        yield 'nothing says what a word such as "it" or "there" refers to'
    yield from _about_places(ability)
    yield from _about_triggers(ability, card)
    yield from _about_pronouns(ability)
    yield from _about_zones(ability)
    changes_the_play = ability.has(nodes.Reduce) or ability.has(nodes.EnterReady)
    if changes_the_play and not isinstance(ability, tree.AdditionalCost):
        yield "only an additional cost can change how the card is played"
    for copy in ability.find(nodes.BecomeCopy):
        is_of_units = all(
            kind.type == "unit" and not kind.has(phrases.Within) for kind in copy.find(tree.Kind)
        )
        is_pending = ability.has(nodes.PlayToken) or ability.has(nodes.PlayCard)
        if is_pending or not is_of_units or copy.duration is tree.Duration.COMBAT:
            yield "the engine copies only a unit on the board onto another, for the turn or for good"
    for shield in ability.find(nodes.Uncounterable):
        if shield.kind and shield.kind.type not in ("spell", phrases.CARD):
            yield "only a spell is ever there to be countered"
    for split in ability.find(nodes.Split):
        if not isinstance(split.among, tree.Target):
            yield "damage is split only among targets"
    for static in ability.find(tree.Static):
        if static.what.has(phrases.Within) or ("spell" in card.types and static is ability):
            yield "the engine applies passives like this only on the board"
        if any(kind.type in ("spell", phrases.CARD) for kind in static.what.find(tree.Kind)) or any(
            keyword.name in _FOR_PLAYING for keyword in static.find(tree.Keyword)
        ):
            yield "the engine gives nothing to a card that is being played"
    if isinstance(ability, nodes.LegionAbility) and isinstance(
        ability.ability, tree.Keyword | tree.AdditionalCost | nodes.WhenSeen
    ):
        yield "the engine cannot make this depend on Legion"
    if any(isinstance(each, nodes.InsteadOfThat) for each in ability.children()) and not _follows_instruction(
        ability, card
    ):
        yield "there is no instruction for it to replace"
    takes_a_spell = any(
        do.verb == "take control of" and any(kind.type == "spell" for kind in do.find(tree.Kind))
        for do in ability.find(tree.Do)
    )
    if any(not (takes_a_spell and each.what == tree.It()) for each in ability.find(nodes.ChooseAnew)):
        yield "the engine makes new choices only for a spell that has just been taken over"
    if any(isinstance(price.by, tree.Computed) and price.kind for price in ability.find(nodes.Price)):
        yield "the engine cannot work out this discount for other cards"


def _about_pronouns(ability: tree.Ability) -> Iterator[str]:
    for by in ability.find(nodes.By):
        sides = [
            *by.effect.find(phrases.Friendly),
            *(each for each in by.effect.find(tree.ControlledBy) if each.who is tree.Who.OPPONENT),
        ]
        if sides and by.actor is not Actor.YOU:
            yield 'it does not say whose side "friendly" or "enemy" is seen from'
    for held in (*ability.find(phrases.OfAnOpponent), *ability.find(phrases.Outnumbered)):
        if held.has(phrases.Friendly) or held.has(tree.ControlledBy):
            yield 'it does not say whose side "friendly" or "enemy" is seen from'
    for was in ability.find(phrases.Was):
        if not _can_look_back(was, ability):
            yield "the engine does not remember that about it"
    for give in ability.find(nodes.Give):
        looks_back = any(node in _BACK_REFERENCES for each in give.modifiers for node in each.find(tree.Node))
        if (
            isinstance(give.what, tree.Target)
            and looks_back
            and next(ability.find(tree.Selected)) is give.what
        ):
            yield "the engine works out the amount before it knows the target"
    for triggered in ability.find(tree.Triggered):
        details = {detail for part in phrases.happenings_in(triggered.trigger) for detail in part.details}
        if details & _ORIGINS and any(map(_is_there, triggered.effect.find(tree.Node))):
            yield '"there" could be either end of the move'


def _is_there(node: tree.Node) -> bool:
    return Place.THERE in (getattr(node, "place", None), getattr(node, "to", None))


def _can_look_back(was: phrases.Was, ability: tree.Ability) -> bool:
    """Type and side stay as they were. States are kept only for what has just died."""
    if all(isinstance(each, _LASTING_TRAITS) for each in was.filters):
        return True
    if tree.InState("alone") in was.find(tree.InState):
        return False
    if was.what == tree.It() and (
        picks := [each for each in ability.find(tree.Do) if each.has(tree.Selected)]
    ):
        return all(each.verb == "kill" for each in picks) and len(list(ability.find(tree.Selected))) == 1
    dying = [each.what for each in ability.find(phrases.Does) if each.events == ("die",)]
    return was.what in dying if was.what == tree.This() else bool(dying) and not ability.has(tree.Target)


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


def _about_zones(ability: tree.Ability) -> Iterator[str]:
    deeds: list[tree.Do | tree.Send | nodes.Spend] = [
        *ability.find(tree.Do),
        *ability.find(tree.Send),
        *ability.find(nodes.Spend),
    ]
    for deed in deeds:
        for kind in deed.what.find(tree.Kind):
            if kind.has(phrases.Within) or kind.has(phrases.Among):
                continue
            types = kind.type.split(" or ")
            if phrases.CARD in types:
                yield "it does not say where the card is"
            if "spell" in types and getattr(deed, "verb", "") not in ("counter", "choose", "take control of"):
                yield "the engine takes a spell off the chain only by countering it"


def _about_triggers(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for performs in ability.find(phrases.Performs):
        if performs.what is None and not _WITHOUT_OBJECT.issuperset(performs.events):
            yield "the trigger does not say what it watches"
    for part in phrases.happenings_in(ability):
        if part.has(phrases.Within) and part.events != ("discard",):
            yield "the engine does not remember which zone a card came from"
        for detail in part.details:
            if not _EVENTS_WITH_DETAIL.get(detail, set(part.events)).issuperset(part.events):
                yield f'the engine cannot tell "{detail}" of that event'
        if part.what == tree.This() and {"recycle", "hide", "draw a card"} & set(part.events):
            yield "the card's text does not work where that puts it"
        if "alone" in part.details and part.what is None:
            yield "it does not say which unit is alone"
    is_from_trash = tree.This("trash") in ability.find(tree.This)
    if "spell" in card.types and isinstance(ability, tree.Triggered) and not is_from_trash:
        yield "a spell's triggered ability works only from the trash"


def _has_antecedents(ability: tree.Ability, card: CardDefinition) -> bool:
    """Whether each pronoun comes after something that it could mean. A spell's paragraphs run on."""
    earlier = card.abilities[: next(index for index, each in enumerate(card.abilities) if each is ability)]
    parts = [each for each in earlier if isinstance(each, tree.Instruction)] if "spell" in card.types else []
    has_object = has_one = has_pile = has_player = has_number = False
    for node in (node for part in (*parts, ability) for node in _in_text_order(part)):
        match node:
            case _ if not has_object and (isinstance(node, phrases.Them | nodes.Duel) or _is_there(node)):
                return False
            case tree.It() | nodes.By(Actor.CONTROLLER | Actor.OWNER) if not has_one:
                return False
            case phrases.Among() | phrases.Rest() | nodes.PutBack() if not has_pile:
                return False
            case nodes.By(Actor.THAT_PLAYER) if not has_player:
                return False
            case phrases.ThatMany() | nodes.Repeat() if not has_number:
                return False
        has_pile |= isinstance(node, nodes.Look | nodes.RevealUntil | nodes.RevealHand)
        has_one |= (
            has_pile
            or isinstance(
                node,
                tree.Selected
                | phrases.TopCards
                | nodes.TrashTop
                | nodes.PlayToken
                | nodes.ForEach
                | phrases.Does,
            )
            or (isinstance(node, phrases.Performs) and node.what is not None)
        )
        has_object |= has_one or isinstance(node, tree.Each | phrases.Performs)
        has_player |= isinstance(node, nodes.ChoosePlayer | tree.Trigger)
        has_number |= isinstance(node, nodes.PayAnyAmount | tree.Selected)
    return True


def _in_text_order(node: tree.Node) -> Iterator[tree.Node]:
    """The parts of a phrase or a trigger come before it, since they cannot refer to it."""
    if isinstance(node, nodes.While) and isinstance(node.ability, tree.Triggered):
        for part in (node.ability.trigger, node.condition, node.ability.effect):
            yield from _in_text_order(part)
        return
    is_late = isinstance(node, tree.Selected | tree.Each | phrases.Does | phrases.Performs)
    if not is_late:
        yield node
    for child in node.children():
        yield from _in_text_order(child)
    if is_late:
        yield node
