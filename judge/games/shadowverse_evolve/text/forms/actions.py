"""The single things that an effect does."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Duration, Kind
from judge.games.shadowverse_evolve.text import nodes, passives, phrases
from judge.games.shadowverse_evolve.text.forms.kinds import (
    ENEMY_LEADER,
    IN_HAND,
    YOUR_LEADER,
    narrowed,
    places,
)
from judge.games.shadowverse_evolve.text.forms.modifiers import NO_REFRESH

_OWNERS = "<its owner's|their owner's|their owners'>"
_ANY_ORDER = "[in any order]"


def add_actions(grammar: Grammar) -> None:
    for add in (_damage, _changes, _moves, _deck, _tokens, _resources):
        add(grammar)


def _damage(grammar: Grammar) -> None:
    form = grammar.form
    form("action", "select {what:selected}", nodes.Select)
    form("action", "select {what:target} and {also:target}", nodes.Select)
    form("pronoun", "<it|them>", tree.It)
    form("action", "deal {to:pronoun} {amount} damage", tree.Deal)
    form("damage", "{amount} damage to {to:what}", tree.Deal)
    form("damage", "{amount} damage to both", tree.Deal, to=tree.It())
    form("damage", "{amount} damage to {to:groups}", tree.Deal)
    form("damage", "damage to {to:what} equal to {amount:computed}", tree.Deal)
    form("damage", "damage equal to {amount:computed} to {to:what}", tree.Deal)
    form("action", "deal {damage}")
    form("action", "deal {to:what} {amount} damage", tree.Deal)
    form("action", "deal {to:what} damage equal to {amount:computed}", tree.Deal)
    form("action", "deal {amount} damage divided <between|among> them", nodes.DealDivided)
    # These join two deeds, so they stand last in a sentence, and the whole nests as any other chain does.
    form("last_actions", "deal {first:damage} and {second:damage}", tree.Then)
    form("last_actions", "deal {first:pronoun_damage} and {second:damage}", tree.Then)
    form("pronoun_damage", "{to:pronoun} {amount} damage", tree.Deal)


def _changes(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("duration", {"for the rest of <this|the> turn": Duration.TURN})
    form("action", "give {what} {modifiers:gifts} {duration?}", tree.Modify)
    form("action", "give {what} {modifiers:counted_gift+and}", tree.Modify)
    form("counted_gift", "{value:stat}+{by:for_each}", tree.Adjust)
    form("for_each", "{times:number} for each {kind}", tree.CountOf)
    form("action", "give {modifiers:gifts} to {what} {duration?}", tree.Modify)
    form("action", "{what} {modifiers:predicates} {duration?}", tree.Modify)
    form("action", "{duration}, {what} {modifiers:predicates}", tree.Modify)
    form("action", "{duration}, give {what} {modifiers:gifts}", tree.Modify)
    grammar.constants(
        "span", {span.replace("your opponent's", "<your|each> opponent's"): span for span in nodes.Span}
    )
    form("action", "{span}, {what} {modifiers:predicates}", nodes.ModifyFor)
    form("action", "{what} {modifiers:predicates} {span}", nodes.ModifyFor)
    form("action", "give {what} {modifiers:gifts} {span}", nodes.ModifyFor)
    form(
        "action",
        "{what} <doesn't|don't> refresh during <its controller's|their controller's|your> next start phase",
        nodes.ModifyFor,
        modifiers=(tree.Cannot(NO_REFRESH),),
        span=nodes.Span.CONTROLLERS_NEXT,
    )
    shielding = "the next time {what} would take damage"
    for pattern in (f"{shielding} {{duration?}}", f"{{duration}}, {shielding}"):
        form("action", f"{pattern}, it doesn't [take damage]", tree.Modify, modifiers=(passives.Shield(),))
    for pattern in (
        "increase {what:leaders} {value:stat} by {by:amount}",
        "{what:group} gains {by:amount} {value:stat}",
    ):
        form("action", pattern, lambda what, value, by: tree.Modify(what, (tree.Adjust(value, by),)))
    grammar.constants(
        "leaders", {"your leader's": YOUR_LEADER, "<each|the> enemy leader's": tree.Each(ENEMY_LEADER)}
    )
    form("owning", "{leaders}")
    grammar.constants("owning", {"<its|their>": tree.It(), "<this card's|this follower's>": tree.This()})
    grammar.constants("owning", {"<the selected card's|the selected follower's>": phrases.TheSelected()})
    form("action", "change {what:owning} {modifiers:setting+and} {duration?}", tree.Modify)
    form(
        "action",
        "change {what:owning} {first:stat} and {second:stat} to {to:amount} {duration?}",
        lambda what, first, second, to, duration=Duration.FOREVER: tree.Modify(
            what, (passives.SetValue(first, to), passives.SetValue(second, to)), duration
        ),
    )
    form("action", "<put|place> {count:one} {kind:quoted} counter on {on:what}", tree.PutCounters)
    form("action", "<put|place> {count:several} {kind:quoted} counters on {on:what}", tree.PutCounters)
    form("action", "remove {count} {kind:quoted} <counters|counter> from {what}", nodes.TakeCounters)
    form("action", "remove all {kind:quoted} counters from {what}", nodes.TakeCounters)
    grammar.reject("action", lambda each: isinstance(each, nodes.TakeCounters) and each.has(tree.Computed))


def _discard(chosen: tree.Selected) -> tree.Do | None:
    return (
        None
        if places(chosen.kind)
        else tree.Do("discard", replace(chosen, kind=narrowed(chosen.kind, IN_HAND)))
    )


def _is_plain_discard(effect: tree.Effect) -> bool:
    match effect:
        case tree.Do("discard", tree.Chosen(kind, _, False)):
            return kind == Kind("card", after=(IN_HAND,))
    return False


def _moves(grammar: Grammar) -> None:
    form = grammar.form
    verbs = ("destroy", "banish", "engage", "refresh", "evolve", "reveal", "discard")
    grammar.constants("verb", {verb: verb for verb in verbs})
    form("move", "{verb} {what}", tree.Do)
    form("move", "discard {chosen}", _discard)
    grammar.constants(
        "destination",
        {
            f"<into|in> {_OWNERS} <cemetery|cemeteries>": "cemetery",
            "into your cemetery": "cemetery",
            f"into {_OWNERS} EX <area|areas>": "EX area",
            "into your EX area": "your EX area",
            f"onto {_OWNERS} <field|fields>": "field",
            "onto your field": "your field",
        },
    )
    grammar.constants("end", {end: end for end in ("top", "bottom", "top or bottom")})
    deck = "<its owner's|their owner's|their owners'|your> <deck|decks>"
    form("move", f"<return|add> {{what}} to {_OWNERS} <hand|hands>", tree.Send, zone="hand")
    form("move", "<return|add> {what} to <your hand|hand>", tree.Send, zone="hand")
    form("move", "put {what} {zone:destination}", tree.Send)
    form(
        "move",
        (f"<put|return> {{what}} <on|to> <the|> {{end}} of {deck} {_ANY_ORDER}"),
        tree.Send,
        zone="deck",
    )
    form("move", "put {what:pronoun} back [on top] in any order", tree.Send, zone="deck")
    form("move", "bury {what}", tree.Send, zone="cemetery")
    form("move", "summon {what}", tree.Send, zone="your field")
    form("move", "<gain|take> control of {what}", tree.Send, zone="your field")
    form("move", "<move|return> {what} <to|onto> your field", tree.Send, zone="your field")
    form("move", "return {what} to <the|its owner's> field", tree.Send, zone="field")
    form("action", "{move}")
    form("action", f"shuffle {{what}} into {deck}", nodes.ShuffleIn)
    form("action", "{effect:arrival} engaged", nodes.Engaged)
    form("arrival", "{move}")
    form("arrival", "summon {tokens}", nodes.Create)
    form("arrival", "put {tokens} onto your field", nodes.Create)
    grammar.reject("arrival", lambda each: "field" not in getattr(each, "zone", ""))
    grammar.reject("action", _is_plain_discard)
    form("action", "transform {what} into <a|an> {token:full_name} token", nodes.Transform)
    form("action", "transform {what} into {token:full_name} tokens", nodes.Transform)
    form("action", "banish {what} <facedown|face down>", nodes.BanishFacedown)
    form("action", "swap {first:what} <for|with> {second:what}", nodes.Swap)
    form("action", "play it for {cost:number} <play points|play point>", nodes.PlayIt)
    form("action", "play it without paying its cost", nodes.PlayIt)
    form("action", "[you may] engage any number of them", nodes.EngageAny)
    # The order in the deck is lost by the shuffle, so the cards may go to either end.
    form("shuffled_in", f"return {{what}} to {deck}", tree.Send, zone="deck")
    form(
        "sentence",
        "{first:shuffled_in}<,|and|, then> shuffle [it|your deck]{rest:after_shuffle?}",
        lambda first, rest=None: tree.Then(
            first, tree.Then(nodes.ShuffleDeck(), rest) if rest else nodes.ShuffleDeck()
        ),
    )
    form("after_shuffle", "<, and|, then|and> {sentence}")


def _deck(grammar: Grammar) -> None:
    form = grammar.form
    form("cards", "{one} card")
    form("cards", "{several} cards")
    form("action", "[you] draw {count:cards}", tree.Draw)
    form("action", "draw {count:computed_cards}", tree.Draw)
    form("computed_cards", "cards equal to {computed}")
    form("computed_cards", "<a|1> card for each {kind}", tree.CountOf)
    form("action", "[you] draw {count} more <card|cards>", tree.Draw)
    form("action", "discard {count:cards} [from your hand]", tree.Discard)
    form("action", "look at the top card of your deck", nodes.Look)
    form("action", "look at the top {count:several} cards of your deck", nodes.Look)
    form("action", "draw up to {count:cards}", nodes.DrawUpTo)
    form("action", "look at up to {count:several} of the top cards of your deck", nodes.LookUpTo)
    form("action", "<shuffle your deck|shuffle>", nodes.ShuffleDeck)
    it, reveal = "<it|them>", "<and|,|, and|, reveal it, and|, reveal them, and|, reveal it,|, reveal them,>"
    grammar.constants(
        "found",
        {
            (
                "<, reveal it, and|, reveal them, and|, reveal it,|, "
                f"reveal them,|and|,> add {it} to your hand"
            ): "hand",
            f"{reveal} put {it} onto your field": "your field",
            f"{reveal} summon {it}": "your field",
            f"{reveal} put {it} into your EX area": "your EX area",
            f"{reveal} put {it} into your cemetery": "cemetery",
            f"{reveal} bury {it}": "cemetery",
            f"{reveal} banish {it}": "banished zone",
        },
    )
    search = "search your deck for"
    form("action", f"{search} <a|an> {{kind}} {{zone:found}}", nodes.Search)
    form("action", f"{search} up to <1|one> {{kind}} {{zone:found}}", nodes.Search, up_to=True)
    form("action", f"{search} {{count:number}} {{kind:kinds}} {{zone:found}}", nodes.Search)
    form("action", f"{search} up to {{count:number}} {{kind:kinds}} {{zone:found}}", nodes.Search, up_to=True)
    form(
        "full_sentence",
        "put the top card of your deck into your EX area. Repeat until your EX area is full.",
        nodes.FillEx,
    )


def _one_of_each(names: tuple[str, ...], last: str) -> tuple[nodes.Tokens, ...]:
    return tuple(nodes.Tokens(name) for name in (*names, last))


def _tokens(grammar: Grammar) -> None:
    form = grammar.form
    form("token", "<a|an|1> {name:full_name} token", nodes.Tokens)
    form("token", "{count:several} {name:full_name} tokens", nodes.Tokens)
    form("tokens", "{token+and}")
    form("tokens", "{most:token+,}, and {last:token}", lambda most, last: (*most, last))
    form("either_token", "{token+or}")
    grammar.reject("either_token", lambda tokens: len(tokens) < 2)
    for category, word in (("tokens", "and"), ("either_token", "or")):
        # Without the last comma, "A, B and C" could also be two names, the first with a title.
        form(category, f"<a|an> {{names:name+,}}, {word} {{last:name}} token", _one_of_each)
        form(
            category,
            (f"<a|an> {{name}} {word} [a|an] {{last:name}} token"),
            lambda name, last: _one_of_each((name,), last),
        )
    for category, either in (("tokens", False), ("either_token", True)):
        form("action", f"summon {{tokens:{category}}}", nodes.Create, either=either)
        form("action", f"put {{tokens:{category}}} onto your field", nodes.Create, either=either)
        form(
            "action",
            (f"put {{tokens:{category}}} into your EX area"),
            nodes.Create,
            zone="EX area",
            either=either,
        )
    for place, zone in (("into {} EX area", "EX area"), ("onto {} field", "field")):
        form(
            "action",
            "put {tokens} " + place.format("<each|your|an> opponent's"),
            lambda tokens, zone: nodes.As(nodes.Players.OPPONENT, nodes.Create(tokens, zone)),
            zone=zone,
        )
    form("action", "put up to {tokens:token} onto your field or into your EX area", nodes.CreateAnywhere)
    form(
        "full_sentence",
        "if your field becomes full from this effect, put <any|the> remaining tokens into your EX area.",
        nodes.CreateRemaining,
    )


def _resources(grammar: Grammar) -> None:
    form = grammar.form
    form("action", "recover 1 play point", nodes.Recover, amount=1)
    form("action", "recover {amount} play points", nodes.Recover)
    form("action", "increase your <maximum|max> play points by {amount}", nodes.RaiseMaximum)
    form("action", "gain {amount:count} <maximum|max> play <points|point>", nodes.RaiseMaximum)
    form("action", "recover all [of] [your] play points", nodes.Recover, amount=10)
    form("action", "gain {amount:count} evolution <points|point>", nodes.GainEvolutionPoints)
    form("action", "add {amount} to a Stack <on your field|>", nodes.AddToStack)
    form("action", 'transfer all [of] this card\'s "stack" counters to <it|that card>', nodes.TransferStack)
    form("action", "roll a [6-sided|six-sided] die", nodes.RollDie)
    form("action", "take <another|an extra> turn after this one", nodes.ExtraTurn)
    form("action", "<you win|each opponent loses|your opponent loses> the game", tree.Win)
    form("action", "you lose the game", nodes.Lose)
