"""Adds to a script what goes differently under a continuous effect."""

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.lexicon import TOKENS
from tests.games.flesh_and_blood.real_cards.causing import Causing
from tests.games.flesh_and_blood.real_cards.table import END_TURN, FOE, ME, Link, Use, rival


class Exercising(Causing):
    def exercise(self, rule, is_static=False):
        """Do something that goes differently under a continuous effect."""
        if isinstance(rule, n.Gets):
            self._under(rule, is_static)
            return
        if isinstance(step := self.cause(rule.event, self.after), Use) and isinstance(rule, n.Forbid):
            step.is_refused = next(rule.event.find(n.Event)).verb in ("play", "activate", "attack")
        self.prepare(getattr(rule, "payment", None) or getattr(rule, "instead", None))
        self.amount(getattr(rule, "amount", None))

    def _under(self, rule, is_static):
        what, modifiers = rule.what, rule.modifiers
        step = None
        if isinstance(what, n.Next | n.Each):
            step = self._one_of(what, rule)
            prop = self.named.get(n.FromEvent("what"))
        elif isinstance(what, n.You | n.Actor) or what == n.FromEvent("to"):
            prop = self.hero(self.player(what))
        else:
            prop = self.prop(what) if not isinstance(what, n.Related) or what.relation != "host" else None
        if prop is None:
            if isinstance(what, n.Related):
                self.later.append(lambda: self.after(self.helper(ME, "Gain 1{h}.")))
            return
        self.named[n.Candidate()] = prop
        step = step or next(
            (each for each in self._uses() if isinstance(each, Use) and each.prop is prop), None
        )
        if isinstance(step, Link):
            self.link, self.main = (
                step,
                step if (is_static and self.main is None) or what != n.This() else self.main,
            )
        for modifier in modifiers:
            if (
                self._leads_to_the_aim(modifier)
                or self.aim is None
                or not any(map(self._leads_to_the_aim, modifiers))
            ):
                step = self._feel(modifier, prop, step, is_static) or step
        self.make_true(rule.condition)

    def _one_of(self, what, rule):
        """Play, attack or defend with an object of a kind."""
        kind, by = what.kind, self.player(getattr(what, "by", None))
        by, some = self.owner(kind, by), n.Some(kind)
        if any(each.name in TOKENS for each in kind.find(n.Called)) and kind.type != "attack":
            self.named[n.FromEvent("what")] = prop = self.invent(kind)
            return self.after(Link(prop)) if prop.name in ("Aether Ashwing", "Cintari Sellsword") else None
        if kind.type == "ability" and (link := next(kind.find(n.Linked), None)):
            prop = self.named[n.FromEvent("what")] = self.prop(link.to, "arena")
            return self.after(Link(prop) if prop.is_weapon else Use(prop, is_action=True))
        adjusts = [each.value for each in rule.modifiers if isinstance(each, n.Adjust)]
        if "defense" in adjusts or n.InState("defending") in kind.filters:
            is_down = any(getattr(each, "down", False) for each in rule.modifiers)
            return self.cause(
                n.Event(
                    "defend",
                    n.You() if self.owner(kind, FOE if is_down else ME) == ME else n.FromEvent("to"),
                    some,
                ),
                self.after,
            )
        by = FOE if n.Tagged("defense reaction") in kind.before and "attack" in self.this.words else by
        who = n.You() if by == ME else n.FromEvent("to")
        words = {
            each.tag for test in kind.before for each in test.find(n.Tagged) if not isinstance(test, n.Not)
        }
        if any(isinstance(each, n.Playable) and each.zone for each in rule.modifiers):
            self.named[n.FromEvent("what")] = self.fit(self.add(by, "hand"), kind)
            return None
        if kind.type == "attack" or "power" in adjusts or words & {"weapon", "dagger", "sword", "ally"}:
            return self.cause(n.Event("attack", who, some), self.after)
        if kind.type == "ability":
            self.named[n.FromEvent("what")] = prop = self.add(
                by, "arena", "item", text=["Instant - {r}: Gain 1{h}."]
            )
            return self.after(Use(prop))
        return self.cause(n.Event("play", who, some), self.after)

    def _feel(self, modifier, prop, step, is_static):
        """Do what one modifier of a card makes a difference to. Returns the step that uses the card."""
        match modifier:
            case n.Adjust("intellect"):
                self.steps += [END_TURN] * (1 if self.turn == prop.player else 2)
            case n.Adjust(by=amount) | n.SetBase(to=amount):
                if is_static or (isinstance(amount, n.Node) and amount.has(n.Candidate)):
                    self.amount(amount)
                if getattr(modifier, "value", "") == "cost" and not step:
                    return self._use(prop)
            case n.Playable():
                return self._play_by_leave(modifier, prop, step)
            case n.GrantAbility(ability):
                return self._as_granted(ability, prop, step)
            case n.Grant(n.Keyword("dominate" | "overpower")) if isinstance(
                step := step or self._use(prop), Link
            ):
                step.refused_defenders += [self.add(rival(prop.player), "hand") for _ in range(2)]
                return step
            case n.Grant(n.Keyword("arcane barrier" | "ward" | "spellvoid")):
                self.after(self.helper(FOE, "Deal 3 arcane damage to each hero."))
            case n.Grant(n.Keyword("go again")) if not step and prop.zone != "arena":
                return self._use(prop)
            case n.ExtraAttack():
                self.fit(prop, n.Kind("object"))
                self.steps += [Link(prop)] * (1 if step else 2)
            case n.LimitDefenders(kind, most) if isinstance(step, Link):
                step.refused_defenders += [
                    self.fit(self.add(rival(prop.player), "hand"), kind) for _ in range(most + 1)
                ]
            case n.Cannot("be played" | "be activated" | "attack"):
                step = step or self._use(prop)
                step.is_refused = True
            case n.Cannot("defend"):
                self.combat(rival(prop.player)).refused_defenders.append(prop)
                self.link.defenders[:] = [each for each in self.link.defenders if each is not prop]
            case n.Cannot("be prevented"):
                self.add(rival(prop.player), "arena", "aura", text=["Ward 1"])
                return step or (self._use(prop) if prop.is_weapon else None)
            case n.Cannot(gain) if gain.startswith("gain") and isinstance(step, Link):
                bonus = "+1{p}" if gain == "gain power" else gain.removeprefix("gain ")
                step.reactions.append(self.helper(prop.player, f"Target attack gets {bonus}."))
            case n.LoseKeyword(keyword):
                prop.text.append(keyword)
            case n.LoseAbilities():
                prop.text.append("Whenever you gain {h}, draw a card.")
                self.after(self.helper(prop.player, "Gain 1{h}."))
            case n.AddType(word):
                self.add(ME, "arena", "aura", text=[f"{word} attacks get +1{{p}}."])
                prop.words |= {"attack"} if not prop.is_listed else set()
        return None

    def _use(self, prop):
        is_attack = prop.is_weapon or prop.words & {"attack", "arrow"}
        if "arrow" in prop.words:
            self.string_a_bow(prop)
        if not prop.words.isdisjoint(("attack reaction", "defense reaction", "trap")):
            link = self.link or self.combat(ME if "attack reaction" in prop.words else FOE)
            link.reactions.append(Use(prop))
            return link.reactions[-1]
        return self.after(Link(prop) if is_attack else Use(prop, is_action="instant" not in prop.words))

    def _play_by_leave(self, leave, prop, step):
        if leave.zone and leave.zone != "here":
            prop.zone = leave.zone
        step = step or self._use(prop)
        if leave.as_instant:
            prop.clauses.append("as instant")
            prop.words |= set() if prop.is_listed else {"action"}
            prop.words -= set() if prop.is_listed else {"instant"}
            step.is_action = False
        self.prepare(leave.bonus)
        return step

    def _as_granted(self, ability, prop, step):
        """The same again, with the card that was given the ability in the place of this one."""
        if step is None and prop.zone != "hero" and not (prop.zone == "arena" and not prop.is_weapon):
            step = self.link if self.link and prop is self.link.prop else self._use(prop)
        own, self.this = self.this, prop
        self.main, self.link = step, step if isinstance(step, Link) else self.link
        if isinstance(ability, n.When):
            self.cause(ability.trigger, self.after)
            self.prepare(ability.effect)
        elif isinstance(ability, n.Always):
            self.exercise(ability.rule, is_static=True)
            self.make_true(ability.condition)
        self.this = own
        return step
