"""Finds the objects that a piece of card text speaks of, by inventing cards that fit."""

from judge.games.flesh_and_blood import ENGINE
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.lexicon import NUMBERED_KEYWORDS, TOKENS
from judge.games.flesh_and_blood.text.nodes import Op
from judge.games.flesh_and_blood.vocabulary import LABEL_RULES
from tests.games.flesh_and_blood.real_cards.table import FOE, ME, Link, Prop, Table, Use, rival

_ON_THE_TABLE = {"equipped": "arena", "weapon zones": "arena"}
_IN_COMBAT = ("chain", "link")


def number_that_is(op, limit):
    return max(0, limit + {Op.MORE: 1, Op.LESS: -1}.get(op, 0))


class Staging(Table):
    def __init__(self, card):
        super().__init__()
        self.card = card
        self.this = self.add(ME, name=card.name, is_listed=True, words=set(card.types | card.tags))
        self.this.states += [card.printing] * bool(card.printing)
        self.main = None
        """The step at which the ability does its work."""
        self.link = None
        """The chain link at that moment."""
        self.actor, self.them = ME, FOE
        self.named = {}
        self.wants_counts = []

    # The order of steps

    def before(self, step):
        """Earlier on the same chain link if it can be, so that the chain stays open."""
        if (
            self.link
            and not isinstance(step, Link)
            and not step.is_action
            and self.main in self.link.reactions
        ):
            self.link.reactions.insert(self.link.reactions.index(self.main), step)
        else:
            anchor = self.link if self.link in self.steps else self.main
            at = self.steps.index(anchor) if anchor in self.steps else 0
            self.steps.insert(at if isinstance(step, Link) or not step.is_action else 0, step)
        return step

    def after(self, step):
        self.steps.append(step)
        return step

    def combat(self, attacker=ME):
        """The link on which the ability works. If there is none yet, the main step moves into one."""
        if self.link is None:
            self.link = Link(self.add(attacker, "hand"))
            self.link.prop.words.add("attack")
            if self.main in self.steps and not self.main.is_action:
                self.steps[self.steps.index(self.main)] = self.link
                self.link.reactions.append(self.main)
            else:
                self.steps.insert(self.steps.index(self.main) if self.main in self.steps else 0, self.link)
            self.turn = attacker
        return self.link

    def helper(self, player, effect):
        """The use of an invented card that does something."""
        text = effect if isinstance(effect, str) else ENGINE.dialect.quote("any", effect)
        return Use(self.add(player, "arena", "item", text=[f"Instant - 0: {text}"]))

    # Who and what

    def player(self, what, otherwise=ME):
        match what:
            case n.You():
                return ME
            case n.Actor():
                return self.actor
            case n.Role("attacking hero"):
                return self.combat(FOE).prop.player
            case n.Role("defending hero"):
                return rival(self.combat().prop.player)
            case None:
                return otherwise
        if kind := getattr(what, "kind", None):
            self.fit_hero(FOE, kind)
        return self.them

    def hero(self, player):
        found = (prop for prop in self.props if (prop.player, prop.zone) == (player, "hero"))
        return next(found, None) or self.add(player, "hero")

    def fit_hero(self, player, kind):
        for test in kind.filters:
            match test:
                case n.InState("marked"):
                    self.given[f"{player} marked"] = 1
                case n.Has("life", op):
                    self.given[f"{player} life"] = 99 if op in (Op.MORE, Op.AT_LEAST) else 10
                case n.Where(condition):
                    self.named[n.Candidate()] = self.hero(player)
                    self.make_true(condition)
                case n.Tagged() | n.Called():
                    self.fit(self.hero(player), n.Kind("hero", (test,)))

    def owner(self, kind, otherwise):
        for test in kind.filters:
            match test:
                case n.Controlled(who) | n.Owned(who) | n.In(_, who) if who:
                    return self.player(who)
                case n.Opposing():
                    return FOE
        return otherwise

    def prop(self, what, zone=""):
        """The card that a phrase means, invented if need be."""
        match what:
            case n.This():
                return self.this
            case n.Role("attack"):
                return self.combat().prop
            case n.Earlier(node) | n.Related("source", node):
                return self.named.get(node) or self.prop(node, zone)
            case n.Involved(event):
                return self.named.get(event.verb)
            case n.Top(whose, count) if what not in self.named:
                self.named[what] = self.add(self.player(whose), "deck")
                self.add(self.player(whose), "deck", "attack") if count != 1 else None
            case n.Create(name, _, zone) if what not in self.named:
                words = {"action", "attack"} if zone != "arena" else set()
                self.named[what] = Prop(name, ME, zone, words, is_listed=True, is_put_there=True)
            case n.Both(parts):
                return [self.prop(part, zone) for part in parts][-1]
            case n.Selected(kind) | n.Each(kind) | n.Some(kind) | n.Search(kind) if what not in self.named:
                count = getattr(what, "count", 1)
                self.named[what] = self.invent(
                    kind, self.amount(count) if count != n.AnyNumber() else 1, zone
                )
        return self.named.get(what)

    def invent(self, kind, count=1, zone=""):
        """Two phrases for one kind mean the same card, where there may be room for only one."""
        is_single = any(each.zones[0] in ("equipped", "arsenal") for each in kind.find(n.In))
        if kind not in self.named or not is_single:
            self.named[kind] = self._invent(kind, count, zone)
        return self.named[kind]

    def _invent(self, kind, count, zone):
        if kind.type in ("hero", "living"):
            self.fit_hero(FOE, kind)
            return None
        if among := next((each for each in kind.filters if isinstance(each, n.Among)), None):
            return self._among(among.what, kind)
        kind = _one_way(kind)
        tests = kind.filters
        place = next((each.zones[0] for each in tests if isinstance(each, n.In)), zone)
        relations = {each.relation: each.to for each in tests if isinstance(each, n.Linked)}
        is_defending = "defending" in relations or n.InState("defending") in tests
        if kind.type == "chain link":
            links = [self.before(Link(self.add(ME, "hand", "attack"))) for _ in range(count)]
            return [self.fit(link.prop, kind) for link in links][-1] if links else None
        if is_defending:
            link = self.combat(rival(self.owner(kind, FOE)))
            found = [self.fit(self.add(rival(link.prop.player), "hand"), kind) for _ in range(count)]
            link.defenders += found
            return found[-1] if found else None
        is_an_attack = kind.type == "attack" or n.Tagged("attack") in tests or n.InState("attacking") in tests
        if place in _IN_COMBAT or (not place and is_an_attack and "under" not in relations):
            return self.fit(self.combat(self.owner(kind, ME)).prop, kind)
        if not place and kind.type == "card" and "under" not in relations:
            return self._on_the_stack(kind)
        if place == "arsenal":
            player = self.owner(kind, ME)
            there = (prop for prop in self.props if (prop.player, prop.zone) == (player, place))
            return self.fit(next(there, None) or self.add(player, place), kind)
        made = [
            self.add(self.owner(kind, ME), _ON_THE_TABLE.get(place, place or "arena")) for _ in range(count)
        ]
        for prop in made:
            prop.words |= {"equipment"} if place == "equipped" and kind.type == "card" else set()
            self.fit(prop, kind)
        return made[-1] if made else None

    def _among(self, what, kind):
        group = self.prop(what)
        return group and self.fit(group, kind)

    def _on_the_stack(self, kind):
        """A card to answer, or if it must be in the arena, the attack."""
        if not any(
            n.Tagged(word) in kind.find(n.Tagged) for word in ("instant", "action", "defense reaction")
        ):
            return self.fit(self.combat(self.owner(kind, ME)).prop, kind)
        prop = self.fit(self.add(ME, "hand", text=["Gain 1{h}."]), kind)
        if self.main in self.steps:
            self.steps[self.steps.index(self.main)] = Use(prop, responses=[self.main])
        return prop

    def fit(self, prop, kind):
        for test in _one_way(kind).filters:
            self._fit(prop, test)
        if kind.type == "attack" and not prop.is_listed:
            prop.words.add("attack")
        if not prop.is_listed and prop.zone == "hand" and self._is_used_in_the_arena(prop):
            prop.words.discard("attack")
            prop.zone = "arena"
        if "arrow" in prop.words and any(isinstance(step, Link) and step.prop is prop for step in self.steps):
            self.string_a_bow(prop)
        return prop

    def _is_used_in_the_arena(self, prop):
        links = [step for step in self.steps if isinstance(step, Link)]
        if prop.is_weapon:
            return any(link.prop is prop for link in links)
        return "equipment" in prop.words

    def string_a_bow(self, arrow):
        others = (
            prop
            for prop in self.props
            if prop is not arrow and (prop.player, prop.zone) == (arrow.player, "arsenal")
        )
        if taken := next(others, None):
            taken.zone = "graveyard"
        arrow.zone = "arsenal" if arrow.zone in ("hand", "arsenal") and not arrow.is_put_there else arrow.zone
        if not any("bow" in prop.words and prop.player == arrow.player for prop in self.props):
            self.add(arrow.player, "arena", "bow")

    def _fit(self, prop, test):
        match test:
            case n.Tagged(word) if not prop.is_listed:
                prop.words.add(word)
            case n.Tagged(word) if word not in prop.words and prop is self.this:
                self.before(self.helper(ME, f"Your next attack this turn is {word}."))
            case n.Not(n.Tagged(word)):
                prop.shuns.add(word)
            case n.Called(name) if name and prop is not self.this:
                prop.name, prop.is_listed = name, name in TOKENS and prop.zone == "arena"
                prop.text += ["Stealth"]
            case n.WithKeyword(keyword) if keyword in LABEL_RULES:
                prop.text.append(f"{keyword} - When this hits, gain 1{{h}}.")
            case n.WithKeyword(keyword) if prop.is_listed:
                self.before(self.helper(prop.player, f"Your next attack this turn gets {keyword}."))
            case n.WithKeyword(keyword):
                prop.text.append(f"{keyword} 1" if keyword in NUMBERED_KEYWORDS else keyword)
            case n.DealsArcane():
                prop.text.append("Deal 1 arcane damage to each opposing hero.")
            case n.Has(value, op, limit):
                self.set_value(prop, value, op, limit)
            case n.InState("face-up" | "face-down" as state):
                prop.states.append(state)
            case n.From(zone) | n.In((zone, *_)) if zone in ("arsenal", "banished", "graveyard"):
                prop.zone = zone
            case n.In((zone, *_)) if prop is self.this and zone in ("hand", "soul"):
                prop.zone = zone
            case n.Linked(relation, to):
                self._relate(prop, relation, to)
            case n.Where(condition):
                self.named[n.Candidate()] = prop
                self.make_true(condition)
            case n.SameAs(property, what) if (model := self.prop(what)) and property == "name":
                prop.name = model.name
            case n.Ordinal(number):
                for _ in range(number - 1):
                    earlier = Link(self.add(prop.player, "hand", *prop.words))
                    self.steps.insert(len(self.steps) - 1, earlier)
                    self.fit(earlier.prop, n.Kind("attack"))

    def _relate(self, prop, relation, to):
        kind = getattr(to, "kind", None)
        link = next(
            (step for step in self.steps if isinstance(step, Link) and prop in (step.prop, *step.defenders)),
            None,
        )
        if relation == "under":
            host = self.prop(to, "arena")
            prop.zone, prop.player = "under", host.player
            prop.states.append(f'host "{host.name}"')
            self.named[n.Related("host", n.This())] = host
        elif relation == "attacking" and kind:
            self.fit_hero(rival(prop.player), kind)
        elif relation == "defending" and kind:
            self.fit((link or self.combat(rival(prop.player))).prop, kind)
        elif relation == "defended by" and kind:
            defender = self.add(rival(prop.player), "hand")
            (link or self.combat(prop.player)).defenders.append(defender)
            self.fit(defender, kind)
        elif relation == "made by" and link:
            self.props.remove(prop) if prop is not self.this and to == n.This() else None
            link.prop = self.this if to == n.This() else self.prop(to)

    def set_value(self, prop, value, op, limit):
        is_against_its_base = isinstance(limit, n.Node) and any(
            each.value.startswith("base") and (each.what != n.This() or prop is self.this)
            for each in limit.find(n.ValueOf)
        )
        if value == "power" and ((prop.is_listed and prop is self.this) or is_against_its_base):
            if prop.zone == "arena":
                prop.states.append("power +13")
            elif self.link and self.link.prop is prop and self.main in self.link.reactions:
                self.before(self.helper(prop.player, "Target attack gets +13{p}."))
            else:
                self.before(self.helper(prop.player, "Your next attack this turn gets +13{p}."))
            return
        number = number_that_is(op, self.amount(limit, 3))
        if value.endswith(" counters"):
            prop.states += [f"{value} {number}"] * (value not in " ".join(prop.states))
        else:
            number = number if isinstance(limit, int) else 9 if op in (Op.MORE, Op.AT_LEAST) else 0
            prop.numbers[value.removeprefix("base ")] = number

    def amount(self, amount, wanted=2):
        """Arrange for a number to come to about `wanted`, and say what it is taken to be."""
        raise NotImplementedError

    def make_true(self, condition):
        raise NotImplementedError


def _one_way(kind):
    """With the first of each choice of words."""
    tests = []
    for test in kind.filters:
        while isinstance(test, n.AnyOf):
            test = test.filters[-1] if isinstance(test.filters[0], n.Among) else test.filters[0]
        if isinstance(test, n.Fits):
            kind = _one_way(test.kind)
            tests += kind.filters
        else:
            tests.append(test)
    return n.Kind(kind.type, tuple(tests))
