"""How actions join into sentences, and how far a condition or a cost reaches."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Effect, Text
from judge.games.shadowverse_evolve.text import frames, nodes, phrases
from judge.games.shadowverse_evolve.text.antecedents import UNSAID, Unsettled
from judge.games.shadowverse_evolve.text.forms.kinds import YOUR_HAND, narrowed, places
from judge.games.shadowverse_evolve.text.marks import OPTION

_AND = "<and|,|, and|, then|then|and then|, and then|and,>"
_EMPTY_DECK = phrases.Measured(
    tree.CountOf(tree.Kind("card", after=(tree.InZone("deck"),))), 0, tree.Bound.EXACTLY
)


def add_sentences(grammar: Grammar) -> None:
    for add in (_sentences, _replacements, _texts):
        add(grammar)


def _may(effect: Effect) -> Effect:
    """A "may" that picks a card is a selection of up to one, if the rest is done to that card."""
    first, rest = (effect.first, effect.second) if isinstance(effect, tree.Then) else (effect, None)
    if first == tree.Discard(1):
        first = tree.Do("discard", tree.Chosen(YOUR_HAND.kind))
    if not isinstance(first, tree.Do | tree.Send | nodes.Select) or not isinstance(first.what, tree.Chosen):
        return tree.May(effect)
    if not (first.what.up_to or first.what.count == 1) or not (rest is None or _only_acts_on_it(rest)):
        return tree.May(effect)
    first = replace(first, what=replace(first.what, up_to=True))
    return tree.Then(first, rest) if rest else first


def _only_acts_on_it(effect: Effect) -> bool:
    if isinstance(effect, tree.Then):
        return _only_acts_on_it(effect.first) and _only_acts_on_it(effect.second)
    return isinstance(effect, tree.Do | tree.Send | tree.Modify) and effect.what == tree.It()


def _from_among_them(
    first: tree.Do | tree.Send, rest: Effect | None = None, may: bool = False
) -> Effect | None:
    if not isinstance(first.what, tree.Chosen) or places(first.what.kind):
        return None
    first = replace(first, what=replace(first.what, kind=narrowed(first.what.kind, phrases.AmongThem())))
    whole = tree.Then(first, rest) if rest else first
    return _may(whole) if may else whole


def _trailing_if(effect: Effect, condition: tree.Condition) -> tree.If | None:
    is_set_phrase = isinstance(condition, phrases.Active) or condition == _EMPTY_DECK
    if effect.has(tree.Selected) and condition.has(phrases.ItIs):
        return None
    return tree.If(condition, Text((effect,)) if is_set_phrase else effect)


def _sentences(grammar: Grammar) -> None:
    form = grammar.form
    for category in ("sentence", "chain"):
        form(category, "{action}")
        form(category, "{last_actions}")
        form(category, f"{{first:action}} {_AND} {{second:{category}}}", tree.Then)
    form("sentence", "{option}")
    form("option", "you may {effect:chain}", tree.May)
    form("option", "[you] may [also] {effect:chain}", _may)
    grammar.reject("option", lambda each: isinstance(each, tree.May) and _may(each.effect) != each)
    grammar.reject("option", lambda each: each == tree.May(nodes.EngageAny()))
    # A second "may" after looking at cards picks from the same ones.
    form("sentence", "you may also {first:taking_one} {rest:more?}", _from_among_them, may=True)
    form("taking_one", "{verb} {what:chosen}", tree.Do)
    form("taking_one", "put {what:chosen} {zone:destination}", tree.Send)
    form("taking_one", "summon {what:chosen}", tree.Send, zone="your field")
    form("taking_one", "add {what:chosen} to your hand", tree.Send, zone="hand")
    form("more", f"{_AND} {{chain}}")
    form("sentence", "from among them, {first:taking_one} {rest:more?}", _from_among_them)
    form("sentence", "from among them, you may {first:taking_one} {rest:more?}", _from_among_them, may=True)
    form("sentence", "if {condition}, {effect:sentence}", tree.If)
    form("sentence", "if you do, {effect:sentence}", tree.IfYouDo)
    form("sentence", "if you <don't|do not|can't>, {effect:sentence}", nodes.IfYouDont)
    form("sentence", "<otherwise|if not>, {effect:sentence}", tree.Otherwise)
    grammar.constants("phase", {phase: phase for phase in ("main phase", "end phase")})
    grammar.constants(
        "whose_next",
        {"your": tree.Who.YOU, "<your|each> opponent's": tree.Who.OPPONENT, "the": tree.Who.EACH},
    )
    next_phase = "at the start of {who:whose_next} next {phase}"
    form("sentence", f"{next_phase}, {{effect:sentence}}", nodes.Later)
    form("full_sentence", f"{next_phase}, {{effect:block}}", nodes.Later)
    # A trailing clause is read only after a lone action, where its reach is clear. It is never printed.
    form("full_sentence", f"{{effect:action}} {next_phase}.", partial(nodes.Later))
    form("full_sentence", "{effect:action} if {condition}.", _trailing_if)
    grammar.constants("players", {players.value: players for players in nodes.Players})
    form("sentence", "{players} › {effect:sentence}", nodes.As)
    form(
        "sentence",
        "summon {tokens} on <that follower's|the selected follower's> field",
        lambda tokens: nodes.As(nodes.Players.ITS_CONTROLLER, nodes.Create(tokens)),
    )


def _replacements(grammar: Grammar) -> None:
    form = grammar.form
    lead = "{condition:lead}"
    form("full_sentence", f"{lead} deal {{damage:amount}} <damage|> instead.", nodes.Rather)
    form("full_sentence", f"{lead} <make that|put|summon|draw> {{count:amount}} instead.", nodes.Rather)
    form(
        "full_sentence",
        f"{lead} <make that both|summon both|put both into your EX area> instead.",
        nodes.Rather,
        both=True,
    )
    form("full_sentence", f"{lead} {{effect:sentence}} instead.", nodes.Rather)
    form(
        "full_sentence",
        f"{lead} give {{gifts}} instead.",
        lambda condition, gifts: nodes.Rather(condition, effect=tree.Modify(UNSAID, gifts)),
    )


def _takes_the_rest(sentence: Effect) -> bool:
    """These govern the rest of their line, so that no sentence can stand after them."""
    if isinstance(sentence, tree.If | tree.IfYouDo | nodes.Later):
        return isinstance(sentence.effect, Text | nodes.OnPaying)
    return isinstance(sentence, nodes.OnPaying | nodes.Choose)


def _leans_on(first: Effect, second: Effect) -> bool:
    """The second speaks of cards that the first brought up."""
    bringing = (nodes.Select, nodes.Create, nodes.Search, nodes.Look)
    recalling = (
        tree.It,
        Unsettled,
        phrases.TheSelected,
        phrases.TheOne,
        phrases.AmongThem,
        nodes.CreateRemaining,
    )
    opening = next(
        (each for each in second.find(tree.Node) if isinstance(each, (*bringing, *recalling))), None
    )
    return any(map(first.has, bringing)) and isinstance(opening, recalling)


def _goes_on(sentence: Effect) -> bool:
    """After a delay, an "if" belongs to what is delayed. A keyword's condition belongs to the card."""
    if isinstance(sentence, tree.If):
        return not isinstance(sentence.condition, phrases.Threshold | phrases.RitePaid)
    return isinstance(sentence, tree.IfYouDo | tree.Otherwise)


