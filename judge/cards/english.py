"""The forms that card text has in every game: numbers, selectors, conditions and how sentences join.

A dialect supplies the categories `type`, `types`, `keyword` and `keyword_name`, and adds to the others.
"""

from judge.cards import tree
from judge.cards.grammar import Grammar, Joined
from judge.cards.tree import Bound, Duration, Who

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def shared_grammar() -> Grammar:
    grammar = Grammar()
    for add in (add_numbers, _selectors, _conditions, _sentences, _actions):
        add(grammar)
    return grammar


def add_numbers(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("one", {"<a|an|one|1>": 1})
    grammar.constants("several", {word: number for number, word in enumerate(_NUMBER_WORDS, 2)})
    form("several", "{number}")
    form("several", "X", tree.X)
    form("count", "{one}")
    form("count", "{several}")
    form("amount", "{number}")
    form("amount", "X", tree.X)
    form("name", "{words:name_word+}", Joined())
    grammar.constants("bound", {"or <less|fewer>": Bound.AT_MOST, "or <more|greater>": Bound.AT_LEAST})
    form("computed", "the number of {kind:kinds}", tree.CountOf)
    grammar.constants("duration", {"<this turn|until end of turn|until the end of turn>": Duration.TURN})
    grammar.constants("duration", {"until the end of <the|this> turn": Duration.TURN})


def _selectors(grammar: Grammar) -> None:
    form = grammar.form
    form("kind", "{before:adjective*} {type} {after:qualifier*}", tree.Kind)
    form("kinds", "{before:adjective*} {type:types} {after:qualifier*}", tree.Kind)
    form("adjective", "{tag}", tree.Tagged)
    form("adjective", "non-{filter:adjective}", tree.Not)
    form("adjective", "other", tree.Other)
    form("qualifier", "you control", tree.ControlledBy, who=Who.YOU)
    form("qualifier", "<your|an> opponent controls", tree.ControlledBy, who=Who.OPPONENT)
    form("qualifier", "with {keyword:keyword_name}", tree.WithKeyword)

    form("what", "{this}")
    form("what", "<it|them>", tree.It)
    form("what", "{group}")
    form("what", "{selection}")
    form("group", "all {kind:kinds}", tree.Each)
    form("group", "each {kind}", tree.Each)
    form("selection", "<a|an|one> {kind}", tree.Chosen)
    form("selection", "another {kind}", lambda kind: tree.Chosen(narrowed(kind, tree.Other())))
    form("selection", "{count:several} {kind:kinds}", tree.Chosen)
    form("selection", "up to one {kind}", tree.Chosen, up_to=True)
    form("selection", "up to {count:several} {kind:kinds}", tree.Chosen, up_to=True)


def narrowed(kind: tree.Kind, extra: tree.Filter) -> tree.Kind:
    if isinstance(extra, tree.Other):
        return tree.Kind(kind.type, (extra, *kind.before), kind.after)
    is_first = isinstance(extra, tree.ControlledBy)
    return tree.Kind(kind.type, kind.before, (extra, *kind.after) if is_first else (*kind.after, extra))


def _conditions(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("controls", {"you control": Who.YOU, "your opponent controls": Who.OPPONENT})
    form("condition", "{who:controls} no {kind:kinds}", tree.Controls, count=0, bound=Bound.EXACTLY)
    form("condition", "{who:controls} <a|an> {kind}", tree.Controls, count=1, bound=Bound.AT_LEAST)
    form("condition", "{who:controls} {count} {bound} {kind:kinds}", tree.Controls)
    form("condition", "{who:controls} at least {count} {kind:kinds}", tree.Controls, bound=Bound.AT_LEAST)
    form(
        "condition",
        "{who:controls} another {kind}",
        lambda who, kind: tree.Controls(who, narrowed(kind, tree.Other()), 1, Bound.AT_LEAST),
    )
    form("condition", "<it is|it's> your turn", tree.YourTurn)


def _sentences(grammar: Grammar) -> None:
    form = grammar.form
    form("text", "{sentences:full_sentence+}", tree.Text)
    form("full_sentence", "[then|then ,]{sentence}.")
    form("sentence", "{action}")
    form("sentence", "{first:action}<, then|and|, and|then|and then|, and then> {second:sentence}", tree.Then)
    form("sentence", "you <may|can> {effect:chain}", tree.May)
    form("sentence", "{first:option}<, then|then> {second:option}", tree.Then)
    form("option", "you <may|can> {effect:action}", tree.May)
    form("sentence", "if {condition}<,|> {effect:sentence}", tree.If)
    form("sentence", "{if_you_do}")
    form("if_you_do", "[,]if you do<,|> {effect:sentence}", tree.IfYouDo)
    # One "may" covers every action that is joined to its first.
    form("chain", "{action}")
    form("chain", "{first:action}<, then|and|, and|then|and then|, and then> {second:chain}", tree.Then)
    form("chain", "{first:action}<, and|and> {second:if_you_do}", tree.Then)


def _actions(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("others", {"your opponent": Who.OPPONENT, "each player": Who.EACH})
    form("cards", "{one} card")
    form("cards", "{several} cards")
    form("action", "draw {count:cards}", tree.Draw)
    form("action", "{who:others} draws {count:cards}", tree.Draw)
    form("action", "discard {count:cards} [from your hand]", tree.Discard)
    form("action", "{who:others} discards {count:cards} [from their hand]", tree.Discard)
    form("action", "{verb} {what}", tree.Do)
    form("action", "you win the game", tree.Win)
    for count, counters in (("one", "counter"), ("several", "counters")):
        form(
            "action",
            f"<put|place> {{count:{count}}} {{kind:name?}} {counters} on {{on:what}}",
            tree.PutCounters,
        )


def add_paragraphs(grammar: Grammar, card: str, short: tuple[str, ...], long: tuple[str, ...]) -> None:
    """A paragraph is any number of one-sentence abilities, then at most one that runs to its end."""
    form = grammar.form
    for category in (*short, *long):
        form(f"{card}_{'short' if category in short else 'long'}", f"{{{category}}}")
        form(f"{card}_ability", f"{{{category}}}")
    form(card, f"{{{card}_short+}}")
    form(card, f"{{first:{card}_short*}} {{last:{card}_long}}", lambda last, first=(): (*first, last))
