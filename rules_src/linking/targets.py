"""Whether a reference's words fit the rule that its number names, and if not, which rule they fit."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from rules_src.model import Rule
from rules_src.parsing.schemes import Scheme

_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be by for from full if in information is it more of on or rule rules s section"
        " see that the these this to with",
    )
)
_NAME_AFTER = re.compile(r"[.,:]? [“\"<]?([A-Z][^.,;()“”\"\n]{1,60}?)(?= for |[.,;)”\"\n]|$)")
_TOPIC_AFTER = re.compile(
    r"[^()\n]{0,60}? for (?:(?:more )?(?:information|details) (?:on|about) ([^.,;()\n]{3,50})"
    r"|([^.,;()\n]{3,40}) (?:rules|definitions?)\b)"
)
_NEAR = 10  # How many numbers away a wrong one is likely to be.
_DEFINES = ("referred ", "called ", "known ")


def stems(words: str) -> str:
    """The words that carry meaning, with no plurals, each between spaces so that phrases can be sought."""
    kept = (word for word in re.findall(r"[^\W\d_]+", words.lower()) if word not in _FILLER)
    return " " + "".join(re.sub(r"ies$", "y", word).removesuffix("s") + " " for word in kept)


class Targets:
    def __init__(self, rules: Mapping[str, Rule], scheme: Scheme) -> None:
        self._rules, self._scheme = rules, scheme
        self._position = {id: position for position, id in enumerate(rules)}
        self._children: dict[str | None, list[Rule]] = defaultdict(list)
        self._by_title: dict[str, list[Rule]] = defaultdict(list)
        self._stems: dict[str, str] = {}
        for rule in rules.values():
            self._children[rule.parent].append(rule)
            if stems(rule.title).strip():
                self._by_title[stems(rule.title)].append(rule)

    def meant_instead(self, source: Rule, id: str, before: str, after: str) -> tuple[str, str] | None:
        """For a number that exists: the rule that the words name, and those words, if it is another."""
        target = self._rules[id]
        if name := _NAME_AFTER.match(after):
            phrase = stems(name[1])
            named = [rule for rule in self._numbered_with_title(phrase) if rule is not source]
            if named and not self._bears_name(target, phrase):
                return self._nearest(named, id), name[1]
        if topic := _TOPIC_AFTER.match(after):
            words = re.sub(r"^the ", "", topic[1] or topic[2])
            if words[0].isupper() and (found := self._explains(stems(words), target, source)):
                return found, words
        if before.endswith(("(", "[")) and target.title:
            return self._sibling_named_before(target, before)
        return None

    def likely(self, source: Rule, id: str, sentence: str) -> str | None:
        """For a number that does not exist: the rule near it whose words best fit the sentence."""
        wanted = set(stems(sentence).split())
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

    def _numbered_with_title(self, phrase: str) -> list[Rule]:
        """A number cannot have been meant for a glossary's entry."""
        return [rule for rule in self._by_title.get(phrase, ()) if not rule.id[0].islower()]

    def _bears_name(self, target: Rule, phrase: str) -> bool:
        """A rule may be cited by its own title, by its section's, or for what it says."""
        own = stems(target.title)
        if (own.strip() and own in phrase) or phrase in self._words(target):
            return True
        rule = target
        while rule.parent is not None:
            rule = self._rules[rule.parent]
            if phrase in stems(rule.title):
                return True
        return False

    def _explains(self, phrase: str, target: Rule, source: Rule) -> str | None:
        """The rule that explains a topic of which the cited one says nothing."""
        if not phrase.strip() or any(phrase in self._words(rule) for rule in self._scope(target)):
            return None
        siblings = self._children[target.parent]
        place = siblings.index(target)
        neighbours = siblings[max(place - 1, 0) : place + 2]
        holders = self._containing(phrase)
        for found in (
            [rule for rule in holders if phrase in stems(rule.title) and rule in siblings],
            [rule for rule in holders if any(cue + phrase[1:] in self._words(rule) for cue in _DEFINES)],
            [rule for rule in holders if rule in neighbours],
            self._numbered_with_title(phrase),
        ):
            if others := [rule for rule in found if rule is not source]:
                return self._nearest(others, target.id)
        return None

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

    def _scope(self, rule: Rule) -> list[Rule]:
        """A rule and all beneath it. A heading with nothing beneath it covers what follows, to the next."""
        scope = [rule]
        if not rule.text and not self._children.get(rule.id):
            siblings = self._children[rule.parent]
            for sibling in siblings[siblings.index(rule) + 1 :]:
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
