"""Builds, from the tree of an ability, a script in which that ability ought to matter."""

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.assembly import Home, home_of
from judge.games.flesh_and_blood.text.nodes import Until
from tests.games.flesh_and_blood.real_cards.exercising import Exercising
from tests.games.flesh_and_blood.real_cards.table import END_TURN, FOE, ME, PLAYED, Link, Use

_THEIRS = (Until.THEIR_NEXT_TURN, Until.THEIR_NEXT_ACTION_PHASE)


class Trial(Exercising):
    """`aim` is the part of the ability whose conditions are to be met."""

    def __init__(self, card, ability=None, aim=None):
        super().__init__(card)
        self.aim, self.pitches, self.later = aim, [], []
        words = self.this.words
        self.this.zone = "hero" if "hero" in words or "demi-hero" in words else "hand"
        if home_of(card) is Home.ARENA and self.this.zone == "hand":
            self.this.zone = "arsenal" if "mentor" in words else "arena"
        self.this.states += ["slot head"] * (n.Keyword("modular") in card.abilities)
        if "ally" in words and not card.activated:
            self.add(ME, "arena", "aura", text=['Allies you control get "Action - 0: Attack"'])
        self.show(ability)
        if any(isinstance(step, Use) and step.prop is self.this for step in self._uses()):
            self._make_playable(ability)
        while self.later:
            self.later.pop(0)()
        self._settle_resources(ability)

    def _uses(self):
        for step in self.steps:
            yield step
            yield from (*getattr(step, "reactions", ()), *getattr(step, "responses", ()))

    def _settle_resources(self, ability):
        stated = " ".join(self.this.states)
        is_awaited = isinstance(getattr(ability, "trigger", None), n.State)
        for each in self.card.abilities:
            if (
                isinstance(each, n.EntersWith)
                and self.this.zone == "arena"
                and each.kind not in stated
                and not is_awaited
            ):
                self.this.states.append(f"{each.kind} counters 3")
        if self.pitches:
            costs = [
                cost.effect.amount for cost in getattr(ability, "costs", ()) if isinstance(cost.effect, n.Pay)
            ]
            cost = costs[0] if costs and isinstance(ability, n.Activation) else self.card.stats.get("cost", 1)
            self.given[f"{ME} resources"] = max(0, cost - len(self.pitches))

    def _make_playable(self, ability):
        if self.this.zone in ("arena", "hero"):
            return
        if any(
            each.has(n.Cannot) and n.In(("arsenal",)) in each.find(n.In)
            for each in self.card.abilities
            if each is not ability
        ):
            self.this.zone = "arsenal"
        if "arrow" in self.this.words:
            self.string_a_bow(self.this)
        if "x count" in self.card.stats or any(
            isinstance(each, n.AdditionalCost) and each.has(n.X) for each in self.card.abilities
        ):
            self.this.clauses.append("choosing 2")
        if "left" in self.card.stats:
            is_right = ability in self.card.abilities[self.card.abilities.index(n.OtherSide()) :]
            self.this.clauses.append(f"choosing {1 + is_right}")
        for each in self.card.abilities:
            if each is not ability and isinstance(each, n.PlayOnlyIf):
                self.make_true(each.condition)
            elif each is not ability and isinstance(each, n.Instruction):
                for target in each.find(n.Target):
                    self.prop(target)

    def use_this(self):
        """The card is played, attacks or defends, as suits its type."""
        this, words = self.this, self.this.words
        if "attack" in words or (this.is_weapon and this.zone == "arena"):
            self.main = self.link = self.link_for(this, self.after)
        elif words & {"attack reaction", "defense reaction"}:
            self.main = self.after(Use(this))
            self.combat(ME if "attack reaction" in words else FOE)
        elif words & PLAYED:
            this.zone = "hand"
            self.main = self.after(Use(this, is_action="action" in words))
        elif "defense" in self.card.stats:
            self.combat(FOE).defenders.append(this)
        self._pay_to_play()

    def _pay_to_play(self):
        for each in self.card.abilities:
            if isinstance(each, n.AdditionalCost):
                self.make_true(getattr(each, "condition", None))
                self.this.clauses += ["with additional cost"] * each.optional
                self.prepare(each.costs)

    def show(self, ability):
        match ability:
            case n.Activation():
                self._activate(ability)
            case n.When():
                self.trigger(ability)
            case n.Always():
                self._static(ability)
            case n.PlayOnlyIf():
                self.use_this()
                self.main.is_refused = True
            case n.AlternativeCost(costs):
                self.use_this()
                self.this.clauses.append("with alternative cost")
                self.prepare(costs)
            case n.Contract():
                self.main = self.link = self.cause(n.Event("complete contract"), self.after)
            case _:
                self.use_this()
                at = next((at for at, each in enumerate(self.card.abilities) if each is ability), 0)
                for earlier in self.card.abilities[:at]:
                    self.prepare(earlier.effect if isinstance(earlier, n.Instruction) else None)
                self.prepare(getattr(ability, "effect", None))

    def _activate(self, ability):
        this, number = self.this, self.card.activated.index(ability) + 1
        this.zone = ability.zone or this.zone
        if ability.effect.has(n.Simply) and n.Simply("attack") in ability.effect.find(n.Simply):
            self.main = self.link = self.after(Link(this, "activates"))
        else:
            self.main = self.after(Use(this, "activates", ability.timing == "action"))
        this.clauses += [f"ability {number}"] * (number > 1)
        this.clauses += ["choosing 2"] * any(cost.has(n.X) for cost in ability.costs)
        if "reaction" in ability.timing:
            self.combat(ME if ability.timing == "attack reaction" else FOE)
        if this.zone == "hand" and not ability.zone:
            self.steps[:] = [self.link] if self.link else []
            self.link = (
                self.link_for(this, self.after)
                if not ability.has(n.InState) or "attacking" in str(ability)
                else self.combat(FOE)
            )
            self.link.defenders += [this] * (self.link.prop is not this)
            self.link.reactions[:] = [self.main]
        self.make_true(ability.condition)
        self.prepare((*ability.costs, ability.effect))

    def trigger(self, ability):
        for _ in range((ability.nth or 1) - 1):
            self.cause(ability.trigger, self.after)
        is_own = ability.trigger.has(n.This)
        if not is_own and self.this.zone == "hand" and not ability.zone and self.main is None:
            self.use_this()
        step = self.cause(ability.trigger, self.after)
        if isinstance(step, Link):
            self.link = step
        self.main = step or self.main
        if is_own and self.this.zone == "hand":
            self._pay_to_play()
        self.make_true(ability.provided)
        self.prepare(ability.effect)

    def _static(self, ability):
        rule = ability.rule
        is_own = isinstance(rule, n.Gets) and rule.what == n.This()
        if is_own and any(getattr(each, "value", "") == "defense" for each in rule.modifiers):
            if "defense reaction" in self.this.words:
                self.use_this()
            else:
                self.combat(FOE).defenders.append(self.this)
        elif (self.this.zone == "hand" and not ability.zone) or (is_own and self.this.is_weapon):
            self.use_this()
        self.exercise(rule, is_static=True)
        if self.main is None and self.steps and isinstance(self.steps[0], Use):
            self.main = self.steps[0]
            self.link = self.link or (self.main if isinstance(self.main, Link) else None)
        self.make_true(ability.condition)

    def _leads_to_the_aim(self, node):
        return self.aim is None or any(each is self.aim for each in node.find(n.Node))

    def prepare(self, effect):
        """Set out what an instruction needs, and meet the conditions on the way to the aim."""
        match effect:
            case tuple():
                for each in effect:
                    self.prepare(each)
            case n.If(condition, inner):
                if (
                    self._leads_to_the_aim(inner)
                    or not self.card.abilities
                    or not any(self._is_rival(effect))
                ):
                    self.make_true(condition)
                    self.prepare(inner)
            case n.Rather(usual, condition, instead):
                self.prepare(usual)
                if self._leads_to_the_aim(instead):
                    self.make_true(condition)
                    self.prepare(instead)
            case n.Modes(modes):
                number = next((at for at, mode in enumerate(modes, 1) if self._leads_to_the_aim(mode)), 1)
                self.amount(effect.count, 1)
                self.prepare(modes[number - 1])
            case n.By(who, inner):
                outer, self.actor = (
                    self.actor,
                    self.player(who) if who.has(n.Kind) or not isinstance(who, n.Involved) else ME,
                )
                if isinstance(who, n.Involved) and who.event.verb == "win clash":
                    self.add(ME, "deck", "attack")
                self.prepare(inner)
                self.actor = outer
            case n.Lasts(rule, until):
                self._lasting(rule, until)
            case n.Later():
                self.later.append(lambda actor=self.actor: self._delayed(effect, actor))
            case n.Node():
                self._plain(effect)

    def _is_rival(self, sentence):
        """The aim is the `otherwise` of this sentence."""
        return (
            self._leads_to_the_aim(each)
            for ability in self.card.abilities
            for each in ability.find(n.Otherwise)
        )

    def _plain(self, effect):
        for child in effect.children():
            if isinstance(child, n.What):
                prop = self.prop(child)
                self._ready(prop, effect)
            elif isinstance(child, n.Computed):
                self.amount(child)
            elif isinstance(child, n.Effect):
                self.prepare(child)
        match effect:
            case n.Search():
                self.add(ME, "deck", "resource")
                self.prop(effect)
            case n.Pay("chi"):
                self.given[f"{ME} chi"] = 9
            case n.Opt():
                self.add(self.actor, "deck"), self.add(self.actor, "deck", "attack")
            case n.Simply("reload"):
                self.add(ME, "hand")
            case n.Do("count as a hit"):
                self.add(ME, "arena", "aura", text=["Whenever a dagger hits, gain 1{h}."])
            case n.Do("intimidate"):
                self.add(FOE, "hand"), self.add(FOE, "hand")
            case n.Amp():
                self.later.append(
                    lambda: self.after(self.helper(ME, "Deal 1 arcane damage to each opposing hero."))
                )
            case n.Wager() if not self.link:
                self.combat()

    def _ready(self, prop, effect):
        if prop is None:
            return
        match effect:
            case n.Do("turn face-up"):
                prop.states.append("face-down")
            case n.Do("awaken"):
                self.add(ME, "inventory", "ally", name="Other Face")
                prop.numbers["back"] = "Other Face"
            case n.Do(verb):
                self.named[verb.removesuffix(" face-down")] = prop
            case n.RemoveCounters(kind=kind) | n.MoveCounters(kind=kind) if kind not in " ".join(prop.states):
                prop.states.append(f"{kind} counters 3")
            case n.Put(zone="arsenal"):
                prop.is_put_there = True
                prop.words |= set() if prop.is_listed else {"attack"}
            case n.Put(zone="deck", how="bottom") if prop.zone == "deck":
                self.add(prop.player, "deck", "attack")

    def _lasting(self, rule, until):
        if isinstance(rule, n.Gets) and not isinstance(rule.what, n.Next | n.Each):
            self.prop(rule.what)
        for amount in (each.by for each in getattr(rule, "modifiers", ()) if isinstance(each, n.Adjust)):
            if not (isinstance(amount, n.Node) and amount.has(n.Candidate)):
                self.amount(amount)

        def exercise(actor=self.actor):
            self.actor = actor
            self.steps += [END_TURN] * (until in _THEIRS) + [END_TURN] * 2 * (until is Until.YOUR_NEXT_TURN)
            self.exercise(rule)

        self.later.append(exercise)

    def _delayed(self, later, actor):
        self.actor, self.link = actor, None if later.trigger.has(n.Some) else self.link
        step = self.cause(later.trigger, self.after)
        if isinstance(step, Link):
            self.main = self.link = step
        self.prepare(later.effect)
