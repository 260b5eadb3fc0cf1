"""A table whose props take on whatever subtypes, elements and names a card's text asks for."""

import re
from dataclasses import dataclass, field, replace

from judge.cards import tree
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.shapes import everywhere

_GEAR = "\n> Equip to target unit. It gets +100."
_DRAIN = "\n> As an additional cost to play this card, you may Shard Drain 1."
_PILES = {"hand": "Held", "deck": "Deep", "discard": "Lost", "expel": "Far"}
_FITTING = {
    "Pawn": ("unit, cost 1, power 1000", ""),
    "Knave": ("unit, cost 2, power 4000", "\n> Ruined - Draw 1 card."),
    "Extra": ("unit, cost 4, power 500", ""),
    "Imp": ("unit, cost 1, power 500", "\n> Guardian"),
    "Brute": ("unit, cost 4, power 2500", "\n> Guardian"),
    "Oaf": ("unit, cost 2, power 500", ""),
    "Whelp": ("unit, cost 1, power 500", ""),
    "Herald": ("unit, cost 3, power 500", "\n> Arrive - Draw 1 card."),
    "Lord": ("champion", "\n> Pay (1): Draw 1 card."),
    "Wisp": ("spirit", ""),
    "Keep": ("tower, defense 3000", ""),
    "Gate": ("tower, defense 1000", "\n> When this tower is destroyed, draw 1 card."),
    "Gem": ("shard", ""),
    "Maze": ("augment, cost 2", ""),
    "Idol": ("augment, cost 2", "\n> Pay (1): Draw 1 card."),
    "Blade": ("augment, cost 1", _GEAR),
    **{
        f"{pile}{cost}": (f"unit, cost {cost}, power 1500", "")
        for pile in _PILES.values()
        for cost in range(6)
    },
    **{f"{pile}Spell": ("spell, cost 2", f"{_DRAIN}\n> Draw 1 card.") for pile in _PILES.values()},
    **{f"{pile}Charm": ("spell, cost 1", "\n> Draw 2 cards.") for pile in _PILES.values()},
    **{f"{pile}Gear": ("augment, cost 1", _GEAR) for pile in _PILES.values()},
    **{f"{pile}Mail": ("augment, cost 3", _GEAR) for pile in _PILES.values()},
}
_BY_TOPIC = {
    "augment": {
        "Alice augments": ("<Maze> (COUNTERS)", "<Blade> (host <Knave>)"),
        "Bob augments": ("<Idol>",),
    },
    "champion": {"Alice champion": ("<Lord> (COUNTERS)",), "Alice spirit": ("<Wisp>",)},
    "tower": {
        "Alice towers": ("2 x <Keep> (face-up, COUNTERS)", "3 x <Keep>"),
        "Bob towers": ("<Gate> (face-up)", "4 x <Gate>"),
    },
    "shard": {"Alice exhausted shards": ("2",)},
    "hand": {
        "Alice hand": ("<Held1>", "<Held2>", "<HeldSpell>", "<HeldGear>"),
        "Bob hand": ("<Held0>", "Blank"),
    },
    "deck": {
        "Alice deck": ("<Deep1>", "<DeepGear>", "<DeepCharm>", "<Deep2>", "<Deep5>", "2 x Blank"),
        "Bob deck": ("<Deep0>", "4 x Blank"),
    },
    "discard": {
        "Alice discard": ("<Lost1>", "<Lost2>", "<Lost3>", "<LostSpell>", "<LostGear>", "<LostMail>"),
        "Bob discard": ("<Lost0>",),
    },
    "expel": {"Alice expel": ("<Far1>", "<Far2>", "<Far3>")},
}
_TOOLS = {
    "Doom": "Destroy target card.",
    "Plague": "Destroy each unit.",
    "Jab": "Deal 400 to target unit.",
    "Siege": "Deal 3200 to target tower.",
    "Poke": "Exhaust target card.",
    "Bounce": "Return target card to its owner's hand.",
    "Banish": "Expel target card.",
    "Purge": "Discard each card in your hand.",
    "Rob": "Your opponent discards all cards.",
    "Dig": "Send the top card of your deck to the discard zone.",
    "Study": "Draw 1 card.",
}


def _topics(node):
    match node:
        case tree.InZone(zone):
            yield from zone.split(" or ")
        case tree.Kind("card") if not shapes.zones_of(node) and not node.has(nodes.AnyOf):
            yield "augment"
        case tree.Kind(card_type):
            yield card_type
        case nodes.Leader() | nodes.LeadersMatch():
            yield "champion"
        case nodes.Offering():
            yield "discard"
        case nodes.TopCards():
            yield "deck"
        case tree.Discard() | nodes.DiscardRandom() | nodes.DiscardPicked():
            yield "hand"


