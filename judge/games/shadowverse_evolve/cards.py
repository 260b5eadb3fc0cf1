"""A `card:` line's traits, and the cards that are built in."""

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from judge.games.shadowverse_evolve.text.forms.kinds import ENEMY_LEADER_OR_FOLLOWER
from judge.games.shadowverse_evolve.vocabulary import CLASSES, KEYWORD_RULES
from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError
from judge.script.outline import CardLine, Line

TYPES = ("follower", "amulet", "spell", "leader")
_NUMBERS = ("cost", "attack", "defense")
_TRAITS = Phrases((*TYPES, "evolved", "token", *CLASSES, *_NUMBERS, "trait"), {"defence": "defense"})


def _token(
    name: str,
    card_type: str,
    card_class: str,
    trait: str,
    numbers: tuple[int, ...],
    *text: tree.Ability | str,
) -> CardDefinition:
    abilities = tuple(tree.Keyword(each) if isinstance(each, str) else each for each in text)
    types = frozenset((card_type, "token", f"{card_class}craft"))
    return CardDefinition(
        name, types, frozenset((trait,)), dict(zip(_NUMBERS, numbers, strict=False)), abilities
    )


def _aimed(kind: tree.Kind, effect: tree.Effect) -> tree.Instruction:
    return tree.Instruction(tree.Text((tree.Then(nodes.Select(tree.Target(kind)), effect),)))


_BURST = _aimed(ENEMY_LEADER_OR_FOLLOWER, tree.Then(tree.Deal(3, tree.It()), tree.Draw(1)))
_BITE = _aimed(tree.Kind("follower", (tree.ControlledBy(tree.Who.OPPONENT),)), tree.Deal(2, tree.It()))
_CHEER = _aimed(
    tree.Kind("follower", after=(tree.InZone("field"),)), tree.Modify(tree.It(), (tree.Adjust("attack", 2),))
)
_FADE = tree.Triggered(frames.AtStart("end phase"), tree.Text((tree.Do("banish", tree.This()),)))

BLANK = CardDefinition("Blank")
BUILT_IN = {
    card.name: card
    for card in (
        BLANK,
        _token("Thorn Burst", "spell", "forest", "verdant", (2,), _BURST),
        _token("Fairy Wisp", "follower", "forest", "pixie", (0, 1, 1)),
        _token("Fairy", "follower", "forest", "pixie", (1, 1, 1)),
        _token("Otohime's Bodyguard", "follower", "sword", "officer", (1, 1, 2), "Ward"),
        _token("Knight", "follower", "sword", "officer", (1, 1, 1)),
        _token("Viking", "follower", "sword", "thief", (3, 3, 2), "Storm"),
        _token("Steelclad Knight", "follower", "sword", "officer", (2, 2, 2)),
        _token("Strikeform Golem", "follower", "rune", "golem", (2, 3, 2), "Rush"),
        _token("Guardform Golem", "follower", "rune", "golem", (2, 2, 3), "Ward"),
        _token("Magic Sediment", "amulet", "rune", "earth sigil", (1,), "Stack"),
        # The trait as on the printed token, which other cards share; the appendix has Wyrmling.
        _token("Dragon", "follower", "dragon", "wyrmkin", (4, 5, 5)),
        _token("Mimi", "spell", "abyss", "demon", (0,), _BITE),
        _token("Coco", "spell", "abyss", "demon", (0,), _CHEER),
        _token("Ghost", "follower", "abyss", "departed", (1, 1, 1), "Storm", _FADE),
        _token("Forest Bat", "follower", "abyss", "vampire", (1, 1, 1)),
        _token("Holy Falcon", "follower", "haven", "avian", (3, 2, 2), "Storm"),
        _token("Holy Tiger", "follower", "haven", "beast", (4, 4, 4), "Rush"),
    )
}


def define(line: CardLine) -> CardDefinition:
    types: set[str] = set()
    tags: set[str] = set()
    stats: dict[str, int | str] = {}
    for text in line.traits:
        cursor = Cursor(Line(line.line, text))
        trait = cursor.need(_TRAITS, "a trait")
        if trait == "trait":
            if cursor.done:
                raise cursor.expected("the trait's name", advice="Write it like `trait Pixie`.")
            tags.add(" ".join(text.casefold().split()[1:]))
            continue
        if trait in stats:
            raise cursor.error(f"`{trait}` stands twice on this card.")
        if trait in _NUMBERS:
            stats[trait] = cursor.need_number(least=0)
        else:
            types.add(trait)
        cursor.finish("Separate traits with commas.")
    _check(line, types)
    if types.isdisjoint(CLASSES):
        types.add("neutral")
    if "follower" not in types:
        stats = {name: value for name, value in stats.items() if name == "cost"}
    return CardDefinition(
        line.name, frozenset(types), frozenset(tags), stats, written=line.written(), line=line.line
    )


def _check(line: CardLine, types: set[str]) -> None:
    if len(types.intersection(TYPES)) != 1:
        raise ScriptError(
            line.line, (f"{line.name} needs exactly one type in its brackets: follower; amulet; spell.")
        )
    if len(types.intersection(CLASSES)) > 1:
        raise ScriptError(line.line, f"{line.name} can have only one class.")
    if "evolved" in types and not line.name.casefold().startswith("evolved "):
        raise ScriptError(
            line.line, (f"An evolved card is named after its follower: write `Evolved {line.name}`.")
        )


def keyword_rules(card: CardDefinition) -> dict[str, str]:
    names: list[str] = []
    for part in (
        part for ability in passives.with_quoted(card.abilities) for part in ability.find(tree.Node)
    ):
        match part:
            case tree.Keyword(name):
                names.append(name)
            case (
                tree.Triggered(keyword=name)
                | tree.WithKeyword(name)
                | tree.LoseKeyword(name)
                | phrases.Threshold(name)
                | phrases.Active(name)
            ):
                names.append(name)
            case frames.Act(quick=quick, evolves=evolves):
                names += ["Quick"] * quick + ["Evolve"] * evolves
            case frames.EarthRite() | phrases.RitePaid():
                names.append("Earth Rite")
            case nodes.AddToStack() | nodes.TransferStack():
                names.append("Stack")
            case passives.IgnoresWard():
                names.append("Ward")
    return {name: KEYWORD_RULES[name] for name in names if name}
