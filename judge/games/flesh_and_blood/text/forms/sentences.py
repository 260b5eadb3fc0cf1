"""How instructions join into sentences, and the sentences that open or close an ability."""

from dataclasses import replace

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.objects import ROLLED
from judge.games.flesh_and_blood.text.nodes import Op, Until
from judge.games.flesh_and_blood.text.surface import Choice, Instead, Quoted, They, WhereX

_THEN = "<, then|and|, and|then|and then|, and then|,>"


def add_sentences(grammar: Grammar) -> None:
    _chains(grammar)
    _clauses(grammar)
    _sentences(grammar)
    _delays(grammar)
    _lists(grammar)


def _chains(grammar: Grammar) -> None:
    """Deeds that one hero does one after another: `chain`, and in the third person `chains`."""
    form = grammar.form
    for s in ("", "s"):
        form(f"step{s}", f"{{deed{s}}}")
        form(f"step{s}", f"{{effect:deed{s}}} twice", n.Repeat, times=2)
        form(f"step{s}", f"{{effect:deed{s}}} {{times:amount}} times", n.Repeat)
        form(f"step{s}", f"{{effect:deed{s}}} unless {{who:plural_hero}} {{payment}}", n.Unless)
        form(f"step{s}", f"{{effect:deed{s}}} unless {{who:single_hero}} {{payment:deeds}}", n.Unless)
        form(
            f"step{s}",
            f"{{effect:deed{s}}} unless {{condition}}",
            lambda effect, condition: n.If(n.Untrue(condition), effect),
        )
        form(f"step{s}", f"{{options:options{s}}}", n.Either)
        form(f"options{s}", f"{{deed{s}+or}}")
        grammar.reject(f"options{s}", lambda options: len(options) < 2)
        form(f"chain{s}", f"{{step{s}}}")
        form(f"chain{s}", f"{{first:step{s}}}{_THEN} {{second:chain{s}}}", n.Then)
    form("payment", "{deed}")
    form("payment", "{deed} for each {counted}", _each_time)


def _each_time(deed: n.Effect, counted: n.Amount) -> n.Effect | None:
    """`put a card on the bottom for each flow counter` is one payment of that many cards."""
    what = getattr(deed, "what", None)
    if isinstance(deed, n.Do | n.Put) and isinstance(what, n.Chosen) and what.count == 1:
        return replace(deed, what=replace(what, count=counted))
    return None


def _clauses(grammar: Grammar) -> None:
    form = grammar.form
    # A `clause` may have another after it. An `open_clause` takes in every deed that follows.
    form("clause", "{statement}")
    form("clause", "{step}")
    form("clause", "{lasting}")
    form("clause", "{effect:statement} unless {who:plural_hero} {payment}", n.Unless)
    form("clause", "{effect:lasting} unless {who:plural_hero} {payment}", n.Unless)
    form("clause", "{effect:lasting} [,]unless {who:single_hero} {payment:deeds}", n.Unless)
    form("clause", "{who:doer} {effect:chains}", n.By)
    form("clause", "you {step}")
    form("doer", "{single_hero}")
    form("open_clause", "you may [choose to]{effect:chain}", n.May)
    form("open_clause", "{who:they} {effect:chain}", n.By)
    form("open_clause", "{who:they} {effect:may}", n.By)
    form("open_clause", "{who:doer} {effect:may}", n.By)
    form("may", "may {effect:chain}", n.May)
    form("they", "they", They)
    form("clauses", "{clause}")
    form("clauses", "{open_clause}")
    form("clauses", "{delayed}")
    form("clauses", f"{{first:clause}}{_THEN} {{second:more_clauses}}", n.Then)
    form("clauses", f"{{first:open_clause}}{_THEN} {{second:fresh_clauses}}", n.Then)
    form("more_clauses", "{clauses}")
    form("more_clauses", "{conditional}")
    form("fresh_clauses", "{fresh}")
    form("fresh_clauses", f"{{first:fresh}}{_THEN} {{second:more_clauses}}", n.Then)
    form("fresh_clauses", "{open_clause}")
    form("fresh_clauses", "{conditional}")
    form("fresh", "you {step}")
    form("fresh", "{statement}")
    form("fresh", "{lasting}")
    form("fresh", "{who:doer} {effect:chains}", n.By)
    for category in ("clauses", "fresh_clauses", "chain", "chains"):
        grammar.settle(category, _leaning_right)


