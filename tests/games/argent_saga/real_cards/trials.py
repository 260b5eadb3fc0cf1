"""Scripts that should set an ability off, chosen by the kinds of node in its tree and never by name."""

from dataclasses import replace
from itertools import islice

from judge.cards import tree
from judge.games.argent_saga.text import nodes, shapes
from tests.games.argent_saga.real_cards.follow_ups import felt, happening
from tests.games.argent_saga.real_cards.variants import ATTACK, crowded, tables

_HOMES = {
    "unit": "units",
    "augment": "augments",
    "shard": "shards",
    "champion": "champion",
    "spirit": "spirit",
}
_PLAYED = {"unit", "spell", "augment"}


def plain_trials(card, usual):
    for table in tables(card, tree.Text(()), usual):
        yield from _plays(card, table) if card.types & _PLAYED else [_placed(card, table).do("end turn")]


def rough_trials(card, ability, usual):
    """With nothing in any pile, with a full row, and with every unit destroyed while the ability waits."""
    if not ability.has(tree.Effect):
        return
    bare = usual
    for zone in ("Alice hand", "Alice discard", "Alice expel", "Alice shard deck", "Bob hand", "Bob discard"):
        bare = bare.set(zone)
    needs_room = ability.has(nodes.CreateToken) or any(
        each.zone == nodes.FIELD for each in ability.find(tree.Send)
    )
    for table in (bare.set("Alice deck", "Blank"), *[crowded(usual)] * needs_room):
        yield from islice(_set_off(card, ability, table), 1)
    for trial in islice(_set_off(card, ability, usual), 1):
        if trial.lines[-1:] == ("resolve",) and ability.has(tree.What):
            yield replace(trial, lines=trial.lines[:-1]).play("Bob", "Plague")


def trials(card, ability, usual):
    for table in tables(card, ability, usual):
        for trial in _set_off(card, ability, table):
            yield from felt(ability, trial) if "illegal" not in str(trial.lines) else ()
            yield trial


def _placed(card, trial, states="", zone=""):
    if zone:
        return trial.add(f"Alice {zone}", "<card>")
    if "tower" in card.types:
        others = trial.given["Alice towers"]
        fallen = 3 if "destroyed" in others[0] else 0
        return trial.set(
            "Alice towers",
            "<card>",
            *[f"{fallen} x <Keep> (destroyed)"] * bool(fallen),
            f"{4 - fallen} x <Keep>",
        )
    home = next(zone for kind, zone in _HOMES.items() if kind in card.types)
    extras = ["COUNTERS", *filter(None, [states]), *["slot 3"] * (home == "units")]
    if any(isinstance(each, nodes.Equip) for each in card.abilities):
        trial = (
            trial
            if any("<Pawn>" in unit for unit in trial.given["Alice units"])
            else trial.add("Alice units", "<Pawn>")
        )
        extras.append("host <Pawn>")
    entry = f"<card> ({', '.join(extras)})"
    if home == "shards":
        return trial.set("Alice shards", "6 x Argent Shard", entry)
    if "omega" in card.types:
        trial = trial.set("Alice underneath", "<Far4> (host <card>)", "<Far5> (host <card>)")
    if (
        home == "units"
        and card.abilities
        and any(
            each.has(nodes.EquippedTo) or each.has(nodes.EquippedWith) or each.has(nodes.HadEquipped)
            for each in card.abilities
        )
        and trial.counters
    ):
        trial = trial.add("Alice augments", "<FarMail> (host <card>)")
    return (
        trial.set(f"Alice {home}", entry)
        if home in ("champion", "spirit")
        else trial.add(f"Alice {home}", entry)
    )


def _clauses(effects, has_x):
    modal = next((each for each in effects if isinstance(each, tree.Modal)), None)
    options = [f"option {number}" for number in range(1, len(modal.modes) + 1)] if modal else [""]
    options += ["option 1; 2"] * isinstance(modal, nodes.WiderModal)
    return [f"{option} {x}" for option in options for x in (("choosing 2", "choosing 1") if has_x else ("",))]


def _in_its_moment(abilities, trial):
    return (
        trial.do(ATTACK + "<Pawn>")
        if any(tree.InState("attacking") in each.find(tree.InState) for each in abilities)
        and "<Pawn>" in str(trial.given["Alice units"])
        else trial
    )


def _plays(card, trial, claim=""):
    if "shard" in card.types:
        yield (
            trial.set("Alice shard deck", "<card>")
            .set("phase", "charge phase")
            .do("continue to main phase", "resolve")
        )
        return
    extra = [each for each in card.abilities if isinstance(each, tree.AdditionalCost)]
    effects = [each.effect for each in card.abilities if isinstance(each, tree.Instruction)]
    if "spell" in card.types:
        trial = _in_its_moment(card.abilities, trial)
    if "omega" in card.types:
        trial = trial.set(
            "Alice units", *(unit.replace(", exhausted", "") for unit in trial.given["Alice units"])
        )
    for paid in ("with additional cost", "") if any(each.optional for each in extra) else ("",):
        has_x = card.stats.get("cost") == "X" or any(
            each.has(tree.X) and (paid or not each.optional) for each in extra
        )
        place = "to slot 3" * (card.types == {"unit"})
        for clauses in _clauses(effects, has_x):
            played = trial.begin("Alice", "card", f"{paid} {clauses} {place}", claim)
            yield played if claim else played.do("resolve")


