"""Why an ability that reads well still cannot be run. To refuse is better than to rule wrongly."""

from collections.abc import Iterator

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.assembly import Home, home_of, is_play_static
from judge.games.flesh_and_blood.text.mentions import is_placed
from judge.games.flesh_and_blood.traits import X_COUNT

_PLAYED = frozenset({"action", "instant", "attack reaction", "defense reaction"})
_LATER_TOKENS = ("Golden Cog", "Goldkiss Rum", "Diamond")
_PAID_ON_PLAYING = frozenset(map(n.Keyword, ("boost", "scrap", "beat chest", "rune gate", "meld")))
_OWN_CARD_ONLY = (n.AdditionalCost, n.AlternativeCost, n.PlayOnlyIf, n.EntersWith, n.Contract, n.Instruction)


def objections(ability: n.Ability, card: CardDefinition) -> Iterator[str]:
    if isinstance(ability, s.Unclear):
        yield ability.reason
    if "companion" in card.tags:
        yield "companions are not in this rulebook"
    if card.name in _LATER_TOKENS:
        yield f"the token {card.name} is not in this rulebook"
    for part in ability.find(n.Node):
        yield from _to_a_part(part)
    yield from _to_its_place(ability, card)
    is_naming = any(n.Simply("name a card") in each.find(n.Simply) for each in card.abilities)
    if n.Called("") in ability.find(n.Called) and not is_naming:
        yield "nothing says which name is meant"
    if ability.has(n.X) and X_COUNT not in card.stats and not _declares_x(ability, card):
        yield "nothing says what X is"


def _declares_x(ability: n.Ability, card: CardDefinition) -> bool:
    payers = [ability] if isinstance(ability, n.Activation) else card.abilities
    return any(cost.has(n.X) for each in payers for cost in each.find(n.Paying))


def _to_a_part(part: n.Node) -> Iterator[str]:
    match part:
        case s.Instead():
            yield "it is not certain what `instead` replaces"
        case s.Several() | s.Timed() | s.Quoted() | s.Gains():
            yield "the engine does not know these words in this place"
        case n.Create(name) if name in _LATER_TOKENS:
            yield f"the token {name} is not in this rulebook"
        case n.Chosen(kind) | n.Random(kind) if not is_placed(kind):
            yield "it does not say where the card is to come from"
        case n.Do(what=n.Some()) | n.Damage(to=n.Some()) | n.Clash(n.Some()) | n.Wager(against=n.Some()):
            yield "it does not say who picks the hero"
        case n.Exchange(second=n.Earlier()):
            yield "it is not certain what is to be exchanged"
        case n.GrantAbility(granted) if isinstance(granted, _OWN_CARD_ONLY):
            yield "the engine cannot give a card an ability of this kind"
        case n.Always(n.Gets(_, modifiers)) if any(each.has(n.Settled) for each in modifiers):
            yield "an ability that it gives would need to remember what X was"
        case n.Always() if any(map(part.has, (n.Selected, n.Next))):
            if not any(grant.has(n.Selected) or grant.has(n.Next) for grant in _inner_effects(part)):
                yield "a static ability cannot pick an object"
        case n.Gets(n.Next(), modifiers) if any(
            _PAID_ON_PLAYING.intersection(each.find(n.Keyword)) for each in modifiers
        ):
            yield "the engine cannot give a card a cost before it is played"
        case n.Gets(modifiers=modifiers) if any(getattr(each, "value", "") == "life" for each in modifiers):
            yield "the engine cannot change life by a continuous effect"
        case n.Always(n.Gets(modifiers=modifiers)) if any(isinstance(each, n.Become) for each in modifiers):
            yield "the engine cannot make a copy by a static ability"
        case n.Lasts(rule, n.Until.UNSTATED) if _would_never_end(rule):
            yield "it does not say how long that lasts"
        case n.Modes(count=n.Computed() as count) if count.has(n.Earlier):
            yield "modes are declared before the cost that would say how many (5.1.4)"
        case n.Selected(kind) if any(isinstance(each.whose, n.Each) for each in kind.find(n.In)):
            yield "the engine cannot pick cards for each hero's zone in turn"
        case n.Text((n.IfYouDo() | n.Otherwise(), *_)):
            yield "nothing comes before its `if you do`"


def _would_never_end(rule: n.Rule) -> bool:
    is_used_up = any(getattr(rule, limit, None) for limit in ("once", "shield", "times"))
    is_of_one_object = isinstance(rule, n.Gets) or any(
        isinstance(each.what, n.Earlier | n.This) and each.verb != "play" for each in rule.find(n.Event)
    )
    return not (is_used_up or is_of_one_object)


def _inner_effects(ability: n.Always) -> Iterator[n.Node]:
    yield from ability.find(n.GrantAbility)
    yield from ability.find(n.Effect)


def _to_its_place(ability: n.Ability, card: CardDefinition) -> Iterator[str]:
    is_played = not _PLAYED.isdisjoint(card.types)
    needs_playing = isinstance(ability, n.Instruction | n.AdditionalCost | n.AlternativeCost | n.PlayOnlyIf)
    if needs_playing and not is_played:
        yield "this card is never played, so nothing would carry that out"
    if isinstance(ability, n.Always) and home_of(card) is Home.STACK and not ability.zone:
        rule = ability.rule
        if (
            isinstance(rule, n.Gets)
            and rule.what != n.This()
            and not all(map(is_play_static, rule.modifiers))
        ):
            yield "this card does not stay in the arena, so a static ability would do nothing"
