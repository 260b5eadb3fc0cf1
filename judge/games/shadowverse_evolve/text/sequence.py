"""Objections to a sentence that depends on another which is missing, or does not fit it."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.tree import Effect, Node, Text
from judge.games.shadowverse_evolve.text import frames, nodes, phrases
from judge.games.shadowverse_evolve.text.forms.kinds import zones

_JOINING = (Text, tree.Then, tree.If, tree.IfYouDo, tree.May, nodes.As, nodes.Select)
_MOVES_THE_TOP = (tree.Draw, tree.Send, nodes.Search, nodes.ShuffleDeck, nodes.FillEx, nodes.As)


def sequence_objections(ability: tree.Ability) -> Iterator[str]:
    yield from _about_x(ability)
    yield from _about_results(ability)
    for text in ability.find(Text):
        last: Effect | None = None
        for sentence in text.sentences:
            if fault := _fault(sentence, last):
                yield fault
            last = last if isinstance(sentence, nodes.Rather) else sentence
    for gated in ability.find(tree.If):
        if isinstance(outer := gated.condition, phrases.Threshold):
            inner = gated.effect.find(phrases.Threshold)
            if any(each.keyword == outer.keyword and each.count < outer.count for each in inner):
                yield "it is not clear how far the first condition reaches"


def _has_loose_x(node: Node) -> bool:
    if isinstance(node, Text) and node.x:
        return node.x.has(tree.X)
    return isinstance(node, tree.X) or any(map(_has_loose_x, node.children()))


def _about_x(ability: tree.Ability) -> Iterator[str]:
    if _has_loose_x(ability):
        yield "nothing says what X is"
    for text in (each for each in ability.find(Text) if each.x):
        users = [each for each in _deeds(text, keep_selects=True) if each.has(tree.X)]
        if not users:
            yield "X is defined and never used"
        elif len(users) > 1 and text.x != phrases.Tally("die"):
            yield "X could change between its uses"


def _about_results(ability: tree.Ability) -> Iterator[str]:
    tallies = {each.name for each in ability.find(phrases.Tally)}
    is_measured = any(when.event in frames.WITH_AN_AMOUNT for when in ability.find(frames.When))
    if ability.has(phrases.ThatMuch) and (not is_measured or ability.has(nodes.ForThisTurn)):
        yield 'nothing says how much "that much" is'
    for pair in (each for each in ability.find(nodes.Select) if each.also):
        if any(each.count != 1 or "hand" in zones(each.kind) for each in pair.find(tree.Selected)):
            yield 'the engine takes two targets in one "select" only if each is one card in a public zone'
    if "die" in tallies and not ability.has(nodes.RollDie):
        yield "no die is rolled"
    if "cards moved" in tallies and len(list(ability.find(tree.Send))) != 1:
        yield "it is not clear which cards are counted"
    if ability.has(phrases.AmongThem) and not ability.has(nodes.Look):
        yield "no cards have been looked at"
    if any(isinstance(each.what, phrases.TopCards) for each in ability.find(tree.ValueOf)):
        reveals = [each.what for each in ability.find(tree.Do) if each.verb in ("reveal", "banish")]
        if reveals != [phrases.TopCards()] or any(map(ability.has, _MOVES_THE_TOP)):
            yield "the engine knows a revealed card only while it stays on top of the deck"
    for text in (each for each in ability.find(Text) if not each.has(nodes.Choose)):
        if text.has(nodes.DealDivided) and len(list(text.find(tree.Target))) > 1:
            yield "the engine divides damage only where there is one selection"


def _deeds(effect: Effect, keep_selects: bool = False) -> list[Effect]:
    joining = (*_JOINING, nodes.OnPaying, nodes.Later, tree.Otherwise) if keep_selects else _JOINING
    return [
        each
        for each in effect.find(Effect)
        if not isinstance(each, joining) or (keep_selects and isinstance(each, nodes.Select))
    ]


def _fault(sentence: Effect, last: Effect | None) -> str | None:
    match sentence:
        case nodes.Rather() if last is None or not _replaces_one_thing(sentence, last):
            return 'it is not clear what "instead" replaces'
        case tree.IfYouDo() if last is None:
            return '"if you do" follows nothing'
        case nodes.IfYouDont():
            is_clear = last is not None and not isinstance(last, tree.If | tree.Otherwise)
            return None if is_clear else 'it is not clear what "if you don\'t" asks about'
        case tree.Otherwise() if not isinstance(last, tree.If):
            return '"otherwise" follows no condition'
        case nodes.CreateRemaining() if not (isinstance(last, nodes.Create) and last.zone == "field"):
            return "no tokens were just summoned"
    return None


def _replaces_one_thing(rather: nodes.Rather, last: Effect) -> bool:
    deeds = _deeds(last)
    # The condition is tested before the sentence starts, when nothing has been selected yet.
    if last.has(nodes.Select) and any(
        map(rather.condition.has, (phrases.ItIs, phrases.TheSelected, phrases.TheOne))
    ):
        return False
    if rather.damage is not None:
        return sum(isinstance(each, tree.Deal | nodes.DealDivided) for each in deeds) == 1
    if rather.count is not None:
        counted = [*last.find(nodes.Tokens), *last.find(tree.Draw)]
        return len(counted) == 1 == len(deeds)
    if rather.effect is None:
        return [len(each.tokens) for each in last.find(nodes.Create) if each.either] == [2]
    # The whole sentence goes, and any condition or "may" in it would go too.
    if (
        len(deeds) != 1
        or rather.effect.has(nodes.Select)
        or last.has(tree.If)
        or last.has(tree.May)
        or last.has(tree.IfYouDo)
    ):
        return False
    return (
        not last.has(tree.Modify)
        or _sorts(last) <= _sorts(rather.effect)
        or not rather.effect.has(tree.Modify)
    )


def _sorts(effect: Effect) -> set[type]:
    return {type(each) for each in effect.find(tree.Modifier)}