@dataclass(frozen=True)
class Wishes:
    """What the text of one card asks of others."""

    subtypes: tuple = ()
    elements: tuple = ()
    names: tuple = ()
    counters: tuple = ()
    unit_subtypes: tuple = ()
    topics: frozenset = frozenset()
    """The zones and types of card that it speaks of. The table has little else, so that trials are quick."""

    @classmethod
    def of(cls, card):
        found = [
            node for each in card.abilities for inner in everywhere(each) for node in inner.find(tree.Node)
        ]
        barred = [node.filter for node in found if isinstance(node, tree.Not)]

        def asked(kind, name):
            wanted = (
                node for node in found if isinstance(node, kind) and not any(node is each for each in barred)
            )
            return tuple(dict.fromkeys(getattr(node, name) for node in wanted))

        kinds = (node for node in found if isinstance(node, tree.Kind) and node.type == "unit")
        of_units = [tree.Kind("unit", kind.before) for kind in kinds] + [
            node for node in found if isinstance(node, nodes.Happens)
        ]
        counters = (*asked(nodes.TakeCounters | nodes.CountersOn, "kind"), "plain")
        return cls(
            asked(tree.Tagged, "tag"),
            asked(nodes.OfElement, "element") or ("argent",),
            asked(nodes.Called, "words"),
            tuple(dict.fromkeys(kind.lower() or "plain" for kind in counters)),
            tuple(
                dict.fromkeys(
                    tagged.tag
                    for node in of_units
                    for tagged in node.find(tree.Tagged)
                    if tagged not in barred
                )
            ),
            frozenset(topic for node in found for topic in _topics(node)),
        )

    def traits(self, index, is_unit=False):
        element = self.elements[index % len(self.elements)]
        return ", ".join(
            (
                f"element {element}",
                *(f"subtype {tag}" for tag in (self.unit_subtypes if is_unit else self.subtypes)),
            )
        )

    def states(self, count):
        return ", ".join(f"{kind} counters {count}" for kind in self.counters)


@dataclass(frozen=True)
class Trial:
    """Props stand in angle brackets, and `<card>` is the card that is being proved."""

    name: str
    own_line: str
    wishes: Wishes
    given: dict = field(default_factory=dict)
    lines: tuple = ()
    misfits: tuple = ()
    """The props that have none of what the text asks for."""
    counters: int = 5

    def set(self, subject, *entries):
        return replace(self, given={**self.given, subject: tuple(map(str, entries))})

    def add(self, subject, *entries):
        return self.set(subject, *self.given.get(subject, ()), *entries)

    def do(self, *lines):
        return replace(self, lines=(*self.lines, *lines))

    def begin(self, player, prop, clauses="", claim=""):
        """Play a card that is put in the player's hand for the purpose."""
        return self.add(f"{player} hand", f"<{prop}>").do(f"{claim}{player} plays <{prop}> {clauses}".strip())

    def play(self, player, prop, clauses=""):
        return self.begin(player, prop, clauses).do("resolve")

    def refuse(self, player, prop, clauses=""):
        return self.begin(player, prop, clauses, "illegal: ")

    def unfitting(self, *props):
        return replace(self, misfits=props or tuple(_FITTING))

    def script(self, answers=()):
        given = (f"{subject}: {'; '.join(entries) or 'empty'}" for subject, entries in self.given.items())
        body = "\n".join(("given:", *given, "when:", *answers, *self.lines))
        body = body.replace("COUNTERS", self.wishes.states(self.counters))
        used = dict.fromkeys(re.findall(r"<(\w+)>", body))
        cards = [self._card_line(prop) for prop in used if prop != "card"]
        body = re.sub(r"<(\w+)>", lambda prop: f'"{self._name(prop[1])}"', body)
        return "\n".join(("game: argent-saga", self.own_line, *cards, "question: What does it do?", body, ""))

    def _name(self, prop):
        if prop == "card":
            return self.name
        is_plain = prop not in _FITTING or prop in self.misfits or _FITTING[prop][0].startswith("spell")
        return " ".join((f"Test{prop}", *(() if is_plain else self.wishes.names)))

    def _card_line(self, prop):
        if prop in _TOOLS:
            return f"card: {self._name(prop)} (spell, {self.wishes.traits(0)})\n> Instacast\n> {_TOOLS[prop]}"
        if prop == "Sniper":
            return (
                f"card: {self._name(prop)} (unit, power 500, element argent)\n> Pay (1): Exhaust target card."
            )
        traits, text = _FITTING[prop]
        other = next(each for each in ("dark", "air", "fire") if each not in self.wishes.elements)
        extra = (
            f"element {other}"
            if prop in self.misfits
            else self.wishes.traits(list(_FITTING).index(prop), traits.startswith("unit"))
        )
        if traits.startswith("spell"):
            extra = extra.split(",")[0]
        return f"card: {self._name(prop)} ({traits}, {extra}){text}"


def usual(name, own_line, wishes):
    """Alice's slot 3 is kept for the card. It faces Brute, and stands between Pawn and Knave."""
    given = {
        "Alice units": ("<Pawn> (slot 2)", "<Knave> (slot 4, exhausted)"),
        "Alice shards": ("7",),
        "Alice deck": ("5",),
        "Alice shard deck": ("1",),
        "Alice towers": ("5 x Plain Tower",),
        "Bob units": ("<Imp> (slot 2, exhausted, damage 100)", "<Brute> (slot 3)"),
        "Bob shards": ("3",),
        "Bob deck": ("3",),
        "Bob shard deck": ("1",),
    }
    for topic in sorted(wishes.topics):
        given |= _BY_TOPIC.get(topic, {})
    return Trial(name, own_line, wishes, given)
