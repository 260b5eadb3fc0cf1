"""Instructions, each as it is told to you (`deed`) and as it is said of another hero (`deeds`)."""

from dataclasses import replace
from typing import Any

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.forms.events import third_person
from judge.games.flesh_and_blood.text.forms.kinds import HERO, narrowed
from judge.games.flesh_and_blood.text.forms.objects import CARD, cards_in
from judge.games.flesh_and_blood.text.surface import That, They

_VERBS = (
    "awaken",
    "banish",
    "charge",
    "choose",
    "destroy",
    "discard",
    "equip",
    "gain control of",
    "look at",
    "negate",
    "pitch",
    "retrieve",
    "reveal",
    "unfreeze",
)
ANY_HERO = n.Target(HERO)


class _Deeds:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def __call__(self, pattern: str, build: Any, /, **fixed: Any) -> None:
        self.grammar.form("deed", pattern, build, **fixed)
        self.grammar.form("deeds", third_person(pattern), build, **fixed)


def add_deeds(grammar: Grammar) -> None:
    deed = _Deeds(grammar)
    for add in (_on_objects, _moving, _assets, _counters, _creating, _keywords):
        add(deed)


def times(amount: n.Amount, count: n.Amount) -> n.Amount:
    return count if amount == 1 else n.Arithmetic(amount, "times", count)


def _on_objects(deed: _Deeds) -> None:
    deed("charge your <soul|hero's soul>", n.Do, verb="charge", what=n.Chosen(CARD))
    for verb in _VERBS:
        deed(f"{verb} {{what}}", n.Do, verb=verb)
    deed("banish {what} <face-up|face up>", n.Do, verb="banish")
    deed("banish {what} <face-down|face down>", n.Do, verb="banish face-down")
    deed("discard {what} at random", _at_random)
    for verb in ("reveal", "destroy"):
        deed.grammar.form("deed", f"choose and {verb} {{what}}", n.Do, verb=verb)
        deed.grammar.form("deeds", f"chooses and {verb}s {{what}}", n.Do, verb=verb)
    deed("banish one", lambda: n.Do("banish", n.Chosen(CARD)))
    deed.grammar.form("statement", "{what:mention} has hit", n.Do, verb="count as a hit")
    deed.grammar.reject("deed", _equips_a_new_token)
    deed("choose {what:chosen_hero}", n.Do, verb="choose")
    deed.grammar.form("chosen_hero", "<a|an> {kind:hero_kind}", n.Chosen)
    deed("turn {what} <face-up|face up>", n.Do, verb="turn face-up")
    deed("turn {what} <face-down|face down>", n.Do, verb="turn face-down")
    deed("add {what} to <this|the active> chain link as a defending card", n.Do, verb="add as defending")
    deed("remove {what} from the game", n.Do, verb="remove from the game")
    deed("mark {what:hero}", n.Do, verb="mark")
    deed("intimidate", n.Do, verb="intimidate", what=ANY_HERO)
    deed("intimidate {what:hero}", n.Do, verb="intimidate")
    deed("freeze {what}", n.Freeze)
    deed("freeze {what} {until}", n.Freeze)
    deed("exchange {first:what} <with|and> {second:what}", n.Exchange)
    deed("equip {what:this} to another equipment zone", n.Reequip)
    deed("transform {what} into <|a|an> {into:quoted} [token]", n.Transform)
    deed("transform {what} into {into:this}", n.Transform)
    deed("transform your hero into {into:this}", n.Transform, what=n.You())
    deed("attack with {what:mention}", n.Do, verb="attack with")
    deed("draw <a|1> card", n.Draw, count=1)
    deed("draw {count:several} card<§|>", n.Draw)
    deed("draw {count} card for each {counted}", lambda count, counted: n.Draw(times(count, counted)))
    deed("draw card equal to {count:computed}", lambda count: n.Draw(count))
    deed("search {whose} {zones} for {what:selection}", _search)
    deed("search for {kind:sought}", n.Search)
    deed("search for {count:several} {kind:sought_kinds}", n.Search)
    deed("search for up to {count:amount} {kind:sought_kinds}", n.Search, up_to=True)
    deed.grammar.form("sought", "a {kind}")
    deed.grammar.form("sought", "an {kind}")
    deed.grammar.form("sought_kinds", "{kinds}")


def _equips_a_new_token(deed: n.Effect) -> bool:
    return isinstance(deed, n.Do) and deed.verb == "equip" and n.Tagged("token") in deed.find(n.Tagged)


def _at_random(what: n.What) -> n.Effect | None:
    return n.Do("discard", n.Random(what.kind, what.count)) if isinstance(what, n.Chosen) else None


def _search(whose: n.What, zones: tuple[str, ...], what: n.What) -> n.Effect | None:
    if not isinstance(what, n.Chosen):
        return None
    return n.Search(narrowed(what.kind, n.In(zones, whose)), what.count, what.up_to)


