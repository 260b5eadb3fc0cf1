"""A script in the making: invented cards, where they lie, and what is done with them in what order."""

from dataclasses import dataclass, field

from judge.games.flesh_and_blood.traits import SUBTYPES, TYPES
from judge.games.flesh_and_blood.vocabulary import COLOURS, EQUIPMENT_ZONES

ME, FOE = "Alice", "Bob"
WEAPONS = {"axe", "bow", "claw", "club", "dagger", "gun", "hammer", "pistol", "staff", "sword", "1h", "2h"}
PLAYED = {"action", "instant", "attack reaction", "defense reaction"}


def rival(player):
    return FOE if player == ME else ME


@dataclass(eq=False)
class Prop:
    """A card on the table. A listed one has traits and text of its own, which cannot be changed."""

    name: str
    player: str
    zone: str = ""
    words: set = field(default_factory=set)
    shuns: set = field(default_factory=set)
    numbers: dict = field(default_factory=dict)
    text: list = field(default_factory=list)
    states: list = field(default_factory=list)
    clauses: list = field(default_factory=list)
    """Of the line that plays it."""
    is_listed: bool = False
    is_put_there: bool = False
    """An effect moves it to where it is played from."""

    @property
    def is_weapon(self):
        return bool(self.words & {"weapon", "ally", *WEAPONS})

    def complete(self):
        """Give it whatever else a card with these words has."""
        words = self.words
        if words & WEAPONS or "weapon" in words:
            words |= {"weapon", "2h" if "2h" in words else "1h"}
        elif words & {*EQUIPMENT_ZONES, "off-hand", "equipment", "evo"}:
            words |= {"equipment", "action"} if "evo" in words else {"equipment"}
        elif self.zone == "hero":
            words.add("hero")
        elif "trap" in words:
            words.add("defense reaction")
        elif words.isdisjoint(TYPES) or words & {*TYPES} == {"token"}:
            words.add("instant" if "action" in self.shuns or "figment" in words else "action")
        if "arrow" in words:
            words.add("attack")
        if self.zone == "arena" and words.isdisjoint(
            ("weapon", "equipment", "item", "ally", "ash", "figment")
        ):
            words.add("aura")
        if words.isdisjoint(COLOURS) and words & PLAYED and "token" not in words:
            words.add(next(colour for colour in COLOURS if colour not in self.shuns))
        if self.is_weapon and not any(line.endswith("Attack") for line in self.text):
            self.text.append("Once per Turn Action - {r}: Attack")
        usual = {"life": 20, "intellect": 4} if self.zone == "hero" else {"cost": 1, "defense": 2}
        usual |= {"power": 5} if "attack" in words or self.is_weapon else {}
        usual |= {"life": 9} if "ally" in words else {}
        self.numbers = usual | self.numbers

    def definition(self):
        known = {*TYPES, *SUBTYPES, *COLOURS}
        words = [word if word in known else f"tag {word}" for word in sorted(self.words)]
        traits = ", ".join((*words, *(f"{name} {value}" for name, value in self.numbers.items())))
        return "\n".join((f"card: {self.name} ({traits})", *(f"> {line}" for line in self.text)))

    def entry(self):
        states = f" ({', '.join(dict.fromkeys(self.states))})" if self.states else ""
        return f'"{self.name}"{states}'

    def line(self, verb=""):
        verb = verb or ("activates" if self.zone in ("arena", "hero") else "plays")
        return " ".join((self.player, verb, f'"{self.name}"', *dict.fromkeys(self.clauses)))


@dataclass(eq=False)
class Use:
    """A card is played or activated, and what is on the stack then resolves."""

    prop: Prop
    verb: str = ""
    is_action: bool = False
    is_refused: bool = False
    responses: list = field(default_factory=list)

    def lines(self):
        yield "illegal: " * self.is_refused + self.prop.line(self.verb)
        yield from (line for use in self.responses for line in use.lines())
        yield "resolve"


