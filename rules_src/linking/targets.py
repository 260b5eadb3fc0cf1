"""Whether a reference's words fit the rule that its number names, and if not, which rule they fit."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise

from rules_src.model import Rule
from rules_src.parsing.schemes import Scheme

STEP = re.compile(r"\b([A-Z][a-z]+) ([0-9]{1,2})(?::| [-–—]) (?=[A-Z])")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be by for from full if in information is it more of on or rule rules s section"
        " see that the these this to with",
    )
)
_NAME_AFTER = re.compile(r"[.,:]? [“\"<]?([A-Z][^.,;()“”\"\n]{1,60}?)(?= for |[.,;)”\"\n]|$)")
_TOPIC_AFTER = re.compile(
    r"[^()\n]{0,60}? for (?:(?:more|(?:more )?(?:information|details)) (?:on|about) ([^.,;()\n]{3,50})"
    r"|([^.,;()\n]{3,40}) (?:rules|definitions?)\b)"
)
_LEAD_IN = re.compile(r"([A-Z][\w’'-]*(?: [\w’'-]+){0,3})(?: \[[^\]]*\])?(?::| [–—]) ")
_ASIDE = re.compile(r"\([^()]*\)")
_NEAR = 10  # How many numbers away a wrong one is likely to be.
_DEFINES = ("referred ", "called ", "known ")


def stems(words: str) -> str:
    """The words that carry meaning, with no plurals, each between spaces so that phrases can be sought."""
    kept = (word for word in re.findall(r"[^\W\d_]+", words.lower()) if word not in _FILLER)
    return " " + "".join(re.sub(r"ies$", "y", word).removesuffix("s") + " " for word in kept)


def _label(rule: Rule) -> str:
    """What a rule is called: its title without "Step 2:", or the words that lead into it ("Ready – …")."""
    if rule.title:
        return STEP.sub("", rule.title)
    found = _LEAD_IN.match(rule.text)
    return found[1] if found else ""


class Targets:
    def __init__(self, rules: Mapping[str, Rule], scheme: Scheme) -> None:
        self._rules, self._scheme = rules, scheme
        self._position = {id: position for position, id in enumerate(rules)}
        self._children: dict[str | None, list[Rule]] = defaultdict(list)
        self._by_title: dict[str, list[Rule]] = defaultdict(list)
        self._by_label: dict[tuple[str | None, str], list[Rule]] = defaultdict(list)
        self._stems: dict[str, str] = {}
        self._place: dict[str, int] = {}
        for rule in rules.values():
            self._place[rule.id] = len(self._children[rule.parent])
            self._children[rule.parent].append(rule)
            if stems(rule.title).strip():
                self._by_title[stems(rule.title)].append(rule)
            if label := stems(_label(rule)).strip():
                self._by_label[rule.parent, f" {label} "].append(rule)

    def meant_instead(self, source: Rule, id: str, before: str, after: str) -> tuple[str, str] | None:
        """For a number that exists: the rule that the words name, and those words, if it is another."""
        source, target = self._rules[source.id], self._rules[id]
        if name := _NAME_AFTER.match(after):
            phrase = stems(name[1])
            named = [rule for rule in self._numbered_with_title(phrase) if rule is not source]
            if named and not self._bears_name(target, phrase):
                return self._nearest(named, id), name[1]
            if found := self._sibling_called(phrase, target, source):
                return found, name[1]
        if topic := _TOPIC_AFTER.match(after):
            words = re.sub(r"^the ", "", topic[1] or topic[2])
            if words[0].isupper() and (found := self._explains(stems(words), target, source)):
                return found, words
            silent = not any(stems(words) in self._words(rule) for rule in self._scope(target))
            if silent and (found := self._sibling_called(stems(words), target, source)):
                return found, words
        if not before.endswith(("(", "[")) or (source.title and stems(source.title) == stems(target.title)):
            return None
        if not target.title:
            return self._neighbour_on_topic(source, target, before)
        return (
            self._sibling_named_before(target, before)
            or self._neighbour_named(source, target)
            or self._narrower_section(source, target, before)
        )

    def likely(self, source: Rule, id: str, sentence: str) -> str | None:
        """For a number that does not exist: the rule near it whose words best fit the sentence."""
        source, wanted = self._rules[source.id], set(stems(sentence).split())
        parent = self._scheme.parent(id)
        siblings = self._children.get(parent, [])
        place = bisect(siblings, self._scheme.key(id), key=lambda rule: self._scheme.key(rule.id))
        near = siblings[max(place - _NEAR, 0) : place + _NEAR]
        if name := _NAME_AFTER.match(sentence.partition(id)[2]):
            named = self._numbered_with_title(stems(name[1]))
            if named:
                return next((rule for rule in named if rule in near), named[0]).id

        def fit(rule: Rule) -> float:
            title = set(stems(rule.title).split()) if rule.title else set()
            text = wanted & set(self._words(rule).split())
            return len(wanted & title) / max(len(title), 1) + len(text) / max(len(wanted), 1) / 2

        ranked = sorted((rule for rule in near if rule is not source), key=fit, reverse=True)
        runner_up = fit(ranked[1]) if len(ranked) > 1 else 0
        return ranked[0].id if ranked and fit(ranked[0]) >= max(0.45, runner_up + 0.1) else None

    def titled(self, name: str) -> str | None:
        """The one rule with this title, or the one chapter whose title opens so: "see Errata"."""
        phrase = stems(name)
        if not phrase.strip():
            return None
        found = self._by_title.get(phrase) or [
            rule for rule in self._children[None] if stems(rule.title).startswith(phrase)
        ]
        return found[0].id if len(found) == 1 else None

    def step_named(self, noun: str, words: str) -> tuple[Rule, str] | None:
        """The one rule titled like "Step 2: Execute", from "Step" and the words that open with its name."""
        named = [
            (rule, number)
            for name, rule, number in self._steps.get(noun, ())
            if re.match(rf"{re.escape(name)}(?![\w-]| [A-Z])", words)
        ]
        return named[0] if len(named) == 1 else None

    @cached_property
    def _steps(self) -> Mapping[str, list[tuple[str, Rule, str]]]:
        steps = defaultdict(list)
        for rule in self._rules.values():
            if (found := STEP.match(rule.title)) and (name := rule.title[found.end() :]):
                steps[found[1]].append((name, rule, found[2]))
        return steps

    def _numbered_with_title(self, phrase: str) -> list[Rule]:
        """A number cannot have been meant for a glossary's entry."""
        return [rule for rule in self._by_title.get(phrase, ()) if not rule.id[0].islower()]

    def _bears_name(self, target: Rule, phrase: str) -> bool:
        """A rule may be cited by its own title, by its section's, or for what it says."""
        own = stems(target.title)
        if (own.strip() and own in phrase) or phrase in self._words(target):
            return True
        return self._is_under(target, phrase)

    def _is_under(self, rule: Rule, phrase: str) -> bool:
        while rule.parent is not None:
            rule = self._rules[rule.parent]
            if phrase in stems(rule.title):
                return True
        return False

    def _explains(self, phrase: str, target: Rule, source: Rule) -> str | None:
        """The rule that explains a topic of which the cited one says nothing."""
        if not phrase.strip() or any(phrase in self._words(rule) for rule in self._scope(target)):
            return None
        neighbours = self._neighbours(target)
        holders = self._containing(phrase)
        for found in (
            [rule for rule in holders if phrase in stems(rule.title) and rule.parent == target.parent],
            [rule for rule in holders if any(cue + phrase[1:] in self._words(rule) for cue in _DEFINES)],
            [rule for rule in holders if rule in neighbours],
            self._numbered_with_title(phrase),
        ):
            if others := [rule for rule in found if rule is not source]:
                return self._nearest(others, target.id)
        return None

    def _sibling_called(self, phrase: str, target: Rule, source: Rule) -> str | None:
        """Among rules that each have a name, the one with exactly this, if the cited one has another."""
        named = self._by_label.get((target.parent, phrase), [])
        own = stems(_label(target))
        if len(named) != 1 or not own.strip() or own == phrase or named[0] is source:
            return None
        return named[0].id

    def _sibling_named_before(self, target: Rule, before: str) -> tuple[str, str] | None:
        """ "the main phase (4.2)", where 4.2 is the start phase and 4.3 the main phase."""
        lead = stems(before)
        if set(stems(target.title).split()) <= set(lead.split()):
            return None
        for rule in self._children[target.parent]:
            phrase = stems(rule.title)
            if phrase.count(" ") > 2 and lead.endswith(phrase) and phrase not in self._words(target):
                return rule.id, rule.title
        return None

    def _neighbour_named(self, source: Rule, target: Rule) -> tuple[str, str] | None:
        """A rule that speaks only of the "Action Phase" cites the "Start Phase", which is next to it."""
        own, said = stems(target.title).split(), self._words(source)
        if len(own) < 2 or any(f" {word} " in said for word in own[:-1]):
            return None
        cited = set(re.findall(self._scheme.number, source.text))
        for rule in self._neighbours(target):
            phrase = stems(rule.title)
            alike = phrase.split()[-1:] == own[-1:] and len(phrase.split()) > 1
            inside = rule is source or source.id.startswith((rule.id + self._scheme.separator, target.id))
            if alike and said.count(phrase[:-1]) > 1 and rule.id not in cited and not inside:
                return rule.id, rule.title
        return None

    def _narrower_section(self, source: Rule, target: Rule, before: str) -> tuple[str, str] | None:
        """A rule of "Types" cites its own section, in words that make up the title "Type Keywords"."""
        if source.parent != target.id:
            return None
        own, said = set(stems(target.title).split()), set(stems(before).split())
        for rule in self._containing(stems(target.title)) if own else ():
            if own < set(stems(rule.title).split()) <= said and rule.parent != target.id:
                return rule.id, rule.title
        return None

    def _neighbour_on_topic(self, source: Rule, target: Rule, before: str) -> tuple[str, str] | None:
        """The sentence is about a term that the cited rule has only in an aside, and the next dwells on."""
        words = stems(before).split()
        said = " ".join(stems(_ASIDE.sub("", rule.text)) for rule in self._scope(target))
        for term in (f" {first} {second} " for first, second in pairwise(words)):
            if self._numbered_with_title(term) and term not in said and not self._is_under(target, term):
                for rule in self._neighbours(target):
                    if (
                        self._words(rule).count(term[:-1]) > 1
                        and rule is not source
                        and rule.id not in source.text
                    ):
                        return rule.id, self._by_title[term][0].title
        return None

    def _neighbours(self, target: Rule) -> list[Rule]:
        siblings, place = self._children[target.parent], self._place[target.id]
        return [rule for rule in siblings[max(place - 1, 0) : place + 2] if rule is not target]

    def _scope(self, rule: Rule) -> list[Rule]:
        """A rule and all beneath it. A heading with nothing beneath it covers what follows, to the next."""
        scope = [rule]
        if not rule.text and not self._children.get(rule.id):
            siblings = self._children[rule.parent]
            for sibling in siblings[self._place[rule.id] + 1 :]:
                if sibling.title:
                    break
                scope.append(sibling)
        for member in scope:
            scope += self._children.get(member.id, ())
        return scope

    def _containing(self, phrase: str) -> list[Rule]:
        rarest = min((self._by_word.get(word, []) for word in phrase.split()), key=len)
        return [rule for rule in rarest if phrase in self._words(rule)]

    @cached_property
    def _by_word(self) -> Mapping[str, list[Rule]]:
        index = defaultdict(list)
        for rule in self._rules.values():
            for word in set(self._words(rule).split()):
                index[word].append(rule)
        return index

    def _words(self, rule: Rule) -> str:
        if rule.id not in self._stems:
            self._stems[rule.id] = stems(f"{rule.title} {rule.text}")
        return self._stems[rule.id]

    def _nearest(self, rules: Iterable[Rule], id: str) -> str:
        return min(rules, key=lambda rule: abs(self._position[rule.id] - self._position[id])).id