def _may_be_governed(first: Effect, second: Effect) -> bool:
    """Whether a condition or delay in one sentence might be meant to cover the next as well."""
    if isinstance(first, tree.If | tree.IfYouDo | tree.Otherwise) and _leans_on(first, second):
        return True
    if isinstance(first, nodes.Later | nodes.ForThisTurn) and _goes_on(second):
        return True
    is_about_one_card = isinstance(first, tree.If) and isinstance(first.condition, phrases.ItIs)
    governs = isinstance(
        first, tree.If | tree.IfYouDo | tree.Otherwise | nodes.Rather | nodes.Later | nodes.ForThisTurn
    )
    stands_alone = isinstance(second, nodes.Rather | tree.If | tree.IfYouDo | tree.Otherwise)
    return governs and not (stands_alone or is_about_one_card or second.has(phrases.AmongThem))


def _is_misjoined(sentences: tuple[Effect, ...]) -> bool:
    return any(
        _takes_the_rest(first) or _may_be_governed(first, second) for first, second in pairwise(sentences)
    )


def _has_wrong_reach(sentence: Effect) -> bool:
    """An "if" covers later sentences only if they lean on it, or it is one of the set phrases."""
    match sentence:
        case nodes.Later(_, Text(sentences)):
            return len(sentences) < 2 or not all(map(_goes_on, sentences[1:]))
        case tree.If(phrases.Threshold() | phrases.RitePaid(), Text()):
            return False
        case tree.If(phrases.RitePaid(), _):
            return True
        case tree.If(condition, effect) if isinstance(condition, phrases.Active) or condition == _EMPTY_DECK:
            return not isinstance(effect, Text)
        case tree.If(_, Text(sentences)) | tree.IfYouDo(Text(sentences)):
            is_choice = isinstance(sentences[0], nodes.Choose)
            return not is_choice and (len(sentences) < 2 or not _leans_on(*sentences[:2]))
    return False