@dataclass(eq=False)
class Link(Use):
    """An attack, as far as its resolution step."""

    defenders: list = field(default_factory=list)
    refused_defenders: list = field(default_factory=list)
    reactions: list = field(default_factory=list)

    def lines(self):
        yield from super().lines()
        if self.is_refused:
            return
        for mark, cards in (("illegal: ", self.refused_defenders), ("", self.defenders)):
            if cards:
                names = "; ".join(f'"{card.name}"' for card in cards)
                yield f"{mark}{rival(self.prop.player)} defends with {names}"
        if self.reactions:
            yield "continue to reaction step"
            yield from (line for use in self.reactions for line in use.lines())
        yield "continue to resolution step"
        yield "resolve"


END_TURN, CLOSE = "end turn", "finish combat"


class Table:
    def __init__(self):
        self.props, self.steps, self.given = [], [], {}
        self.turn = ME

    def add(self, player, zone="", *words, **details):
        prop = Prop(
            f"Prop {chr(65 + len(self.props) // 26)}{chr(97 + len(self.props) % 26)}",
            player,
            zone,
            set(words),
        )
        vars(prop).update(details)
        self.props.append(prop)
        return prop

    def script(self, answers=()):
        steps = list(self._steps())
        made = {prop.name: prop for prop in self.props if not prop.is_listed}
        for prop in made.values():
            prop.complete()
        self._give_slots()
        zones = {}
        for prop in self.props:
            zones.setdefault(f"{prop.player} {prop.zone}", []).append(prop.entry())
        for player in (ME, FOE):
            zones.setdefault(f"{player} deck", []).append("12 x Blank")
        given = {
            "turn": self.turn,
            f"{ME} resources": 30,
            f"{FOE} resources": 30,
            f"{self.turn} action points": 9,
        }
        given |= {f"{ME} life": 90, f"{FOE} life": 90}
        given |= {zone: "; ".join(entries) for zone, entries in zones.items()} | self.given
        return "\n".join(
            (
                "game: flesh-and-blood",
                *(prop.definition() for prop in made.values()),
                "question: Does it matter?\ngiven:",
                *(f"  {key}: {value}" for key, value in given.items()),
                "when:",
                *(f"  {line}" for line in (*answers, *steps, "resolve")),
            )
        )

    def _give_slots(self):
        for player in (ME, FOE):
            own = [prop for prop in self.props if prop.player == player and "equipment" in prop.words]
            worn = {word for prop in own if prop.zone == "arena" for word in prop.words}
            free = [slot for slot in EQUIPMENT_ZONES if slot not in worn]
            for prop in own:
                if not prop.is_listed and prop.words.isdisjoint((*EQUIPMENT_ZONES, "off-hand")):
                    prop.words.add(free.pop() if free and prop.zone == "arena" else "head")

    def _steps(self):
        """With the chain closed and the turn ended wherever the next step needs that."""
        turn, is_open = self.turn, False
        for at, step in enumerate(self.steps):
            is_use = isinstance(step, Use)
            needs_turn = is_use and (step.is_action or isinstance(step, Link))
            if step == END_TURN or (needs_turn and step.prop.player != turn):
                turn, is_open = rival(turn), False
                yield END_TURN
                if any(isinstance(each, Use) for each in self.steps[at:]):
                    yield from (line for player in (turn, rival(turn)) for line in self._refill(player))
            if is_open and (step == CLOSE or (needs_turn and not isinstance(step, Link))):
                is_open = False
                yield CLOSE
            if is_use:
                is_open |= isinstance(step, Link) and not step.is_refused
                yield from step.lines()

    def _refill(self, player):
        """Resources and action points go with the turn."""
        name = f"Purse of {player}"
        if all(prop.name != name for prop in self.props):
            self.add(
                player,
                "arena",
                "item",
                name=name,
                text=["Instant - 0: Gain 9{r}, then gain 3 action points."],
            )
        return Use(next(prop for prop in self.props if prop.name == name)).lines()
