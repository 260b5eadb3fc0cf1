"""Automatic abilities, and what they wait for."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Triggered, Who
from judge.games.shadowverse_evolve.text import frames, nodes
from judge.games.shadowverse_evolve.text.forms.kinds import ENEMY, YOUR_LEADER, YOURS, narrowed

_EVENTS = {
    "is put onto the field": "arrives",
    "leaves the field": "leaves",
    "is put <into the cemetery from the field|from the field into the cemetery>": "dies",
    "is destroyed": "destroyed",
    "is returned to <hand|its owner's hand> from the field": "returned",
    "is discarded": "discarded",
    "is played": "played",
    "is drawn": "drawn",
    "evolves": "evolves",
    "attacks": "attacks",
    "attacks a follower": "attacks follower",
    "attacks a leader": "attacks leader",
    "is attacked": "attacked",
    "<fights|has fought> [a follower]": "fought",
    "is banished [from the field]": "banished",
    "is put into an EX area": "enters the EX area",
    "deals attack damage": "deals attack damage",
    "deals combat damage": "deals combat damage",
    "deals attack damage to a leader": "hits a leader",
    "deals damage to the opposing leader": "damages a leader",
    "<takes|is dealt> ability damage": "damaged by an ability",
    "<takes|is dealt> damage": "damaged",
    "<becomes|is> engaged": "engaged",
}
_ON_YOUR_SIDE = {
    "attacks an enemy follower": "attacks follower",
    "attacks <an|the> enemy leader": "attacks leader",
    "deals attack damage to <an|the> enemy leader": "hits a leader",
    "deals damage to <an|the> enemy leader": "damages a leader",
    "is put onto your field": "arrives",
    "leaves your field": "leaves",
    "is put from your field into <the|your|its owner's> cemetery": "dies",
    "is put into <the|your> cemetery from your field": "dies",
    "is returned to <hand|your hand|its owner's hand> from your field": "returned",
    "is discarded from your hand": "discarded",
    "is put into your EX area": "enters the EX area",
}
_ON_THEIR_SIDE = {
    "attacks your leader": "attacks leader",
    "is put onto an opponent's field": "arrives",
    "is put from an opponent's field into <the|its owner's> cemetery": "dies",
}
_ONCE = "Perform this ability only once per turn."
_KEYWORDS = (
    ("<⟦fanfare⟧|Fanfare:|Fanfare -|Fanfare,>[,]", "Fanfare", "arrives"),
    ("<⟦lastwords⟧|Last Words:|Last Words -|Last Words,>[,]", "Last Words", "dies"),
    ("On Evolve<:|,|->", "On Evolve", "evolves"),
    ("Strike<:|,|->", "Strike", "attacks"),
    ("Follower Strike<:|,|->", "Strike", "attacks follower"),
    ("Leader Strike<:|,|->", "Strike", "attacks leader"),
)


def add_triggers(grammar: Grammar) -> None:
    _events(grammar)
    _abilities(grammar)


def _on_side(event: str, what: tree.What, side: tree.Filter) -> frames.When | None:
    if isinstance(what, tree.Chosen):
        return frames.When(
            event, what if side in what.kind.filters else tree.Chosen(narrowed(what.kind, side))
        )
    return frames.When(event, what) if side == YOURS else None


def _events(grammar: Grammar) -> None:
    form = grammar.form
    form("subject", "{this}")
    form("subject", "{chosen}")
    grammar.reject("subject", lambda what: isinstance(what, tree.Selected) and what != tree.Chosen(what.kind))
    grammar.constants("event", _EVENTS)
    grammar.constants("your_event", _ON_YOUR_SIDE)
    grammar.constants("their_event", _ON_THEIR_SIDE)
    grammar.constants("your_deed", {"play": "played", "discard": "discarded", "draw": "drawn"})
    grammar.constants(
        "leader_event",
        {
            "gains <⟦defense⟧|defense>": "gains defense",
            "loses <⟦defense⟧|defense>": "loses defense",
            "<takes|is dealt> damage": "damaged",
        },
    )
    form("happening", "{what:subject} {event}", frames.When)
    form("happening", "{what:subject} {event:your_event}", _on_side, side=YOURS)
    form("happening", "{what:subject} {event:their_event}", _on_side, side=ENEMY)
    form("happening", "you {event:your_deed} {what:subject}", _on_side, side=YOURS)
    grammar.constants("their_deed", {"plays": "played", "discards": "discarded", "draws": "drawn"})
    form("happening", "<an|your> opponent {event:their_deed} {what:subject}", _on_side, side=ENEMY)
    form("happening", "a player {event:their_deed} {what:subject}", frames.When)
    zones = {zone: zone for zone in ("hand", "deck", "cemetery", "EX area")}
    grammar.constants("origin", zones)
    for words, other_than in (("from", False), ("from <somewhere|anywhere> other than", True)):
        ending = f" {words} <your|the|> {{origin}}"
        form(
            "happening",
            "{what:subject} is put onto the field" + ending,
            frames.When,
            event="arrives",
            other_than=other_than,
        )
        form(
            "happening",
            "{what:subject} is put onto your field" + ending,
            lambda what, origin, other_than=other_than: (
                (when := _on_side("arrives", what, YOURS))
                and replace(when, origin=origin, other_than=other_than)
            ),
        )
    form(
        "sentence",
        "for the rest of <this|the> turn, <whenever|when> {trigger:happening}, {effect:chain}",
        nodes.ForThisTurn,
    )
    form("happening", "your leader {event:leader_event}", frames.When, what=YOUR_LEADER)
    form("trigger", "<whenever|when> {happening}")
    form("trigger", "when {condition}", frames.WhenTrue)
    grammar.constants(
        "whose_phase",
        {"your": Who.YOU, "<each|your|an> opponent's": Who.OPPONENT, "<each player's|each>": Who.EACH},
    )
    form("trigger", "at the start of {who:whose_phase} {phase}", frames.AtStart)
    form("limited", "{trigger}")
    form("limited", "once <per|each> turn, {trigger}", frames.Limited, once_per_turn=True)
    form("limited", "during your turn, {trigger}", frames.Limited, on_your_turn=True)
    form("limited", "during <each|your|an> opponent's turn, {trigger}", frames.Limited, on_their_turn=True)
    form("limited", "{trigger} during your turn", frames.Limited, on_your_turn=True)
    form(
        "limited",
        "once <on|during> each of your turns, {trigger}",
        frames.Limited,
        once_per_turn=True,
        on_your_turn=True,
    )


def _once(ability: Triggered) -> Triggered:
    trigger = ability.trigger
    limited = trigger if isinstance(trigger, frames.Limited) else frames.Limited(trigger)
    return replace(ability, trigger=replace(limited, once_per_turn=True))


def _keyed(keyword: str, event: str, effect: tree.Effect) -> Triggered:
    return Triggered(frames.When(event, tree.This()), effect, keyword=keyword)


def _abilities(grammar: Grammar) -> None:
    form = grammar.form
    form("automatic", "[while this card is on your field,] {trigger:limited}, {effect:text}", Triggered)
    for pattern, keyword, event in _KEYWORDS:
        when = frames.When(event, tree.This())
        form("automatic", f"{pattern} {{effect:text}}", Triggered, trigger=when, keyword=keyword)
        once = frames.Limited(when, once_per_turn=True)
        form("triggered", f"{pattern} {{effect:text}} {_ONCE}", Triggered, trigger=once, keyword=keyword)
    form("triggered", "{automatic}")
    form("triggered", f"{{ability:automatic}} {_ONCE}", _once)
    form(
        "two_abilities",
        "⟦fanfare⟧[and]⟦lastwords⟧ {effect:text}",
        lambda effect: (_keyed("Fanfare", "arrives", effect), _keyed("Last Words", "dies", effect)),
    )
