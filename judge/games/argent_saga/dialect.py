"""How Argent Saga's printed text is prepared for the grammar, and which readings can be run."""

from collections.abc import Iterable, Iterator, Sequence

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.words import Word
from judge.games.argent_saga import nodes
from judge.games.argent_saga.grammar import build_grammar
from judge.games.argent_saga.vocabulary import KEYWORD_RULES

_KEYWORD_ENDS = {name.casefold().split()[-1] for name in KEYWORD_RULES}
_RULES_IN_BRACKETS = (
    ("place", "on"),
    ("x", "is"),
    ("x", "equals"),
    ("x", "="),
    ("where", "x"),
    ("once", "per"),
    ("only", "once"),
    ("use", "this"),
    ("use", "only"),
)
_LIMITING_WORDS = ("unless", "except", "until", "only", "but", "max", "maximum")
"""In lower case, one of these carries on the sentence before its bracket, and so opens no reminder."""
_NOT_SUBTYPES = {
    "allied",
    "damaged",
    "different",
    "enemy",
    "expelled",
    "friendly",
    "opposing",
    "random",
    "tapped",
}
_PLAIN_MARKS = str.maketrans("’“”–—", '\'""--')
_TOKEN_MARKS = ("*", "/", "·", "•")


class ArgentDialect(Dialect):
    tag_trait = "subtype "

    def __init__(self) -> None:
        self.grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        return next((name for name in ("spell", "tower") if name in card.types), "permanent")

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        paragraphs: list[tuple[int, str]] = []
        for number, printed in lines:
            text = printed.translate(_PLAIN_MARKS)
            if paragraphs and (
                text.startswith(("*", "•", "·")) or text.lower().startswith("use this effect")
            ):
                start, before = paragraphs.pop()
                paragraphs.append(
                    (start, f"{before}{'' if before.endswith(('.', ':', ')')) else '.'} {text}")
                )
            else:
                paragraphs.append((number, text))
        return paragraphs

    def rules_words(self, words: list[Word]) -> list[Word]:
        kept: list[Word] = []
        index = 0
        while index < len(words):
            end = _closing_bracket(words, index)
            if end and _is_reminder(kept, words[index + 1 : end], words[end + 1 :]):
                index = end + 1
                continue
            word = words[index]
            if word.key[0] == '"' and word.key.endswith('."'):
                kept += [Word(word.key, word.text[:-2] + '"', word.start), Word(".", ".", word.end - 1)]
            elif word.key != "." or (kept and kept[-1].key != "."):
                kept.append(word)
            index += 1
        if kept and kept[-1].key != ".":
            kept.append(Word(".", "", words[-1].end))
        return kept

    def tokens(self, card: CardDefinition) -> Iterator[CardDefinition]:
        for ability in card.abilities:
            for effect in ability.find(nodes.CreateToken):
                power = effect.traits.power
                yield token_definition(effect, power if isinstance(power, int) else None)

    def objection(self, ability: tree.Ability, card: CardDefinition) -> str | None:
        return next(_objections(ability, card), None)


def token_definition(effect: nodes.CreateToken, power: int | None) -> CardDefinition:
    stats: dict[str, int | str] = {"element": effect.traits.element}
    if power is not None:
        stats["power"] = power
    tags = frozenset(effect.traits.subtypes.casefold().split())
    return CardDefinition(effect.name, frozenset(("unit", "token")), tags, stats, effect.keywords)


def _closing_bracket(words: list[Word], start: int) -> int | None:
    depth = 0
    for index in range(start, len(words)) if words[start].key == "(" else ():
        depth += {"(": 1, ")": -1}.get(words[index].key, 0)
        if depth == 0:
            return index
    return None


def _is_reminder(before: list[Word], inside: list[Word], after: list[Word]) -> bool:
    """Brackets after a keyword or a sentence hold a reminder, unless they hold one of the known forms."""
    keys = tuple(word.key for word in inside)
    is_traits = keys[:1] == ("unit",) and len(keys) > 1 and keys[1] in _TOKEN_MARKS
    if len(keys) < 2 or is_traits or keys[:2] in _RULES_IN_BRACKETS or inside[0].text in _LIMITING_WORDS:
        return False
    last = [word.key for word in before[-2:]]
    if not last or last[-1] in _KEYWORD_ENDS or last[-1] == ".":
        return True
    if last[0] in _KEYWORD_ENDS and (last[-1].isdigit() or last[-1] == "x"):
        return True
    return (not after or after[0].key == ".") and (keys[-1] == "." or inside[0].is_tag)


