"""What an effect can do."""

from collections.abc import Callable

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.phrases import ANYTHING, CANNOT, COUNTER, COUNTERS, PERMANENT_TYPES, multiplied

OWNERS = "<its owner's|their owner's|their owners'|your|their|the>"
END_OF_TURN = "at <end of turn|the end of turn|the end of the turn|the end of this turn>"
_PUT = "<put|return|move|place|send>"
_INTO = "<into|to|in>"


def add_sentences(grammar: Grammar) -> None:
    # Here a player can be a target, which the shared actions have no room for.
    del grammar.by_category["action"]
    for add in (_damage, _moving, _changing, _counters, _players, _tokens, _joining):
        add(grammar)


def _damage(grammar: Grammar) -> None:
    form = grammar.form
    for opening, build in (("deal", tree.Deal), ("{source:one_subject} deals", nodes.DealBy)):
        form("action", opening + " {amount} damage to {to:recipient}", build)
        form("action", opening + " damage equal to {amount:computed} to {to:recipient}", build)
        form("action", opening + " damage to {to:recipient} equal to {amount:computed}", build)
        form(
            "action", opening + " {times:number} damage to {to:recipient} {each}", _for_each(build, "amount")
        )
        form(
            "action",
            opening + " {amount} damage to {to:recipient} and {more:amount} damage to {rest:recipient}",
            _twice(build),
        )
    grammar.constants(
        "damage_kind", {kind: kind for kind in ("damage", "combat damage", "non-combat damage")}
    )
    dealt = "prevent all {kind:damage_kind} [that would be dealt|dealt]"
    for when in ("this turn", "until end of turn"):
        form("action", dealt + " to {to:recipient} " + when, nodes.PreventAll)
        form("action", f"{dealt} {when}", nodes.PreventAll)
    form(
        "action",
        "prevent the next {amount} damage [that would be dealt|dealt] to {to:recipient} this turn",
        nodes.PreventNext,
    )


def _for_each(build: Callable[..., tree.Effect], field: str) -> Callable[..., tree.Effect]:
    return lambda times, each, **parts: build(**{field: multiplied(each, times)}, **parts)


def _twice(build: Callable[..., tree.Effect]) -> Callable[..., tree.Effect | None]:
    def both(
        amount: tree.Amount, to: tree.What, more: tree.Amount, rest: tree.What, **source: tree.What
    ) -> tree.Effect | None:
        if not all(isinstance(each, tree.This | nodes.Bound) for each in source.values()):
            return None
        return tree.Then(build(amount=amount, to=to, **source), build(amount=more, to=rest, **source))

    return both


def add_moves(
    grammar: Grammar, category: str, what: str, build: Callable[..., object], **fixed: object
) -> None:
    """The ways of sending a card to a zone, with `what` for the card."""
    form = grammar.form
    form(category, f"<return|put|move> {what} <to|into> {OWNERS} <HAND|HANDs>", build, zone="hand", **fixed)
    form(category, f"{_PUT} {what} {_INTO} {{zone:open_pile}}", build, **fixed)
    form(category, f"exile {what}", build, zone="exile", **fixed)
    form(
        category,
        f"{_PUT} {what} <on|to|at> the bottom of {OWNERS} BOOK",
        build,
        zone="book",
        end="bottom",
        **fixed,
    )
    form(category, f"{_PUT} {what} <on|to> [the]top of {OWNERS} BOOK", build, zone="book", **fixed)


def _moving(grammar: Grammar) -> None:
    form = grammar.form
    for noun in ("EXILE", "LOST", "USED"):
        grammar.constants(
            "open_pile", {f"<{noun}|{noun} pile>": noun.lower(), f"{OWNERS} {noun} [pile]": noun.lower()}
        )
    add_moves(grammar, "action", "{what}", tree.Send)
    form("action", "shuffle {what} into " + OWNERS + " BOOK", tree.Send, zone="book", end="shuffled")
    onto = "<onto the BOARD|to the BOARD|on the BOARD|into play|to play> [under your control]"
    form("action", _PUT + " {what} " + onto, tree.Send, zone="board")
    verbs = ("destroy", "turn", "unturn", "suppress", "RESTORE", "REVIVE", "remove suppression from")
    grammar.constants("verb", {verb: verb.lower() for verb in verbs})
    form("action", "{verb} {what:objects}", tree.Do)
    form("objects", "{what}")
    form("objects", "{first:what} and {second:what}", nodes.Both)
    form("action", "RESTORE", lambda: tree.Do("restore", tree.This()))
    form("action", "remove {what} from combat", tree.Do, verb="remove from combat")
    form("action", "[you]sacrifice {what}", nodes.Sacrifice)
    form(
        "action",
        "{player:third_party} sacrifices {what:selection} [of their choice|they control]",
        nodes.Sacrifice,
    )
    form("action", "counter {what}", nodes.CounterSpell)
    instead = "put it " + _INTO + " {zone:open_pile} instead [of LOST]"
    form("action", "counter {what} and " + instead, nodes.CounterSpell)
    form(
        "action",
        "counter {what}. [if that spell is countered this way,|if it is countered this way,]" + instead,
        nodes.CounterSpell,
    )
    search = (
        "search your {pile} for {what:selection}[, reveal it|, reveal them]<and|,|, and|, "
        "then> put <it|them> "
    )
    form("action", search + "into your HAND", nodes.Search, zone="hand")
    form("action", search + "into {zone:open_pile}", nodes.Search)
    form("action", search + onto, nodes.Search, zone="board")