def _leaning_right(effect: n.Effect) -> n.Effect:
    while isinstance(effect, n.Then) and isinstance(effect.first, n.Then):
        effect = n.Then(effect.first.first, _leaning_right(n.Then(effect.first.second, effect.second)))
    return effect


def _sentences(grammar: Grammar) -> None:
    form = grammar.form
    form("sentence", "{plain_sentence}")
    form("sentence", "{effect:plain_sentence}<,|> where X is <equal to|> {x:quantity}", WhereX)
    form("plain_sentence", "{clauses}")
    form("plain_sentence", "{conditional}")
    form("plain_sentence", "{choice}")
    form("plain_sentence", "{condition:during}, {effect:lasting}", n.If)
    form("plain_sentence", "<if|when> <you|they> do<,|> {effect:outcome}", n.IfYouDo)
    form("plain_sentence", "<otherwise|if you don't|if they don't><,|> {effect:outcome}", n.Otherwise)
    form("plain_sentence", "for each {times:counted}, {effect:clauses}", n.Repeat)
    form("conditional", "if {condition:conditions}<,|> {effect:outcome}", n.If)
    form(
        "conditional",
        "if {condition:conditions}, {effect:clauses}<,|;> otherwise [,]{other:clauses}",
        _if_else,
    )
    form("outcome", "{clauses}")
    form("outcome", "{conditional}")
    form("outcome", "{choice}")
    form("more_clauses", "[you]{choice}")
    form("outcome", "instead {effect:clauses}", Instead)
    form("outcome", "{effect:clauses} instead", Instead)


def _if_else(condition: n.Condition, effect: n.Effect, other: n.Effect) -> n.Effect:
    return n.Text((n.If(condition, effect), n.Otherwise(other)))


def _delays(grammar: Grammar) -> None:
    form = grammar.form
    form("delayed", "the next time {trigger} {until}<,|> {effect:outcome}", n.Later)
    form("delayed", "<whenever|when> {trigger} {until}<,|> {effect:outcome}", n.Later, every=True)
    form("delayed", "{until}<,|> <whenever|when> {trigger}, {effect:outcome}", n.Later, every=True)
    form("delayed", "{until}<,|> the next time {trigger}, {effect:outcome}", n.Later)
    form("delayed", "if {trigger:event} {until}, {effect:outcome}", _if_it_hits)
    form("delayed", "{effect:step} {trigger:due}", n.Later)
    form("delayed", "{trigger:next_moment}, {effect:outcome}", n.Later)
    form("delayed", "later, {trigger:due}, {effect:outcome}", n.Later)
    form("due", "{moment}")
    form("due", "{next_moment}")
    grammar.constants("due", {"when the combat chain closes": n.Event("chain closes")})
    grammar.constants("due", {"when <the|this> chain link resolves": n.Event("link resolves")})


def _if_it_hits(trigger: n.Trigger, until: Until, effect: n.Effect) -> n.Effect | None:
    """Old wording for `whenever`. Only `hits` cannot be taken for a question about the past."""
    return n.Later(trigger, effect, until, True) if getattr(trigger, "verb", "") == "hit" else None


def _lists(grammar: Grammar) -> None:
    form = grammar.form
    ends = "<;|:> {modes:quotation+}"
    form("choice", f"choose {{count:amount}} [modes]{ends}", Choice)
    form("choice", f"choose up to {{count:amount}}{ends}", Choice, up_to=True)
    form("choice", f"choose any number{ends}", lambda modes: Choice(modes, len(modes), True))
    form("choice", f"choose 1 for each {{count:counted}}{ends}", Choice)
    form(
        "choice",
        f"choose {{count:amount}}. you may choose the same mode more than once{ends}",
        Choice,
        repeats=True,
    )
    form("choice", "on <;|:> {outcomes:rolled+}", lambda outcomes: n.Text(outcomes))
    form("rolled", "‹{low:number} <or|to|-> {high:number} - {pieces}›", _rolled)
    form("rolled", "‹{low:number} - {pieces}›", lambda low, pieces: _rolled(low, low, pieces))


def _rolled(low: int, high: int, pieces: tuple[n.Node, ...]) -> n.Effect:
    within = n.And((n.Compare(ROLLED, Op.AT_LEAST, low), n.Compare(ROLLED, Op.AT_MOST, high)))
    return n.If(within, Choice((Quoted(pieces),)))
