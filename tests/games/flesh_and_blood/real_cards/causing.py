"""Makes conditions true, and makes events happen."""

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.nodes import Op, Span
from tests.games.flesh_and_blood.real_cards.staging import Staging, number_that_is
from tests.games.flesh_and_blood.real_cards.table import CLOSE, END_TURN, FOE, ME, Link, Use, rival

_BY_KEYWORD = {"boost": "Boost", "scrap": "Scrap", "beat chest": "Beat Chest", "fuse": "Ice Fusion"}
_SOURCES = {"discard": "hand", "banish": "hand", "reveal": "hand", "charge": "hand", "destroy": "arena"}
_PLAIN = {
    "draw": "Draw a card.",
    "gain life": "Gain 2{h}.",
    "lose life": "Lose 1{h}.",
    "roll": "Roll a 6 sided die.",
    "intimidate": "Intimidate each opposing hero.",
}


class Causing(Staging):
    def amount(self, amount, wanted=2):
        match amount:
            case int():
                return amount
            case n.CountOf(kind):
                self.invent(kind, wanted)
            case n.Times(event, span) | n.Total(event, span):
                self.make_true(n.Happened(event, span, wanted if isinstance(amount, n.Times) else 1))
            case n.ValueOf(what, value) if prop := self.prop(what):
                if value.endswith("counters") or not prop.is_listed:
                    self.set_value(prop, value, Op.EQUAL, wanted)
            case n.Arithmetic(left, operation, right):
                self.amount(left, 4), self.amount(right, 1 if operation == "minus" else wanted)
            case n.Tally():
                for _ in range(wanted - 1):
                    self.before(Link(self.add(self.link.prop.player if self.link else ME, "hand", "attack")))
        return wanted

    def make_true(self, condition):
        match condition:
            case n.And(parts):
                for part in parts:
                    self.make_true(part)
            case n.Or(parts):
                self.make_true(parts[0])
            case n.Is(what, kind):
                self._is(what, kind)
            case n.Compare(n.ValueOf(n.You(), "life"), op, limit):
                self.given[f"{ME} life"] = number_that_is(op, limit) if isinstance(limit, int) else 10
            case n.Compare(n.ValueOf(what, value), op, n.Computed() as limit) if prop := self.prop(what):
                self.set_value(prop, value, op, limit)
            case n.Compare(left, op, right) if op in (Op.AT_LEAST, Op.MORE, Op.EQUAL) and right != 0:
                self.amount(left, number_that_is(op, self.amount(right, 1)))
            case n.Compare(n.CountOf(kind), Op.EQUAL, 0) if n.In(("deck",), n.You()) in kind.after:
                self.given[f"{ME} deck"] = "empty"
            case n.Compare(_, Op.LESS | Op.AT_MOST, right):
                self.amount(right, 3)
            case n.Happened(event, span, count):
                for _ in range(count):
                    self._has_happened(event, span)
            case n.LastAttack(kind):
                link = self.before(Link(self.add(ME, "hand", "attack")))
                self.fit(link.prop, kind)
            case n.During("turn", whose) if whose != n.You():
                self.turn = FOE
            case n.Untrue(n.During()):
                self.turn = FOE

    def _is(self, what, kind):
        if isinstance(what, n.You | n.Role | n.Actor) and what != n.Role("attack"):
            self.fit_hero(self.player(what), kind)
        elif prop := self.prop(what):
            if prop is self.this and (n.InState("defending") in kind.before) and not self.link:
                self.combat(FOE).defenders.append(prop)
            self.fit(prop, kind)
        else:
            self.fit_hero(FOE, kind)

    def _has_happened(self, event, span):
        event = next(event.find(n.Event))
        kind = getattr(event.what, "kind", None)
        played = (
            self.prop(event.what)
            if isinstance(event.what, n.This | n.Candidate | n.Earlier | n.FromEvent)
            else None
        )
        if event.verb in _BY_KEYWORD and played:
            self.pay_keyword(played, event)
        elif event.verb == "rune gate" and played:
            played.zone, played.numbers["cost"] = "banished", 0
            played.text.append("Rune Gate")
            played.clauses.append("with rune gate")
            for _ in range(self.card.stats["cost"] if played.is_listed else 0):
                self.add(ME, "arena", name="Runechant", is_listed=True)
        elif event.verb == "pitch" and span in (Span.EVER, Span.WAY):
            self._pitch_for(self.main.prop if self.main else self.this, kind)
        elif span is Span.WAY or (span is Span.EVER and event.verb in _SOURCES):
            if (spent := self.named.get(event.verb)) and kind:
                self.fit(spent, kind)
            elif event.verb == "win clash":
                self.add(self.player(event.by), "deck", "attack")
            elif event.verb == "deal" and event.at_least:
                self.before(self.helper(ME, "Amp 5."))
        elif event.verb == "defend" and span is Span.LINK:
            self.invent(n.Kind("card", (n.InState("defending"),), kind.after if kind else ()))
        elif (
            played
            and event.verb in ("attack", "hit", "defend")
            and not any(getattr(each, "prop", 0) is played for each in self.steps)
        ):
            self.cause(event, lambda step: self.steps.insert(0, step) or step)
            self.turn = self.steps[0].prop.player
        elif not played:
            self.cause(event, self.before)

    def _pitch_for(self, prop, kind):
        pitched = self.add(ME, "hand")
        self.fit(pitched, kind) if kind else None
        names = [each.removeprefix("pitching ") for each in prop.clauses if each.startswith("pitching")]
        prop.clauses[:] = [each for each in prop.clauses if not each.startswith("pitching")]
        prop.clauses.append("pitching " + "; ".join((*names, f'"{pitched.name}"')))
        pitched.numbers["pitch"] = 1
        pitched.words |= {"resource"} if "chi" in pitched.words else set()
        self.pitches.append(pitched)
        return pitched

    def pay_keyword(self, prop, event):
        word = "fusion" if event.verb == "fuse" else event.verb
        talents = list(event.details) or ["ice"]
        if not prop.is_listed:
            prop.text.append(f"{talents[0]} Fusion" if word == "fusion" else _BY_KEYWORD[event.verb])
        prop.clauses.append(f"with {word}")
        if word == "fusion":
            self.add(prop.player, "hand", "earth", "ice", "lightning")
        elif word == "boost":
            self.add(prop.player, "deck", "mechanologist")
        else:
            self.add(
                prop.player,
                *(("graveyard", "item") if word == "scrap" else ("hand", "attack")),
                numbers={"power": 6},
            )

    def cause(self, event, place):
        """Put steps in their `place` that make the event happen. Returns the last."""
        if isinstance(event, n.Provided):
            step = self.cause(event.event, place)
            self.main, self.link = self.main or step, self.link or (step if isinstance(step, Link) else None)
            self.make_true(event.condition)
            return step
        if isinstance(event, n.State):
            return self._bring_about(event.condition, place)
        event = next(event.find(n.Event))
        kind = getattr(event.what, "kind", None)
        by = self.owner(kind, self.player(event.by)) if kind else self.player(event.by)
        if event.verb.endswith("phase"):
            return self._reach(event, by, place)
        if event.verb in (
            "attack",
            "hit",
            "target",
            "wager",
            "win wager",
            "link resolves",
            "chain closes",
            "gain power",
        ):
            return self._attack(event, by, place)
        method = getattr(self, f"_cause_{event.verb.replace(' ', '_').replace('-', '_')}", None)
        if method:
            return method(event, by, place)
        if event.verb in _PLAIN:
            return place(self.helper(by, _PLAIN[event.verb]))
        if event.verb in _BY_KEYWORD:
            link = place(Link(self._subject(event, by, "hand", "attack")))
            self.pay_keyword(link.prop, event)
            return link
        return self._move(event, by, place) if event.verb in (*_SOURCES, "put", "leave") else None

    def _bring_about(self, condition, place):
        """A state that holds as the table is set triggers nothing, so counters are taken off in play."""
        test = next(condition.find(n.Has), None)
        if test is None or not test.value.endswith(" counters"):
            return self.make_true(condition)
        self.this.states.append(f"{test.value} 1")
        return place(self.helper(ME, f"Remove all {test.value} from each permanent."))

    def _subject(self, event, by, zone, *words):
        is_known = event.what is not None and not isinstance(event.what, n.Some)
        prop = (is_known and self.prop(event.what)) or self.add(by, zone, *words)
        self.named[n.FromEvent("what")] = prop
        return prop

    def _fitted(self, prop, what):
        return self.fit(prop, what.kind) if isinstance(what, n.Some) else prop

    def _reach(self, event, by, place):
        if place == self.before:
            return
        if not self.steps:
            self.turn = by if event.verb == "end phase" else rival(by)
        self.steps += [END_TURN] * (1 if len(self.steps) == 0 else 2)
        return

    def link_for(self, prop, place):
        """The link that this card attacks on already, or a new one."""
        found = next((step for step in self.steps if isinstance(step, Link) and step.prop is prop), None)
        if not self.steps:
            self.turn = prop.player
        return found or place(Link(prop))

    def _attack(self, event, by, place):
        is_the_card = (
            "attack" in self.card.tags and event.what is None and place != self.before and self.main is None
        )
        if event.verb in ("chain closes", "link resolves") and self.link:
            return self.after(CLOSE) and self.link
        if event.to == n.This() or event.to == n.You():
            by = FOE
            if isinstance(self.main, Use) and self.link is None and not self.main.is_action:
                return self.combat(FOE)
        link = self.link_for(self.this if is_the_card else self._subject(event, by, "hand", "attack"), place)
        self._fitted(link.prop, event.what)
        if event.to == n.This():
            link.prop.clauses.append(f'targeting "{self.this.name}"')
        elif kind := getattr(event.to, "kind", None):
            self.fit_hero(rival(by), kind)
        if "wager" in event.verb:
            link.prop.text.append("When this attacks a hero, wager with them.")
        if event.verb == "gain power":
            link.reactions.append(self.helper(by, "Target attack gets +1{p}."))
        return link

    def _cause_play(self, event, by, place):
        prop = self._subject(event, by, "hand")
        kind = getattr(event.what, "kind", n.Kind("card"))
        self._fitted(prop, event.what)
        if prop.zone == "banished" and not prop.is_listed:
            prop.text.append("You may play this from your banished zone.")
        if kind.type == "attack" or prop.words & {"attack", "arrow"}:
            link = self.link_for(prop, place)
            self.fit(prop, n.Kind("attack"))
            return link
        if prop.words & {"attack reaction", "defense reaction", "trap"}:
            attacker = by if "attack reaction" in prop.words else rival(by)
            is_now = self.link and self.link.prop.player == attacker
            link = self.link if is_now else self.link_for(self.add(attacker, "hand", "attack"), place)
            link.reactions.insert(0 if place == self.before else len(link.reactions), Use(prop))
            return link.reactions[0 if place == self.before else -1]
        if not prop.is_listed and "action" not in prop.words:
            prop.words.add("instant")
        if not self.steps and "action" in prop.words:
            self.turn = by
        return place(Use(prop, is_action="action" in prop.words))

    def _cause_activate(self, event, by, place):
        if event.what == n.This():
            return self.link_for(self.this, place) if self.this.is_weapon else place(Use(self.this))
        if (kind := getattr(event.what, "kind", None)) and kind.type == "attack":
            return self._attack(event, by, place)
        return place(self.helper(by, "Gain 1{h}."))

    def _cause_defend(self, event, by, place):
        by = FOE if event.to == n.This() else by
        defender = self._subject(event, by, "hand")
        if isinstance(event.to, n.This) or (self.link and self.link.prop.player != by and self.main):
            link = self.link_for(self.this, place) if event.to == n.This() else self.link
        else:
            link = self.link_for(self.add(rival(by), "hand", "attack"), place)
        self._fitted(link.prop, event.to)
        self.named[n.FromEvent("to")] = link.prop
        self._fitted(defender, event.what)
        if "defense reaction" in defender.words:
            link.reactions.append(Use(defender))
        else:
            link.defenders.append(defender)
        if event.beside:
            link.defenders.append(self._fitted(self.add(by, "hand"), event.beside))
        return link

    def _cause_deal(self, event, by, place):
        by = FOE if event.to in (n.You(), n.This()) else ME if event.by is None else by
        if isinstance(event.what, n.Chosen):
            return place(self.helper(FOE, "Deal 3 damage to each hero."))
        kind, is_arcane = getattr(event.what, "kind", None), "arcane" in event.details
        if isinstance(event.to, n.Some):
            self.fit_hero(rival(by), event.to.kind)
        is_an_attack = kind and (
            kind.type == "attack" or n.Tagged("attack") in kind.filters or n.Tagged("weapon") in kind.filters
        )
        if isinstance(event.what, n.This | n.Earlier) and (prop := self.prop(event.what)):
            return self._attack(event, by, place) if prop.is_weapon or "attack" in prop.words else None
        if is_an_attack or "physical" in event.details:
            return self._attack(event, by, place)
        amount = event.at_most or max(event.at_least or 0, 3)
        victim = "each ally" if event.to == n.This() else "each hero"
        prop = self.add(by, "hand", text=[f"Deal {amount} {'arcane ' * is_arcane}damage to {victim}."])
        self.fit(prop, kind) if kind else None
        prop.words |= set() if "action" in prop.words else {"instant"}
        return place(Use(prop, is_action="action" in prop.words))

    def _cause_create(self, event, by, place):
        name = next((each.name for each in (event.what or event).find(n.Called)), "Might")
        return place(
            self.helper(by, f"Create a {name} {'in your hand' if name == 'Crouching Tiger' else 'token'}.")
        )

    def _cause_enter(self, event, by, place):
        prop = self._fitted(self._subject(event, by, "hand", "instant"), event.what)
        if not prop.words & {"action", "instant"} or "token" in prop.words:
            prop.zone = "graveyard"
            return place(self.helper(by, "Put a card from your graveyard into the arena."))
        prop.zone = "hand"
        return place(Use(prop, is_action="action" in prop.words))

    def _cause_equip(self, event, by, place):
        self._subject(event, by, "inventory", "equipment").zone = "inventory"
        return place(self.helper(by, "Equip a card from your inventory."))

    def _cause_pitch(self, event, by, place):
        pitched = self._fitted(self._subject(event, by, "hand"), event.what)
        pitched.zone = "hand"
        return place(self.helper(by, self._telling("Pitch", pitched)))

    def _cause_transcend(self, event, by, place):
        self.add(by, "inventory", "resource", name="Inner Self")
        return place(
            Use(self.add(by, "hand", "instant", text=["Transcend."], numbers={"back": "Inner Self"}))
        )

    def _cause_crank(self, event, by, place):
        text = ["Crank", "This enters the arena with 2 steam counters."]
        return place(Use(self.add(by, "hand", "instant", "item", text=text)))

    def _cause_win_clash(self, event, by, place):
        self._subject(event, by, "deck", "attack").zone = "deck"
        return place(self.helper(by, "Clash with target opposing hero."))

    def _cause_turn_face_up(self, event, by, place):
        self._subject(event, by, "arsenal").zone = "arsenal"
        return place(self.helper(by, "Turn a card in your arsenal face-up."))

    def _cause_complete_contract(self, event, by, place):
        contract = next((each for each in self.card.abilities if isinstance(each, n.Contract)), None)
        if contract is None:
            text = ["You are contracted to draw a card.", "When this hits, draw a card."]
            return place(Link(self.add(by, "hand", "attack", text=text)))
        link = self.link_for(self.this, place)
        if contract.event.verb == "hit":
            self.fit_hero(FOE, contract.event.to.kind)
        else:
            self.fit(self.add(FOE, "graveyard"), contract.event.what.kind)
            link.reactions.append(self.helper(ME, "Banish a card from target opposing hero's graveyard."))
        return link

    def _telling(self, verb, prop, rest=""):
        zone = {"arena": "", "banished": " from your banished zone"}.get(prop.zone, f" from your {prop.zone}")
        return (
            f"{verb} {'a card' if zone else 'a permanent'} named {prop.name.partition(',')[0]}{zone}{rest}."
        )

    def _move(self, event, by, place):
        details = dict(each.partition(" ")[::2] for each in event.details)
        if "boost" in details:
            link = place(Link(self.prop(event.to) or self.add(by, "hand", "attack")))
            self._fitted(self._subject(event, by, "deck"), event.what).zone = "deck"
            self.pay_keyword(link.prop, n.Event("boost"))
            return link
        zone = details.get("from") or _SOURCES.get(event.verb, "arena" if event.verb == "leave" else "hand")
        if event.to == n.This():
            return self._banished_by_this(event, place)
        prop = self._fitted(self._subject(event, by, zone), event.what)
        if "attack" in prop.words and zone == "arena":
            link = self.link_for(prop, place)
            prop.zone = "hand"
            link.reactions.append(self.helper(by, "Destroy target attack."))
            return link
        prop.zone = prop.zone if prop.zone == "arena" and prop.is_listed else zone
        if "random" in details:
            return place(self.helper(by, f"Discard a random card named {prop.name.partition(',')[0]}."))
        if event.verb != "put":
            return place(
                self.helper(by, self._telling("Destroy" if event.verb == "leave" else event.verb, prop))
            )
        into = details["into"]
        if into == "banished":
            return place(self.helper(by, self._telling("Banish", prop)))
        return place(
            self.helper(
                by, self._telling("Put", prop, f"{' face-up' * ('face-up' in details)} into your {into}")
            )
        )

    def _banished_by_this(self, event, place):
        self._fitted(self.add(FOE, "deck"), event.what)
        self._fitted(self.add(FOE, "graveyard"), event.what)
        return self.link_for(self.this, place)