def _set_off(card, ability, trial):
    match ability:
        case tree.Keyword(name):
            yield from _keyword(card, name, trial)
        case tree.Triggered(trigger):
            yield from _triggering(card, trigger, trial, shapes.zone_of(ability))
        case tree.Activated():
            yield from _activating(card, ability, trial)
        case nodes.TowerEffect():
            yield _placed(card, trial).play("Alice", "Doom", "targeting <card>")
        case nodes.AtGameStart():
            yield (
                _placed(card, trial)
                .set("first turn", "yes")
                .set("phase", "draw phase")
                .do("continue to main phase")
            )
        case nodes.InsteadOfDrawing():
            yield (
                _placed(card, trial, zone=shapes.zone_of(ability))
                .set("phase", "draw phase")
                .do("continue to main phase")
            )
        case nodes.PlayOnlyIf() | nodes.Omega():
            yield from _plays(card, trial, "illegal: ")
            if isinstance(ability, nodes.Omega):
                yield trial.set("Alice units", "<Pawn>", "<Knave>").play(
                    "Alice", "card", "onto <Pawn>; <Knave>"
                )
        case nodes.PlayableFrom(zone):
            for claim in ("", "illegal: "):
                yield _placed(card, trial, zone=zone).do(f"{claim}Alice plays <card>")
        case (
            tree.Instruction()
            | tree.AdditionalCost()
            | nodes.OwnDiscount()
            | nodes.Equip()
            | nodes.EntersWith()
            | nodes.EntersExhausted(tree.This())
        ):
            yield from _plays(card, trial)
            if ability.has(nodes.NoResponse):
                yield from (
                    replace(each, lines=each.lines[:-1]).refuse("Bob", "Study")
                    for each in _plays(card, trial)
                )
            if isinstance(ability, tree.AdditionalCost | tree.Instruction):
                yield from _plays(card, trial, "illegal: ")
        case nodes.OnlyOne():
            yield from _plays(card, _placed(card, trial))
        case nodes.LeavesIf():
            yield _placed(card, trial).add("Alice shards", "<Gem>").do("end turn")
        case _:
            yield _placed(card, trial)


def _keyword(card, name, trial):
    if name == "Instacast":
        yield from _plays(
            card,
            trial
            if _in_its_moment(card.abilities, trial).lines != trial.lines
            else trial.begin("Alice", "Study"),
        )
        return
    placed, new = _placed(card, trial), _placed(card, trial, "new")
    match name:
        case "Guardian":
            yield placed.set("turn", "Bob").do("Bob attacks towers with <Brute>", "Alice blocks with <card>")
        case "Quickness":
            yield new.do(ATTACK + "<card>")
        case "Brawler" | "Target Attack":
            yield (new if name == "Brawler" else placed).do("Alice attacks <Brute> with <card>")
        case "Destroyer":
            yield placed.do(ATTACK + "<card>")
        case "Unblockable":
            yield placed.do(ATTACK + "<card>", "resolve", "illegal: Bob blocks with <Brute>")


def _activating(card, ability, trial):
    number = [each is ability for each in card.activated].index(True) + 1
    placed = _in_its_moment([ability], _placed(card, trial, zone=shapes.zone_of(ability)))
    has_x = any(
        cost.has(tree.X) or (cost.has(nodes.TakeCounters) and cost.has(nodes.AnyNumber))
        for cost in ability.costs
    )
    for clauses in _clauses([ability.effect], has_x):
        line = f"Alice activates <card> ability {number} {clauses}"
        yield placed.do(line, "resolve")
        yield placed.do(f"illegal: {line}")
        if ability.once_per_turn:
            yield placed.do(line, "resolve", f"illegal: {line}")
        if ability.has(tree.YourTurn):
            yield placed.set("turn", "Bob").begin("Bob", "Study").do(f"illegal: {line}")
        if ability.has(nodes.NoResponse):
            yield placed.do(line).refuse("Bob", "Study")


def _triggering(card, trigger, trial, zone):
    match trigger:
        case nodes.Either(first, second):
            yield from _triggering(card, first, trial, zone)
            yield from _triggering(card, second, trial, zone)
        case nodes.While(_, inner):
            yield from _triggering(card, inner, trial, zone)
        case nodes.At(point):
            yield _placed(card, trial, zone=zone).set("phase", point).do("end turn")
        case nodes.Happens(event, tree.This()):
            yield from _own_event(card, event, trial)
        case nodes.Destroys(what):
            fighter = "<card>" if what == tree.This() else "<Pawn>"
            placed = _placed(card, trial)
            yield placed.do(f"Alice attacks <Imp> with {fighter}")
            yield placed.do(ATTACK + fighter)
        case _:
            yield from happening(trigger, _placed(card, trial, zone=zone))


def _own_event(card, event, trial):
    if event == "arrives":
        yield from _plays(card, trial)
        return
    placed = _placed(card, trial)
    bobs_turn = placed.set("turn", "Bob")
    match event:
        case "attacks" | "attacks a unit" | "blocked":
            yield placed.do("Alice attacks <Imp> with <card>", "resolve")
            yield placed.do(ATTACK + "<card>", "resolve", "Bob blocks with <Brute>", "resolve")
        case "attacked":
            yield _placed(card, trial, "exhausted").set("turn", "Bob").do("Bob attacks <card> with <Brute>")
        case "blocks":
            yield bobs_turn.do("Bob attacks towers with <Brute>", "Alice blocks with <card>")
        case "discarded":
            yield trial.set("Alice hand", "<card>").play("Alice", "Purge")
        case "milled":
            yield trial.set("Alice deck", "<card>", "5 x Blank").play("Alice", "Dig")
        case _:
            tools = {
                "returned": "Bounce",
                "returned to you": "Bounce",
                "expelled": "Banish",
                "targeted": "Jab",
                "targeted by a spell": "Jab",
            }
            yield placed.play("Alice", tools.get(event, "Doom"), "targeting <card>")
            yield placed.play("Alice", "Plague")