def _moving(deed: _Deeds) -> None:
    owners = "<its owner's|your|their|their owner's|its owner|its>"
    order = "[in any order]"
    for verb in ("put", "return"):
        for zone, wording in (("hand", "hand"), ("graveyard", "graveyard"), ("soul", "<soul|hero's soul>")):
            deed(f"{verb} {{what}} <into|to|in> {owners} {wording}", n.Put, zone=zone)
        deed(f"{verb} {{what}} <into|to> {owners} banished zone", n.Put, zone="banished")
        deed(f"{verb} {{what}} <into|to> the arena", n.Put, zone="arena")
    arsenal = "<into|in> <its owner's|your|their|> arsenal"
    deed(f"put {{what}} {{how:facing}} {arsenal}", n.Put, zone="arsenal")
    deed(f"put {{what}} {arsenal} {{how:facing}}", n.Put, zone="arsenal")
    deed("put {what} {how:facing} into an empty arsenal zone you control", n.Put, zone="arsenal")
    deed(f"put {{what}} on <top|the top> of {owners} deck {order}", n.Put, zone="deck", how="top")
    deed(f"put {{what}} on <the bottom|bottom> of {owners} deck {order}", n.Put, zone="deck", how="bottom")
    deed("put {what:mention} on the bottom", n.Put, zone="deck", how="bottom")
    deed(
        "put {what:mention} <on top|back in any order|back on top in any order>",
        n.Put,
        zone="deck",
        how="top",
    )
    deed(f"put {{what}} on the top or bottom of {owners} deck", n.Put, zone="deck", how="top or bottom")
    deed(f"shuffle {{what}} into {owners} deck", n.Put, zone="deck", how="shuffled")
    deed("put {what} under {host:what}", n.PutUnder)
    deed("put {what} {how:facing} into your arsenal with <a|an> {kind:counter}", _into_arsenal_with)
    deed(
        "put {first:what} on top of your deck<,|> and the rest on the bottom of your deck in any order",
        _top_and_rest,
    )
    deed("shuffle [your deck]", n.Simply, deed="shuffle")
    deed("shuffle their deck", n.Shuffle, whose=They())


def _into_arsenal_with(what: n.What, how: str, kind: str) -> n.Effect:
    return n.Then(n.Put(what, "arsenal", how), n.PutCounters(1, n.It(), kind))


def _top_and_rest(first: n.What) -> n.Effect:
    return n.Then(n.Put(first, "deck", "top"), n.Put(That("rest"), "deck", "bottom"))


def _assets(deed: _Deeds) -> None:
    grammar = deed.grammar
    assets = {"ⓗ": "life", "ⓡ": "resources", "ⓒ": "chi", " action point<§|>": "action points"}
    deed("gain <1|an> action point", n.Gain, asset="action points", amount=1)
    grammar.constants("asset", assets)
    grammar.constants("any_asset", {"<ⓗ|life>": "life", "1ⓡ": "resources", "action point": "action points"})
    for verb, node in (("gain", n.Gain), ("lose", n.Lose), ("pay", n.Pay)):
        deed(f"{verb} [life]{{amount}}{{asset}}", node)
        deed(f"{verb} {{asset:any_asset}} equal to {{amount:computed}}", node)
        deed(f"{verb} {{amount}}{{asset}} for each {{counted}}", _for_each, node=node)
    deed("pay any amount of 1ⓡ", lambda: n.Pay("resources", n.AnyNumber()))
    grammar.constants("damage_type", {"damage": "generic", "arcane damage": "arcane"})
    deed("deal {amount} {type:damage_type} to {to:victim}", n.Damage)
    deed("deal {type:damage_type} to {to:victim} equal to {amount:computed}", n.Damage)
    deed("deal {type:damage_type} equal to {amount:computed} to {to:victim}", n.Damage)
    deed("have {source:what} deal {amount} {type:damage_type} to {to:victim}", n.Damage)
    grammar.form("statement", "{source:what} deals {amount} {type:damage_type} to {to:victim}", n.Damage)
    grammar.form(
        "statement",
        "{source:what} deals {type:damage_type} to {to:victim} equal to {amount:computed}",
        n.Damage,
    )
    deed("deal {amount} {type:damage_type} to {to:victim} for each {counted}", _damage_for_each)
    deed("deal {amount} {type:damage_type} to {first:named_hero} and {second:selection}", _damage_both)
    grammar.form("victim", "both {parts:victim+and}", n.Both)


def _damage_for_each(amount: n.Amount, type: str, to: n.What, counted: n.Amount) -> n.Effect:
    return n.Damage(times(amount, counted), to, type)


def _damage_both(amount: n.Amount, type: str, first: n.What, second: n.What) -> n.Effect:
    return n.Damage(amount, n.Both((first, second)), type)


def _for_each(node: Any, amount: n.Amount, asset: str, counted: n.Amount) -> Any:
    return node(asset, times(amount, counted))


