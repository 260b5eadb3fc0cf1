"""A table for a script, stocked with a card for each kind that an ability names."""

from dataclasses import dataclass, field, replace

from judge.cards import tree
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases

PROPS = {
    "Pal": ("follower, cost 1, attack 2, defense 9",),
    "Brute": ("follower, cost 4, attack 2, defense 12",),
    "Lookout": ("follower, cost 2, attack 1, defense 11",),
    "Doorman": ("follower, attack 1, defense 9", "Ward."),
    "Pupil": ("follower, attack 1, defense 9", "[evolve][cost00]: Evolve this follower."),
    "Evolved Pupil": ("follower, evolved, attack 2, defense 10",),
    "Idol": ("amulet, cost 1",),
    "Pebble": ("spell, cost 2", "Give your leader [defense]+1."),
    "Prick": ("spell", "Deal 1 damage to your leader."),
    "Mend": ("spell", "[quick]", "Give your leader [defense]+1."),
    "Fumble": ("spell", "Draw a card, then discard a card."),
    "Smash": ("spell", "[quick]", "Select a card on the field and destroy it."),
    "Jab": ("spell", "[quick]", "Select a follower on the field and deal it 2 damage."),
    "Recall": ("spell", "Select a card on the field and return it to its owner's hand."),
}
_ABILITIES = {"Evolve": "[evolve][cost01]: Evolve this follower.", "Fanfare": "[fanfare] Draw a card."}


@dataclass(frozen=True)
class Table:
    cards: dict = field(default_factory=dict)
    """Invented cards by name: the traits, then the text."""
    entries: tuple = ()
    """Each a place, such as "Alice field", a name, and its states."""
    values: dict = field(default_factory=dict)
    lines: tuple = ()

    def put(self, place, name, *states, count=1):
        return replace(self, entries=self.entries + ((place, name, states),) * count)

    def without(self, name):
        return replace(self, entries=tuple(each for each in self.entries if each[1] != name))

    def marked(self, name, state):
        entries = ((place, each, states + (state,) * (each == name)) for place, each, states in self.entries)
        return replace(self, entries=tuple(entries))

    def given(self, key, value):
        return replace(self, values={**self.values, key: value})

    def then(self, *lines):
        return replace(self, lines=self.lines + lines)

    def casting(self, spell, target="", player="Alice"):
        line = f"{player} plays {spell}" + f' targeting "{target}"' * bool(target)
        return self.put(f"{player} hand", spell).then(line)

    def holding(self, place):
        return [name for each, name, _ in self.entries if each == place]

    def script(self, answers=()):
        zones = {}
        for place, name, states in self.entries:
            zones.setdefault(place, []).append(f'"{name}"' + f" ({', '.join(states)})" * bool(states))
        for player in ("Alice", "Bob"):
            zones.setdefault(f"{player} deck", []).append("12 x Blank")
        used = {name for _, name, _ in self.entries}
        lines = ["game: shadowverse-evolve"]
        for name, (traits, *text) in {**PROPS, **self.cards}.items():
            lines += [f"card: {name} ({traits})", *(f"> {each}" for each in text)] * (name in used)
        lines += ["question: What happens?", "given:"]
        lines += [f"{place}: {'; '.join(cards)}" for place, cards in zones.items()]
        lines += [f"{key}: {value}" for key, value in self.values.items()]
        return "\n".join([*lines, "when:", *answers, *self.lines, ""])


def with_sample(table, kind, count=1, place=""):
    """The table with cards of that kind, and their name."""
    traits = {"cost": 2, "attack": 2, "defense": 9}
    name, words, text, states = "", [], [], []
    player, zones = "Alice", ("field",)
    for each in kind.filters:
        match each:
            case tree.Tagged(tag):
                words.append(f"trait {tag}")
            case phrases.OfClass(class_name):
                words.append(class_name)
            case phrases.Called(called) | tree.Named(called):
                name = called
            case tree.Compared(value, int(limit)):
                traits[value] = limit
            case tree.InState("token"):
                words.append("token")
            case tree.InState(state):
                states.append(state)
            case tree.WithKeyword(keyword):
                text.append(_ABILITIES.get(keyword, f"{keyword}."))
            case phrases.AmongThem():
                zones = ("deck",)
            case tree.InZone(zone):
                zones = (zone,)
            case phrases.InZones():
                zones = each.zones
        player = "Bob" if getattr(each, "who", None) is tree.Who.OPPONENT else player
    sort = kind.type if kind.type in ("amulet", "spell") else "follower"
    words += ["token"] * (kind.type == "token")
    if not name:
        stats = [f"{key} {value}" for key, value in traits.items() if key == "cost" or sort == "follower"]
        card = (", ".join([sort, *words, *stats]), *text, *PROPS["Pebble"][1:] * (sort == "spell"))
        known = {each: name for name, each in table.cards.items()}
        name = known.get(card, f"Sample {'ABCDEFGH'[len(known)]}")
        table = replace(table, cards={**table.cards, name: card})
    for each in [place] if place else [f"{player} {zone}" for zone in zones]:
        table = table.put(each, name, *states, count=max(0, count - table.holding(each).count(name)))
    return table, name


def stocked(table, node):
    """With something for each phrase beneath the node to find, and the means to pay each cost."""
    match node:
        case nodes.Search(kind, count=count):
            return with_sample(table, kind, count, "Alice deck")[0]
        case phrases.ItIs(kind):
            return with_sample(table, kind, 2, "Alice deck")[0]
        case phrases.Measured(tree.CountOf(kind), int(count)) | tree.Selected(kind, int(count)):
            return _with_some(table, kind, count)
        case tree.Kind():
            return _with_some(table, node, 1)
        case frames.When() | passives.Discount():
            return table
        case frames.EarthRite() | phrases.RitePaid() | nodes.AddToStack():
            return table.without("Magic Sediment").put("Alice field", "Magic Sediment", "stack counters 2")
    for child in node.children():
        table = stocked(table, child)
    return table


def _with_some(table, kind, count):
    return table if "leader" in kind.type else with_sample(table, kind, count)[0]