def _texts(grammar: Grammar) -> None:
    form = grammar.form
    then = "[then|then ,]"
    form("full_sentence", f"{then}{{sentence}}.")
    form("full_sentence", "{condition:gate}<:|-> {effect:block}", tree.If)
    form("full_sentence", f"{then}if {{condition}}, {{effect:block}}", tree.If)
    form("full_sentence", "if you do, {effect:block}", tree.IfYouDo)
    form("paying", "{costs}: {effect:block}", nodes.OnPaying)
    form(
        "paying",
        "you may pay ⟦cost {count:number}⟧. If you do, {effect:sentence}.",
        lambda count, effect: nodes.OnPaying((frames.PlayPoints(count),), Text((effect,))),
    )
    grammar.reject("paying", lambda paying: paying.costs == (frames.EarthRite(),))
    form("full_sentence", "{paying}")
    form("full_sentence", "if {condition}, {effect:paying}", tree.If)
    form("full_sentence", "{condition:gate}, {effect:paying}", tree.If)
    grammar.reject("full_sentence", _has_wrong_reach)
    grammar.reject("full_sentence+", _is_misjoined)

    following, options = "<of the following|of the following effects|><.|:>", "{options:mode+}"
    raised = "{raised_if:lead} choose up to {raised_to:number} instead."
    form("mode", f"{OPTION} {{text}}")
    grammar.reject("mode", lambda text: text.has(nodes.Choose))
    for how_many, up_to in (("<one|1>", False), ("{count:number}", False), ("up to {count:number}", True)):
        form("full_sentence", f"choose {how_many} {following} {options}", nodes.Choose, up_to=up_to)
        form("full_sentence", f"choose {how_many} {following} {raised} {options}", nodes.Choose, up_to=up_to)

    form("block", "{sentences:full_sentence+}", Text)
    form("text", "{sentences:full_sentence+} {x:x_definition?}", Text)
    form(
        "text",
        "{first:full_sentence+} {x:x_definition} {rest:full_sentence+}",
        lambda first, x, rest: None if _is_misjoined(first + rest) else Text(first + rest, x),
    )
    # After the last option, X belongs to that option.
    grammar.reject("text", lambda text: text.x is not None and text.has(nodes.Choose))