def _changing(grammar: Grammar) -> None:
    form = grammar.form
    for subject, changes in (
        ("{what:one_subject}", "{modifiers:gains}"),
        ("{what:many_subject}", "{modifiers:gain}"),
    ):
        form("action", f"{subject} {changes} {{duration:duration?}}", tree.Modify)
        form("action", f"{{duration}}, {subject} {changes}", tree.Modify)
    form(
        "action",
        "give {what} {bonus} {duration}",
        lambda what, bonus, duration: tree.Modify(what, (bonus,), duration),
    )
    form(
        "action",
        "{what:one_subject} <can|may> attack this turn <despite WALL|as though it did not have WALL|even "
        "though it has WALL>",
        lambda what: tree.Modify(what, (nodes.AttacksDespiteWall(),), tree.Duration.TURN),
    )
    form("action", "gain control of {what} {duration:duration?}", nodes.TakeControl)
    besides = "in addition to its <other|existing> Affinities"
    for wording in (
        "{what:possessor} Affinity becomes {affinity}",
        "the Affinity of {what} becomes {affinity}",
        "change {what:possessor} Affinity to {affinity}",
        "change the Affinity of {what} to {affinity}",
    ):
        form("action", wording + " {duration:duration?}", nodes.ChangeAffinity)
        form("action", f"{wording} {besides} {{duration:duration?}}", nodes.ChangeAffinity, is_added=True)
    form(
        "action",
        f"{{what}} gains the {{affinity}} Affinity {besides} {{duration:duration?}}",
        nodes.ChangeAffinity,
        is_added=True,
    )


def _counters(grammar: Grammar) -> None:
    form = grammar.form
    for count, noun in (("{count:one}", COUNTER), ("{count:several}", COUNTERS)):
        counters = f"{count} {{kind:counter_kind}} {noun}"
        form("action", f"<put|place> {counters} on {{on:recipient}}", tree.PutCounters)
        form("action", f"remove {counters} from {{on:recipient}}", nodes.RemoveCounters)
        form(
            "action",
            f"{{on:one_recipient}} <gets|get|gains|gain> {count} {{kind:counter_kind}} <counter|counters>",
            tree.PutCounters,
        )
    many = "{kind:counter_kind} " + COUNTERS
    form("action", f"<put|place> {many} on {{on:recipient}} equal to {{count:computed}}", tree.PutCounters)
    form(
        "action",
        f"<put|place> {{times:count_word}} {many} on {{on:recipient}} {{each}}",
        _for_each(tree.PutCounters, "count"),
    )
    form("count_word", "{one}")
    form("count_word", "{number}")
    form("action", f"remove all {many} from {{on:recipient}}", nodes.RemoveCounters)
    form("action", "CLEANSE ({count:amount}) {on:recipient}", nodes.Cleanse)
    form("action", "CLEANSE {on:recipient}", nodes.Cleanse, count=1)
    form("action", "CLEANSE {on:recipient} ({count:amount})", nodes.Cleanse)
    form("action", "CLEANSE {count:bracketed?}", lambda count=1: nodes.Cleanse(count, tree.Target(ANYTHING)))
    form("bracketed", "({amount})")
    form("bracketed", "{amount}")


