"""The cards that are built in: the tokens of 8.6, in words of our own, and the filler."""

from collections.abc import Iterator, Mapping
from functools import cache

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.text.dialect import DIALECT
from judge.games.flesh_and_blood.traits import define
from judge.script.outline import CardLine

_ANY_ATTACK = "Whenever you activate a weapon attack or play an attack action card, destroy this"
_UPKEEP, _ACTION, _END = (f"At the start of your {when}," for when in ("turn", "action phase", "end phase"))
_COIN = "Action - {}, destroy this: Draw 1 card. Go again"
_SWING = "Once per Turn Action - {}: Attack"
_DEMON = "shadow, demon, ally, power 6, life 6"

_TOKENS = {
    "Quicken": ("aura", f"{_ANY_ATTACK}. The attack gets go again."),
    "Seismic Surge": (
        "aura",
        f"{_ACTION} destroy this. Your next Guardian attack action card this turn costs {{r}} less to play.",
    ),
    "Runechant": ("aura", f"{_ANY_ATTACK}. Deal 1 arcane damage to target opposing hero."),
    "Copper": ("item", _COIN.format("{r}" * 4)),
    "Zen State": (
        "ninja, aura",
        "This enters the arena with a balance counter.",
        f"{_ACTION} destroy this unless you remove a balance counter from this.",
        "If you would be dealt damage, prevent 1 of that damage.",
    ),
    "Blasmophet, the Soul Harvester": (
        _DEMON,
        _SWING.format("0"),
        "When this attacks, you may banish a Shadow card in your hand. "
        "If you do, you may banish a card in the defending hero's soul.",
    ),
    "Soul Shackle": ("aura", f"{_ACTION} banish the top card of your deck."),
    "Spectral Shield": ("illusionist, aura", "Ward 1"),
    "Ursur, the Soul Reaper": (
        _DEMON,
        _SWING.format("0"),
        "If this is attacking a hero with 1 or more cards in their soul, this gets go again.",
    ),
    "Frostbite": (
        "elemental, aura",
        "Your cards cost {r} more to play.",
        "Your abilities cost {r} more to activate.",
        "Whenever you play a card or activate an ability, destroy this.",
        f"{_END} destroy this.",
    ),
    "Embodiment of Earth": (
        "elemental, aura",
        "Your non-attack action cards get +1{d} while defending.",
        f"{_ACTION} destroy this.",
    ),
    "Embodiment of Lightning": (
        "elemental, aura",
        "Whenever you play an attack action card, destroy this. The attack gets go again.",
    ),
    "Silver": ("item", _COIN.format("{r}" * 3)),
    "Ash": (
        "draconic, illusionist, ash",
        "Material - While this is under a permanent, that permanent gets phantasm.",
    ),
    "Aether Ashwing": ("draconic, illusionist, dragon, ally, power 1, life 1", "Arcane Barrier 1"),
    "Gold": ("item", _COIN.format("{r}" * 2)),
    "Ponder": ("aura", f"{_END} destroy this. Draw 1 card."),
    "Spellbane Aegis": ("aura", "Spellvoid 1"),
    "Bloodrot Pox": ("aura", f"{_END} destroy this. Deal 2 damage to you unless you pay {{r}}{{r}}{{r}}."),
    "Frailty": (
        "aura",
        "Your attack action cards played from arsenal get -1{p}.",
        "Your weapon attacks get -1{p}.",
        f"{_END} destroy this.",
    ),
    "Inertia": (
        "aura",
        f"{_END} destroy this. Put all cards in your hand and arsenal on the bottom of your deck.",
    ),
    "Courage": ("aura", f"{_ANY_ATTACK}. The attack gets +1{{p}}."),
    "Eloquence": (
        "aura",
        "Whenever you play a non-attack action card, destroy this. The card gets go again.",
    ),
    "Nasreth, the Soul Harrower": (
        _DEMON,
        _SWING.format("0"),
        (
            "When this hits a hero, banish a card in their soul. "
            "If a Light card was banished this way, gain 1{h}."
        ),
    ),
    "Hyper Driver": (
        "item",
        "When this has no steam counters, destroy this.",
        "Once per turn, whenever you boost, remove a steam counter from this. Gain {r}.",
    ),
    "Might": ("aura", f"{_UPKEEP} destroy this. Your next attack this turn gets +1{{p}}."),
    "Vigor": ("aura", f"{_UPKEEP} destroy this. Gain {{r}}."),
    "Agility": ("aura", f"{_UPKEEP} destroy this. Your next attack this turn gets go again."),
    "Cintari Sellsword": (
        "warrior, mercenary, ally, power 3, life 2",
        _SWING.format("{r}") + ". Go again",
        "If you haven't attacked with a weapon this turn, this can't attack.",
    ),
    "Graphene Chelicera": (
        "assassin, weapon, dagger, 1H, power 1",
        _SWING.format("{r}"),
        "Whenever this attacks a marked hero, the attack gets go again.",
    ),
    "Fealty": (
        "draconic, aura",
        "Instant - Destroy this: Your next card this turn is Draconic.",
        f"{_END} destroy this unless you've played a Draconic card or created a Fealty token this turn.",
    ),
}
BLANK = CardDefinition("Blank")


@cache
def _token(name: str) -> CardDefinition:
    traits, *text = _TOKENS[name]
    card = define(CardLine(0, name, ("token", *traits.split(", "))))
    return DIALECT.compile(card, [(0, line) for line in text])


class BuiltIn(Mapping[str, CardDefinition]):
    """A token's text is read when it is first needed."""

    def __getitem__(self, name: str) -> CardDefinition:
        return BLANK if name == BLANK.name else _token(name)

    def __contains__(self, name: object) -> bool:
        return name == BLANK.name or name in _TOKENS

    def __iter__(self) -> Iterator[str]:
        return iter((BLANK.name, *_TOKENS))

    def __len__(self) -> int:
        return len(_TOKENS) + 1
