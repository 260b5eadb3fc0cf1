"""Text that reads well, but that the engine would run wrongly."""

from collections.abc import Iterator

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import KEYWORD_RULES, NAMED_AFFINITIES, NUMBERED, UNDEFINED

_NO_KINDS = {
    "tapped",
    "untapped",
    "random",
    "blocked",
    "unblocked",
    "legendary",
    "new",
    "destroyed",
    "different",
}
_TWO_CARDS = ("combat damage to creature", "damage to creature", "destroys")
_WITH_AMOUNTS = (
    *(tree.Deal, nodes.DealBy, nodes.PreventNext, tree.Modify, tree.Static),
    *(tree.PutCounters, nodes.RemoveCounters, nodes.Cleanse),
)
_SPELL_TYPES = ("instant", "invocation", "spell")


def objections(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for check in (_keywords, _card_type, _references, _one_by_one, _phrases, _effects):
        yield from check(ability, card)


def _keywords(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for keyword in ability.find(tree.Keyword):
        if keyword.name in UNDEFINED:
            yield f"the manual hints at what {keyword.name} does, and never defines it"
        if keyword.name in NUMBERED and keyword.value is None:
            yield f"{keyword.name} needs its number, as in `{keyword.name} (1)`"
    named = [each.keyword.name for each in ability.find(tree.Grant)]
    named += [each.keyword for each in ability.find(tree.LoseKeyword)]
    named += [each.keyword for each in ability.find(tree.WithKeyword)]
    if "SUMMONING DELAY" in named:
        yield "Summoning Delay is a rule for all creatures, and the manual lifts it only with QUICK STRIKE"
    if isinstance(ability, tree.Keyword) and ability.name in KEYWORD_RULES:
        is_for_permanents = ability.name == "PHANTOM" and card.types & {"tool", "field", "boon", "persistent"}
        if "creature" not in card.types and not is_for_permanents:
            yield f"the manual defines {ability.name} only for a creature"
    if isinstance(ability, tree.Activated) and isinstance(ability.effect, nodes.Rage):
        energy = [cost.amount for cost in ability.costs if isinstance(cost, nodes.Energy)]
        if energy not in ([tree.X()], [1]) or "creature" not in card.types:
            yield "the manual defines activated RAGE only as `{X}: RAGE (N)` on a creature"


def _card_type(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    bound_to = next((each.kind.type for each in card.abilities if isinstance(each, nodes.Bind)), "creature")
    meant = [each.type for each in ability.find(nodes.Bound)]
    roles = [
        *(each.role for each in ability.find(nodes.Player)),
        *(each.whose for each in ability.find(nodes.At)),
    ]
    meant += ["player"] * ("bound" in (*roles, *(each.who for each in ability.find(nodes.PlayerDoes))))
    if (meant or isinstance(ability, nodes.Bind)) and "boon" not in card.types:
        yield "only a BOON is bound to something"
    for each in meant:
        if each != bound_to and (each != "permanent" or bound_to == "player"):
            yield f"this BOON binds to a {bound_to}, so it needs `(BIND {each.upper()})`"
    if isinstance(ability, nodes.Bind) and ability.kind.type not in ("creature", "tool", "field", "player"):
        yield "a BOON binds to a creature, a TOOL, a FIELD or a player"
    if isinstance(ability, nodes.Deactivate) and "persistent" not in card.types:
        yield "only a Persistent TRAP is deactivated"
    if isinstance(ability, nodes.EntersTurned | nodes.EntersWith) and "persistent" in card.types:
        yield "a Persistent TRAP does not enter the BOARD"
    if "persistent" in card.types and nodes.Happens(tree.This(), "enters") in ability.find(nodes.Happens):
        yield "a Persistent TRAP does not enter the BOARD"
    for deed in ability.find(nodes.PlayerDoes):
        kinds = [kind.type for kind in deed.find(tree.Kind)]
        if deed.event in ("sets", "flips") and not all(
            "trap" in each or each == "persistent" for each in kinds
        ):
            yield "the engine watches only a TRAP being set or activated"
    if ability.has(nodes.Turn) and card.types & {"field", "persistent"}:
        yield "this card has no orientation, so it cannot be turned as a cost"
    if isinstance(ability, tree.AdditionalCost) and any(
        cost.has(tree.This) or isinstance(cost, nodes.Turn | nodes.CounterCost) for cost in ability.costs
    ):
        yield "a card in a HAND cannot pay this cost"
    if isinstance(ability, tree.Instruction):
        if "persistent" in card.types and any(
            each.duration is tree.Duration.FOREVER for each in ability.find(tree.Modify)
        ):
            yield "nothing says whether this ends when the TRAP does"
        if any(isinstance(each.what, tree.This) for each in ability.find(tree.Do)):
            yield "a spell is no permanent, so it needs a target"


def _references(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    if ability.has(tree.X) and not _defines_x(ability, card):
        yield "nothing says what X is"
    trigger = ability.trigger if isinstance(ability, tree.Triggered) else tree.Trigger()
    events = [
        *(each.event for each in trigger.find(nodes.Happens)),
        *(each.event for each in trigger.find(nodes.PlayerDoes)),
    ]
    if ability.has(nodes.ThatMuch) and not any("damage" in each or each == "hurt" for each in events):
        yield "nothing says how much is meant"
    if ability.has(nodes.OfChosenAffinity) and not any(
        each.verb == "choose affinity" for other in card.abilities for each in other.find(nodes.PlayerDo)
    ):
        yield "no Affinity has been chosen"
    if isinstance(ability, tree.Instruction):
        earlier = card.abilities[: card.abilities.index(ability)]
        if any(isinstance(each, tree.Instruction) and each.has(tree.What) for each in earlier):
            return
    effect = getattr(ability, "effect", None) or ability
    named = [each for each in effect.find(tree.What) if not isinstance(each, nodes.Both | nodes.Player)]
    roles = {each.role for each in effect.find(nodes.Player)}
    if named and isinstance(named[0], tree.It) and any(each in _TWO_CARDS for each in events):
        yield '"it" could be either creature; write "this creature" or "that creature"'
    needs_a_card = (
        isinstance(named[0], tree.It | nodes.That) if named else bool(roles & {"controller", "owner"})
    )
    if needs_a_card and not (
        trigger.has(tree.What)
        or effect.has(nodes.CreateToken)
        or "boon" in card.types
        or ability.has(tree.This)
        or ability.has(nodes.SacrificeCost)
    ):
        yield "nothing says which card is meant"
    names_a_player = roles - {"that", "you"} or any(
        "player" in each.kind.type or each.kind.type == "opponent" for each in effect.find(tree.Target)
    )
    if ("that" in roles or effect.has(nodes.OfThatPlayer)) and not (
        names_a_player or isinstance(ability, tree.Triggered)
    ):
        yield "nothing says which player is meant"
    if "each" in roles and ("that" in roles or effect.has(nodes.OfThatPlayer)):
        yield "the engine does not repeat a sentence for each player in turn"
    for text in ability.find(tree.Text):
        if isinstance(text.sentences[0], tree.IfYouDo | tree.Otherwise):
            yield "this follows nothing that could be done"


def _one_by_one(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    """An amount is worked out once for a whole group."""
    for part in ability.find(tree.Node):
        if not isinstance(part, _WITH_AMOUNTS):
            continue
        own = list(part.children())
        if not any(_is_group(each) for each in own if isinstance(each, tree.What)):
            continue
        # In "deals damage equal to its POWER", "its" is the dealer or the card that the trigger watched.
        has_subject = isinstance(part, nodes.DealBy) or (
            isinstance(part, tree.Deal)
            and isinstance(ability, tree.Triggered)
            and ability.trigger.has(tree.What)
        )
        for amount in (each for each in own if not isinstance(each, tree.What)):
            is_of_subject = has_subject and isinstance(amount, nodes.StatOf)
            if amount.has(nodes.That) or (amount.has(tree.It) and not is_of_subject):
                yield "the engine does not work an amount out for each card in turn"
    last: tree.What = tree.This()
    for what in ability.find(tree.What):
        if isinstance(what, tree.Each | tree.Selected):
            last = what
        elif isinstance(what, nodes.Player) and what.role in ("controller", "owner") and _is_group(last):
            yield "the engine does not repeat a sentence for each card in turn"
    if any(each.player == nodes.Player("each") for each in ability.find(nodes.Unless)):
        yield "nothing says whether one payment is enough"
    if any(isinstance(each.what, tree.Chosen) for each in ability.find(nodes.StatOf)):
        yield "an amount cannot come from a card that is yet to be chosen"
    for blow in ability.find(nodes.DealBy):
        if (
            isinstance(blow.to, tree.This)
            and not isinstance(blow.source, tree.This)
            and "creature" not in card.types
        ):
            yield 'the engine reads "itself" only of this card'


def _is_group(what: tree.What) -> bool:
    return what.has(tree.Each) or any(each.count != 1 for each in what.find(tree.Selected))


def _defines_x(ability: tree.Ability, card: CardDefinition) -> bool:
    if any(text.x for text in ability.find(tree.Text)):
        return True
    if isinstance(ability, tree.Activated):
        return any(cost.has(tree.X) for cost in ability.costs)
    is_played = isinstance(ability, tree.Instruction | nodes.EntersWith)
    return is_played and card.stats.get("energy") == "X" and "trap" not in card.types


def _phrases(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for each in ability.find(nodes.OfKind):
        if each.word.casefold() in _NO_KINDS:
            yield f'"{each.word}" is neither an Affinity nor a creature type'
    for target in ability.find(tree.Target):
        zones = [each.zone for each in target.kind.find(tree.InZone)]
        if "hand" in zones or "book" in zones:
            yield "a card in a hidden zone cannot be a target"
        if not zones and target.kind.type.endswith("card") and target.kind.type != "static card":
            yield "nothing says which zone the card is in"
    watches = (
        ability.trigger if isinstance(ability, tree.Triggered | nodes.Redirect | nodes.Deactivate) else None
    )
    if watches and any(
        each.count != 1 or each.up_to or each.has(tree.InZone) for each in watches.find(tree.Chosen)
    ):
        yield "the engine watches one card at a time, wherever the event finds it"
    if isinstance(ability, tree.Static) and (ability.what.has(tree.InZone) or _is_a_spell(ability.what)):
        yield "the engine applies static abilities only to cards in play"
    if isinstance(ability, tree.Static | nodes.CostChange | nodes.PlayOnly) and ability.has(tree.Target):
        yield "this ability has no moment at which to pick a target"
    if isinstance(ability, tree.Static) and any(
        isinstance(each, nodes.StatOf | tree.Compared) and each.value == "power"
        for change in ability.modifiers
        for each in change.find(tree.Node)
    ):
        yield "the manual has no order for POWER that depends on POWER"
    if isinstance(ability, nodes.CostChange) and ability.kind.after:
        yield 'write whose cards are meant with "you play" or "your opponent plays"'


def _is_a_spell(what: tree.What) -> bool:
    return isinstance(what, tree.Each | tree.Selected) and any(
        word in what.kind.type for word in _SPELL_TYPES
    )


def _effects(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    for token in ability.find(nodes.CreateToken):
        if set(token.name.upper().split()) & set(NAMED_AFFINITIES) and not token.has(nodes.TokenAffinity):
            yield 'the Affinity may be part of the name; write it as "with Affinity ABYSS"'
        if token.traits and token.type in ("", "creature") and not token.has(nodes.TokenPower):
            yield "nothing says what POWER the token has"
    for later in ability.find(nodes.AtEndOfTurn):
        if (
            any(isinstance(each, nodes.At) and each.point == "end phase" for each in ability.find(nodes.At))
            and later
        ):
            yield "the end of the turn has already come"
    for move in ability.find(nodes.MoveTop):
        if move.pile not in ("book", "used"):
            yield "only the BOOK and USED have a top"
    for counter in ability.find(nodes.CounterSpell):
        if isinstance(counter.what, tree.Each | tree.Selected) and not _is_a_spell(counter.what):
            yield 'only a spell can be countered; write "target creature spell"'
    for change in ability.find(tree.Modify):
        if _is_a_spell(change.what) or change.what.has(tree.InZone):
            yield "the engine gives bonuses only to cards in play"
    for search in ability.find(nodes.Search):
        if search.what.has(tree.InZone):
            yield "a search looks through one zone"
    for control in ability.find(nodes.TakeControl):
        if _is_a_spell(control.what) or control.what.has(tree.InZone):
            yield "the engine changes control only of cards in play"