def _players(grammar: Grammar) -> None:
    form = grammar.form
    for who, s, their in (("[you]", "", "your"), ("{player:third_party} ", "s", "their")):
        form("action", f"{who}draw{s} {{count:cards}}", nodes.Draw)
        form("action", f"{who}draw{s} cards equal to {{count:computed}}", nodes.Draw)
        form(
            "action",
            f"{who}draw{s} {{times:count_word}} <card|cards> {{each}}",
            _for_each(nodes.Draw, "count"),
        )
        discard = f"{who}discard{s} {{count:cards}} [from {their} HAND]"
        form("action", discard, nodes.Discard)
        form("action", discard + " at random", nodes.Discard, at_random=True)
        form("action", f"{who}discard{s} {their} HAND", nodes.PlayerDo, verb="discard hand")
        form(
            "action",
            f"{who}shuffle{s} [{their} BOOK]" if s else "<shuffle your BOOK|shuffle>",
            nodes.PlayerDo,
            verb="shuffle",
        )
        move = f"{who}<move{s}|put{s}> "
        ending = f"{their} {{pile}} <to|into> {{zone:open_pile}}"
        form("action", f"{move}the top {{count:several}} cards of {ending}", nodes.MoveTop)
        form("action", f"{move}the top card of {ending}", nodes.MoveTop, count=1)
        form("action", f"{move}{{count:cards}} from [the top of] {ending}", nodes.MoveTop)
    # With no subject of their own, these carry on from the player just named.
    same = nodes.Player("that")
    form("carrying_on", "draws {count:cards}", lambda count: nodes.Draw(count, same))
    form("carrying_on", "discards {count:cards}", lambda count: nodes.Discard(count, same))
    form("carrying_on", "sacrifices {what:selection}", lambda what: nodes.Sacrifice(what, same))
    form("sentence", "{first:action}<, then|and|then|and then> {second:carrying_on}", tree.Then)
    for verb in ("lose", "win"):
        form("action", f"you {verb} the game", nodes.PlayerDo, verb=verb)
        form("action", f"{{player:third_party}} {verb}s the game", nodes.PlayerDo, verb=verb)
    form(
        "action",
        f"{{player}} {CANNOT} lose the game <this turn|until end of turn>",
        nodes.PlayerDo,
        verb="survive",
    )
    form("action", "choose an Affinity", nodes.PlayerDo, verb="choose affinity")
    form("action", "RESEARCH {count:bracketed}", nodes.Research)
    pool = "[to your ENERGY pool|to your pool]"
    form("action", "<add|gain|generate> {amount} ENERGY " + pool, nodes.AddEnergy)
    form("action", "add ⟦{amount}⟧ " + pool, nodes.AddEnergy)
    form("action", "add ENERGY equal to {amount:computed}", nodes.AddEnergy)
    form("action", "add {times:number} ENERGY {each}", _for_each(nodes.AddEnergy, "amount"))
    form("action", "pay {amount:energy}", nodes.Pay)


def _tokens(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("token_type", {name.upper(): name for name in PERMANENT_TYPES if name != "boon"})
    form("token_name", "{name}")
    grammar.reject(
        "token_name", lambda name: name.split()[-1].casefold() in PERMANENT_TYPES or name.startswith("Turned")
    )
    form("token_trait", "POWER {power:number}", nodes.TokenPower)
    form("token_trait", "{power:number} POWER", nodes.TokenPower)
    form("token_trait", "Affinity {affinity}", nodes.TokenAffinity)
    form("token_trait", "{affinity} Affinity", nodes.TokenAffinity)
    form("token_trait", "{keyword}")
    form("token_traits", "with {token_trait+and}")
    form(
        "token_traits",
        "with {first:token_trait+,}[,] and {last:token_trait}",
        lambda first, last: (*first, last),
    )
    form("token_traits", "with {token_trait+,}")
    for who in ("create", "{player:third_party} creates"):
        for count, noun in (("{count:one}", "<token|tokens>"), ("{count:several}", "<tokens|token>")):
            token = f"{{name:token_name}} {{type:token_type?}} {noun} {{traits:token_traits?}}"
            form("action", f"{who} {count} {token}", nodes.CreateToken)
            form("action", f"{who} {count} turned {token}", nodes.CreateToken, is_turned=True)
    form(
        "action",
        "create {count} {power:number}[-]POWER {name:token_name} [CREATURE]<token|tokens> "
        "{traits:token_traits?}",
        lambda count, power, name, traits=(): nodes.CreateToken(
            count, name, "creature", (nodes.TokenPower(power), *traits)
        ),
    )
    form(
        "action",
        "create a <token that is a copy|token that's a copy|token copy|copy> of {of:what}",
        nodes.CreateCopy,
    )


def _joining(grammar: Grammar) -> None:
    form = grammar.form
    form("sentence", "{effect:action} unless {player} <pays|pay> {energy}", nodes.Unless)
    form("sentence", "{effect:action} " + END_OF_TURN, nodes.AtEndOfTurn)
    form("sentence", END_OF_TURN + ", {effect:action}", nodes.AtEndOfTurn)
    form("sentence", "{effect:action} if {condition}", tree.If)
    form("sentence", "<otherwise|if you don't|if you do not>, {effect:sentence}", tree.Otherwise)
    form("sentence", "{first:action}, {second:series}", tree.Then)
    form("series", "{first:action}<, and|, then> {second:action}", tree.Then)
    form("text", "{sentences:most_sentences}, where X is {x:computed}.", tree.Text)
    form("most_sentences", "{sentence+.}")
    form("effect", "{text}")
    form("effect", "choose one<:|-|.> {modes:mode+}", tree.Modal)
    form("mode", "<•|*|·|-> {text}")