def _objections(ability: tree.Ability, card: CardDefinition) -> Iterator[str]:
    equips = any(isinstance(each, nodes.Equip) for each in card.abilities)
    if ability.has(tree.X) and not _defines_x(ability, card):
        yield "nothing says what X is"
    if (ability.has(nodes.Equipped) or _opens_with_it(ability)) and not equips:
        yield "nothing says which card is meant"
    for part, needed in (
        (nodes.Equip, "augment"),
        (nodes.Omega, "omega"),
        (nodes.ProduceShardlight, "shard"),
    ):
        if isinstance(ability, part) and needed not in card.types:
            yield f"only a card of type `{needed}{' unit' * (needed == 'omega')}` has this ability"
    if isinstance(ability, nodes.Equip) and not _is_one_unit_in_play(ability.target):
        yield "the rules equip only to one unit on the field"
    if isinstance(ability, tree.Static):
        if isinstance(ability.what, tree.Selected):
            yield "an ability with no cost or trigger has no moment at which to pick a card"
        if ability.what.has(tree.InZone) or any(this.zone for this in ability.what.find(tree.This)):
            yield "the engine applies static abilities only to cards on the field"
    if isinstance(ability, tree.AdditionalCost):
        if ability.effect and "spell" not in card.types:
            yield "no rule says when this happens for a card that is not a spell"
        if any(
            isinstance(cost, nodes.Exhaust | nodes.Soulburst | nodes.RemoveCounters) for cost in ability.costs
        ):
            yield "a card in a hand cannot pay this cost"
    if isinstance(ability, tree.Instead) and not _is_plain_move(ability):
        yield "the engine can replace this only by moving the same card to a hand, a deck or the expel zone"
    if isinstance(ability, tree.Triggered | tree.Instead):
        if any(chosen.count != 1 or chosen.up_to for chosen in ability.trigger.find(tree.Chosen)):
            yield "the engine watches one card at a time"
        if ability.trigger.has(tree.InZone):
            yield "the engine watches only cards on the field"
    for tagged in ability.find(tree.Tagged):
        if tagged.tag.casefold() in _NOT_SUBTYPES:
            yield f'"{tagged.tag}" is not a subtype, and the engine has no other meaning for it'
    positions = (*ability.find(nodes.Adjacent), *ability.find(nodes.InFront))
    if any(each.has(tree.This) for each in positions) and not (equips or card.types & {"unit", "tower"}):
        yield "this card stands in no unit or tower zone, so nothing is next to it or in front of it"
    for text in ability.find(tree.Text):
        if isinstance(text.sentences[0], tree.IfYouDo):
            yield '"if you do" follows nothing that could be done'
    changes: list[tree.Modify | tree.Static] = [*ability.find(tree.Modify), *ability.find(tree.Static)]
    for change in changes:
        is_tower = "tower" in (card.types if isinstance(change.what, tree.This) else _types(change.what))
        if is_tower and any(adjust.value == "power" for adjust in change.find(tree.Adjust)):
            yield "a tower has no power; write `gets +N defense`"
    if any(
        zone.zone in ("hand", "deck")
        for target in ability.find(tree.Target)
        for zone in target.find(tree.InZone)
    ):
        yield "a card in a hidden zone cannot be a target"


def _types(what: tree.What) -> set[str]:
    return {what.kind.type} if isinstance(what, tree.Each | tree.Selected) else set()


def _is_one_unit_in_play(target: tree.Target) -> bool:
    return (
        target.kind.type == "unit" and target.count == 1 and not target.up_to and not target.has(tree.InZone)
    )


def _is_plain_move(ability: tree.Instead) -> bool:
    move = ability.effect
    if not (isinstance(move, tree.Send) and isinstance(ability.trigger, nodes.Happens)):
        return False
    return move.what in (tree.It(), ability.trigger.what) and move.zone != "field"


def _defines_x(ability: tree.Ability, card: CardDefinition) -> bool:
    if any(text.x for text in ability.find(tree.Text)):
        return True
    if isinstance(ability, tree.Activated | tree.Triggered):
        return any(cost.has(tree.X) for cost in ability.costs)
    costs = (cost for each in card.abilities if isinstance(each, tree.AdditionalCost) for cost in each.costs)
    is_played = isinstance(ability, tree.Instruction | tree.AdditionalCost | nodes.Equip)
    return is_played and (card.stats.get("cost") == "X" or any(cost.has(tree.X) for cost in costs))


def _opens_with_it(ability: tree.Ability) -> bool:
    """Whether "it" stands before anything that it could mean."""
    phrases = [what for what in ability.find(tree.What) if not what.has(tree.It) or isinstance(what, tree.It)]
    return bool(phrases) and isinstance(phrases[0], tree.It)
