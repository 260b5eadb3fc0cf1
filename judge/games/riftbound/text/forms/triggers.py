"""Forms for what an ability waits for, and for what has happened this turn."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.forms.common import ME, bracketed
from judge.games.riftbound.text.phrases import Does, Performs

# Each event: after "I", after any other subject, and after "has" or "have".
_OBJECT_EVENTS = {
    "die": ("<die|am killed>", "<dies|is killed>", "died"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "mighty": (f"become {bracketed('Mighty')}", f"becomes {bracketed('Mighty')}", "become ⟦Mighty⟧"),
    "ready": ("become ready", "becomes ready", "become ready"),
    "damage": ("take damage", "takes damage", "taken damage"),
    "leave": ("leave the board", "leaves the board", "left the board"),
    "play": ("am played", "is played", "been played"),
    "discard": ("am discarded", "is discarded", "been discarded"),
}
_PLAYER_EVENTS = {
    "play": ("play", "plays", "played"),
    "stun": ("stun", "stuns", "stunned"),
    "ready": ("ready", "readies", "readied"),
    "buff": ("buff", "buffs", "buffed"),
    "die": ("kill", "kills", "killed"),
    "discard": ("discard", "discards", "discarded"),
    "recycle": ("recycle", "recycles", "recycled"),
    "choose": ("choose", "chooses", "chosen"),
    "hide": ("hide", "hides", "hidden"),
    "move": ("move", "moves", "moved"),
    "conquer": ("conquer", "conquers", "conquered"),
    "hold": ("hold", "holds", "held"),
    "attack": ("attack", "attacks", "attacked"),
    "defend": ("defend", "defends", "defended"),
    "spend": ("spend the buff of", "spends the buff of", "spent the buff of"),
}
_DETAILS = (
    "alone",
    "here",
    "after an attack",
    "with a spell",
    "from here",
    "from my location",
    "from a battlefield",
    "to a battlefield",
    "to a battlefield other than mine",
    "to base",
    "a battlefield you control",
    "on an opponent's turn",
    "from ⟦Hidden⟧",
    "to your Main Deck",
)


def add_triggers(grammar: Grammar) -> None:
    form = grammar.form
    for prefix, events in (("object", _OBJECT_EVENTS), ("player", _PLAYER_EVENTS)):
        for event, wordings in events.items():
            for person, wording in zip(("first", "third", "perfect"), wordings, strict=True):
                grammar.constants(f"{prefix}_{person}", {wording: event})
    grammar.constants("detail", {words: words for words in _DETAILS})
    grammar.constants("detail", {"from <facedown|face down>": "from ⟦Hidden⟧"})
    grammar.constants("suffered", {"played": "play", "discarded": "discard", "killed": "die"})
    form("watched", "{one_selection}")
    form("watched", "it", tree.It)

    form("happening", "I {events:object_first+or} {details:detail*}", Does, what=ME)
    form("happening", "this {events:object_third+or} {details:detail*}", Does, what=ME)
    form("happening", "{what:watched} {events:object_third+or} {details:detail*}", Does)
    form("happening", "I'm {suffered}", lambda suffered: Does(ME, (suffered,)))
    form(
        "happening",
        "this is {a:suffered}, {b:suffered}, or {c:suffered}",
        lambda a, b, c: Does(ME, (a, b, c)),
    )
    form("happening", "this is {a:suffered} or {b:suffered}", lambda a, b: Does(ME, (a, b)))
    form("acted_on", "{one_selection}")
    form("acted_on", "<me|this>", tree.This)
    grammar.constants("somebody", {"an opponent": Who.OPPONENT, "a player": Who.EACH})
    for subject, verbs, who in (
        ("you", "player_first", {"who": Who.YOU}),
        ("{who:somebody}", "player_third", {}),
    ):
        opening = f"{subject} {{events:{verbs}+or}}"
        form("happening", opening + " {what:acted_on?} {details:detail*}", Performs, **who)
        form("happening", opening + " {what:batch} {details:detail*}", Performs, in_batches=True, **who)
    # "When you play a unit here" says where the unit is.
    grammar.reject(
        "happening",
        lambda each: isinstance(each, Performs) and each.has(tree.Chosen) and each.details[:1] == ("here",),
    )
    form("batch", "one or more {kind:kinds}", tree.Chosen)
    form(
        "happening", "you spend a buff", lambda: Performs(Who.YOU, ("spend",), tree.Chosen(tree.Kind("unit")))
    )

    grammar.constants("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4})
    each_turn = "<each turn|in a turn>"
    form("trigger", "<when|whenever> {happening}")
    form("trigger", f"the {{number:ordinal}} time {{trigger:happening}} {each_turn}", phrases.Nth)
    form("trigger", f"when {{trigger:happening}} for the {{number:ordinal}} time {each_turn}", phrases.Nth)
    form(
        "trigger",
        f"when you play your {{number:ordinal}} {{kind}} {each_turn}",
        lambda number, kind: phrases.Nth(number, Performs(Who.YOU, ("play",), tree.Chosen(kind))),
    )
    form("trigger", "when {first:happening} <and|or> when {second:happening}", phrases.Or)
    grammar.constants("turn_of", {"your": Who.YOU, "each player's": Who.EACH, "an opponent's": Who.OPPONENT})
    start = "at <the|> <start|beginning> of {who:turn_of}"
    form("trigger", start + " Beginning Phase", phrases.AtPoint, point="beginning")
    form("trigger", start + " first Beginning Phase", phrases.AtPoint, point="beginning", first_turn=True)
    form("trigger", start + " <Action|Main> Phase", phrases.AtPoint, point="action")
    form("trigger", "at <the|> end of {who:turn_of} turn", phrases.AtPoint, point="ending")

    form("past", "<I have|I've> {events:object_perfect+or}", Does, what=ME)
    form("past", "{what:watched} <has|> {events:object_perfect+or}", Does)
    form("past", "<you've|you have|you> {events:player_perfect+or} {what:acted_on?}", Performs, who=Who.YOU)
    form("condition", "{trigger:past} {times?} this turn", phrases.Happened)