def _counters(deed: _Deeds) -> None:
    deed("put <a|an> {kind:counter} on {on:what}", n.PutCounters, count=1)
    deed("put {count:amount} {kind:counter}<§|> on {on:what}", n.PutCounters)
    deed("put {kind:counter} on {on:what} equal to {count:computed}", n.PutCounters)
    deed("put {count} {kind:counter} on {on:what} for each {counted}", _counters_for_each)
    deed("remove <a|an> {kind:counter} from {on:what}", n.RemoveCounters, count=1)
    deed("remove {count:amount} {kind:counter}<§|> from {on:what}", n.RemoveCounters)
    deed("remove all {kind:counter}<§|> from {on:what}", n.RemoveCounters, count=None)
    deed(
        "remove all {counter} from {kind}",
        lambda counter, kind: n.RemoveCounters(None, n.Each(kind), counter),
    )
    deed("move {count} {kind:counter} from {source:what} <to|onto> {to:what}", n.MoveCounters)
    deed("distribute {count:amount} {kind:counter}<§|> among {among:what}", n.Distribute)
    deed("distribute up to {count:amount} {kind:counter}<§|> among {among:what}", n.Distribute, up_to=True)


def _counters_for_each(count: n.Amount, kind: str, on: n.What, counted: n.Amount) -> n.Effect:
    return n.PutCounters(times(count, counted), on, kind)


def _creating(deed: _Deeds) -> None:
    grammar = deed.grammar
    grammar.form("token", "{quoted} <token|aura token|item token|>")
    deed("create <a|an> {name:token}", n.Create)
    deed("create {count:amount} {name:token}<§|>", n.Create)
    deed("create {name:token} equal to {count:computed}", n.Create)
    deed(
        "create {count} {name:token} for each {counted}",
        lambda count, name, counted: n.Create(name, times(count, counted)),
    )
    deed("create {count} {name:quoted} in <your|their> {zone}", n.Create)
    deed("equip <a|an> {name:quoted} token", n.Create, zone="equipped")
    deed("create <a|an> {name:token} under {under:whose} control", n.Create)
    deed("create {count:amount} {name:token}<§|> under {under:whose} control", n.Create)
    deed("create <a|an> {name:token} with {count} {kind:counter}", _with_counters)
    deed("create <a|an> {names:token_choice} [token]", _one_token)
    deed(
        "create <a|an> {mine:token} under your control and <a|an> {name:token} under {whose} control",
        _one_each,
    )
    grammar.form("token_choice", "{most:quoted+,} <or|, or> {last:quoted}", lambda most, last: (*most, last))
    deed("create <a|an> {names:token_list} [token]", _several_tokens)
    grammar.form(
        "token_list",
        "{most:token+<,|, a|, an>} <and|, and> [a|an]{last:token}",
        lambda most, last: (*most, last),
    )
    grammar.constants("whose", {"each other hero's": n.Each(replace(HERO, before=(n.Other(),)))})


def _with_counters(name: str, count: n.Amount, kind: str) -> n.Effect:
    return n.Then(n.Create(name), n.PutCounters(count, n.It(), kind))


def _one_token(names: tuple[str, ...]) -> n.Effect:
    return n.Either(tuple(map(n.Create, names)))


def _one_each(mine: str, name: str, whose: n.What) -> n.Effect:
    return n.Then(n.Create(mine), n.Create(name, under=whose))


def _several_tokens(names: tuple[str, ...]) -> n.Effect:
    first = n.Create(names[0])
    return n.Then(first, _several_tokens(names[1:])) if names[1:] else first


def _keywords(deed: _Deeds) -> None:
    for simple in ("close the combat chain", "name a card", "reload", "return to the brood", "transcend"):
        deed(simple, n.Simply, deed=simple)
    deed("lose the game", n.Simply, deed="lose the game")
    deed("win the game", n.Simply, deed="win the game")
    deed("opt {count:amount}", n.Opt)
    deed("amp {amount}", n.Amp)
    deed("roll a {sides:number} <sided|-sided|> die", n.Roll)
    deed("clash with {against:hero}", n.Clash)
    deed("wager <a|an> {prizes:prize_list} <token|> with {against:hero}", n.Wager)
    deed("wager with {against:hero}", n.Wager, prizes=())
    deed("repeat this process", n.RepeatProcess)
    deed("draw up to <your|their> ⓘ", _draw_up)
    grammar = deed.grammar
    grammar.form("prize_list", "{quoted+<and|,|, and|and a>}")
    grammar.form(
        "statement", "{attack:what} wagers <a|an> {prizes:prize_list} token with {against:hero}", n.Wager
    )


def _draw_up() -> n.Effect:
    return n.Draw(n.Arithmetic(n.ValueOf(They(), "intellect"), "minus", n.CountOf(cards_in("hand", They()))))
