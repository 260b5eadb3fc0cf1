"""Words that point back, such as "it" and "that unit", with nothing or too much to point at."""

from collections.abc import Iterator
from itertools import takewhile

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.shapes import IT, THIS


def equips(card: CardDefinition) -> bool:
    own = (deed for each in card.abilities for deed in each.find(nodes.Attach) if deed.what == THIS)
    return any(isinstance(each, nodes.Equip) for each in card.abilities) or any(own)


def unclear_references(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if (ability.has(nodes.Equipped) or _opens_with_it(ability)) and not equips(card):
        yield "nothing says which card is meant"
    if any(_it_could_be_either(check, ability) for check in ability.find(tree.If)):
        yield 'nothing says whether "it" is this card or the one named before'
    standing = ability if isinstance(ability, tree.Static) else getattr(ability, "condition", None)
    provisos = [standing, *(each.condition for each in ability.find(nodes.While))]
    if any(each and each.has(tree.It) for each in provisos) and not (
        equips(card) or isinstance(ability, nodes.TowerEffect)
    ):
        yield 'nothing says which card "it" is here'
    if "spell" not in card.types and any(map(_other_could_be_either, ability.find(tree.Text))):
        yield 'nothing says whether "other" leaves out this card or the one named before'
    yield from _unclear_numbers(ability)
    if isinstance(ability, tree.Triggered):
        yield from _unclear_after_a_trigger(ability, card)
    # A spell's additional cost may stand in another paragraph.
    extra = [each for each in card.abilities if isinstance(each, tree.AdditionalCost)]
    is_played = isinstance(ability, tree.Instruction | tree.AdditionalCost)
    within = [node for each in (ability, *extra * is_played) for node in each.find(tree.Node)]
    for done in ability.find(nodes.Done):
        if done.verb not in map(shapes.participle, within):
            yield f"nothing in this ability has {done.verb} a card"
    if ability.has(nodes.CountersRemoved) and not any(
        isinstance(each, nodes.TakeCounters) for each in within
    ):
        yield "nothing in this ability has removed a counter"
    if (ability.has(nodes.Among) or ability.has(nodes.Rest)) and not any(
        isinstance(each.what, nodes.TopCards) for each in ability.find(tree.Do)
    ):
        yield "nothing in this ability has looked at any cards"
    declared = {"cost" if each.aspect == "parity" else each.aspect for each in ability.find(nodes.DeclareOne)}
    if any(each.aspect not in declared for each in ability.find(nodes.AsDeclared)):
        yield "nothing in this ability has been declared"
    if [each.is_the_other for each in ability.find(nodes.PickedDeck)][:1] == [True]:
        yield "nothing in this ability has picked a player"
    if ability.has(nodes.PaidExtra) and not extra:
        yield "this card has no additional cost"
    deeds = list(ability.find(tree.Do))
    for kind in (
        each.what.kind for each in deeds if each.verb == "choose" and isinstance(each.what, tree.Chosen)
    ):
        is_placed = shapes.zones_of(kind) or kind.has(tree.ControlledBy)
        if not is_placed and (
            kind == shapes.CARD or any(deed.verb in ("look at", "reveal") for deed in deeds)
        ):
            yield "nothing says where the card is chosen from"
    for toll in ability.find(nodes.UnlessPaid):
        what = shapes.object_of(toll.effect)
        is_one = isinstance(what, tree.This | tree.It | nodes.That) or (
            isinstance(what, tree.Target) and what.count == 1
        )
        if toll.player.startswith("its") and not is_one:
            yield f'nothing says which player "{toll.player}" is'
    for blow in ability.find(nodes.DealFrom):
        if blow.source != THIS and (blow.to.has(tree.Other) or blow.to.has(tree.It)):
            yield "nothing says which card the damaged ones are set apart from"
    for text in ability.find(tree.Text):
        if isinstance(text.sentences[0], tree.IfYouDo | tree.Otherwise | nodes.IfYouDont):
            yield '"if you do" or "otherwise" follows nothing that could be done'


def _it_could_be_either(check: tree.If, ability: tree.Ability) -> bool:
    """As in "Stun target unit. If this card is exhausted, destroy it."."""
    subject = next(shapes.named_phrases(check.condition), None)
    if subject != THIS or next(shapes.named_phrases(check.effect), None) != IT:
        return False
    earlier = takewhile(lambda each: each is not subject, shapes.named_phrases(ability))
    paid = (each for cost in ability.find(tree.Cost) for each in shapes.named_phrases(cost))
    return any(each != THIS for each in (*earlier, *paid))


def _opens_with_it(ability: tree.Ability) -> bool:
    """Whether "it" stands before anything that it could mean."""
    if isinstance(ability, tree.Triggered) and ability.trigger.has(nodes.Plays):
        return False
    # Of a destroyer and what it destroyed, "it" could be either.
    is_of_two = isinstance(ability, tree.Triggered) and ability.trigger.has(nodes.Destroys)
    scope = ability.effect if isinstance(ability, tree.Triggered) and is_of_two else ability
    named = list(shapes.named_phrases(scope))
    for node in scope.find(tree.Node):
        if isinstance(node, tree.It | nodes.That) or shapes.speaks_of_its_player(node):
            return True
        if isinstance(node, nodes.CreateToken) or (
            any(node is each for each in named) and not node.has(tree.It)
        ):
            return False
    return False


def _other_could_be_either(text: tree.Text) -> bool:
    """As in "Arrive - Stun target unit. Deal 500 to each other unit."."""
    picked: set[str] = set()
    for phrase in shapes.named_phrases(text):
        if not isinstance(phrase, tree.Selected | tree.Each) or shapes.zones_of(phrase.kind):
            continue
        if isinstance(phrase, tree.Selected):
            picked |= shapes.types_of(phrase.kind)
        elif tree.Other() in phrase.kind.filters and picked & shapes.types_of(phrase.kind):
            return True
    return False


def _named_before(phrase: tree.Node | None, ability: tree.Ability) -> list[tree.What]:
    """What the printed words have named by then. Arrive and Ruined name no card."""
    parts = sorted(ability.children(), key=lambda part: isinstance(part, tree.Effect))
    worded = (part for part in parts if part not in (nodes.ARRIVE, nodes.RUINED))
    named = (each for part in worded for each in shapes.named_phrases(part))
    return list(takewhile(lambda each: each is not phrase, named))


def _unclear_numbers(ability: tree.Ability) -> Iterator[str]:
    own = {id(where.effect): where.x for where in ability.find(nodes.Where)}
    shared = next((text.x for text in ability.find(tree.Text) if text.x), None)
    for deed in ability.find(tree.Effect):
        x, what = own.get(id(deed), shared), shapes.object_of(deed)
        if not shapes.measures_its_object(deed, x):
            continue
        says_it = any(size.has(tree.It) for size in shapes.size_of(deed, x))
        if any(says_it or each != THIS for each in _named_before(what, ability)):
            yield "nothing says whether the number is taken from this card or from the one named before"
        if isinstance(deed, tree.Modify) and not (isinstance(what, tree.Selected) and what.count == 1):
            yield "the engine takes a boost from the boosted card only if that is a single card"


def _unclear_after_a_trigger(ability: tree.Triggered, card: CardDefinition) -> Iterator[str]:
    trigger, events = ability.trigger, list(ability.trigger.find(nodes.Happens))
    first = next((each for each in shapes.named_phrases(ability.effect) if each != THIS), None)
    has_no_other = all(each == THIS for each in _named_before(first, ability)) and events
    is_given = shapes.turns_to_the_other_card(trigger) or equips(card) or ability.has(nodes.CreateToken)
    if isinstance(first, nodes.That) and has_no_other and not is_given:
        yield f'nothing says which card "that {first.type}" is'
    if not shapes.names_two_cards(trigger):
        return
    if isinstance(first, nodes.That | tree.It) and any(isinstance(each.what, tree.Chosen) for each in events):
        yield "nothing says which of the two cards is meant"
    elif next(shapes.named_phrases(ability.effect), None) == IT and any(
        map(_harms_it, ability.find(tree.Effect))
    ):
        yield 'nothing says which of the two cards "it" is; write "this card" or "that unit"'


def _harms_it(deed: tree.Effect) -> bool:
    """A boost or a recovery can only be meant for one's own fighter."""
    if shapes.object_of(deed) != IT or deed == tree.Do("recover", IT):
        return False
    return not isinstance(deed, tree.Modify) or not all(
        isinstance(each, tree.Grant) or (isinstance(each, tree.Adjust) and not each.down)
        for each in deed.modifiers
    )
