"""Scripts that might set an ability off, made from its tree. The likeliest come first."""

from functools import reduce
from itertools import islice

from judge.cards import tree
from judge.games.shadowverse_evolve.state import EVOLVED, ZONE_LIMIT
from judge.games.shadowverse_evolve.text import frames, nodes, passives, phrases
from tests.games.shadowverse_evolve.real_cards.table import Table, stocked, with_sample

_BARE = Table().given("Alice play points", 10)
_USUAL = (
    _BARE.put("Bob field", "Brute", "engaged").put("Bob hand", "Pebble").put("Alice hand", "Blank", count=3)
)
_FINISH = "finish combat"


def plain_trials(card):
    """The card is played, or for an evolved card, its follower evolves."""
    table = _USUAL.given("costs", "ignored")
    for ability in card.abilities:
        table = stocked(table, ability) if isinstance(ability, tree.Instruction) else table
    return _entering(card, table)


def trials(card, ability):
    for table in _tables(card, ability):
        for started in _setting_off(card, ability, table):
            yield started
            yield from _sequels(card, ability, started)


def barren_trials(card, ability):
    """With nothing to find, and with no room for anything."""
    crowded = _USUAL.put("Alice field", "Pal", count=ZONE_LIMIT - 1)
    for place in ("Alice EX area", "Bob EX area"):
        crowded = crowded.put(place, "Pal", count=ZONE_LIMIT)
    for table in (_BARE, crowded):
        yield from islice(_setting_off(card, ability, table), 1)


def _name(card):
    return card.name.removeprefix(EVOLVED) if "evolved" in card.types else card.name


def _tables(card, ability):
    """Every condition met; then each count just reached; then none met; then crowded, and nearly bare."""
    full = stocked(_USUAL, ability)
    if ability.has(phrases.TopCards):
        full = full.put("Alice deck", "Pal")
    if ability.has(phrases.AmongThem):
        full = full.put("Alice deck", "Pebble").put("Alice deck", "Blank", count=3).put("Alice deck", "Brute")
    counts = sorted({each.count for each in ability.find(phrases.Threshold)}, reverse=True)
    for count in counts or [0]:
        yield _meeting_conditions(full, ability, count)
    yield full.given("Alice play points", 6)
    yield full.given("Alice play points", 8).given("Alice max play points", 10)
    yield full.put("Alice field", "Pal", count=max(0, ZONE_LIMIT - 2 - len(full.holding("Alice field"))))
    yield _USUAL
    yield _USUAL.put("Alice deck", "Idol", count=2)
    yield _BARE.put("Bob field", "Brute")


def _meeting_conditions(table, ability, count):
    for each in ability.find(tree.Node):
        match each:
            case phrases.Threshold("Combo"):
                table = table.given("Alice cards played", count)
            case phrases.Threshold():
                table = table.without("Mend").put("Alice cemetery", "Mend", count=count)
            case phrases.Active("Sanguine"):
                table = table.casting("Prick")
            case phrases.Tally("cards discarded"):
                table = table.casting("Fumble")
            case phrases.Tally("cards played" | "other cards played"):
                table = table.given("Alice cards played", 2)
            case phrases.Measured(tree.ValueOf(value="defense"), int(limit)):
                table = table.given("Alice defense", limit)
    return table


def _in_hand(card, table):
    return table.put("Alice EX area" if "token" in card.types else "Alice hand", card.name)


def _on_field(card, table, *states):
    return table.put("Alice field", _name(card), *states, *["evolved"] * ("evolved" in card.types))


def _entering(card, table):
    name = _name(card)
    if "evolved" in card.types:
        table = table.put("Alice field", name).put("Alice evolve deck", card.name)
        yield table.then(f'Alice evolves "{name}"')
        yield table.marked(name, "engaged").then(f'Alice evolves "{name}"')
        return
    spells = [each for each in card.abilities if isinstance(each, tree.Instruction)]
    endings = [" with Earth Rite"] * any(each.has(phrases.RitePaid) for each in spells)
    endings += [(" with additional cost")] * any(
        isinstance(each, passives.OptionalCost) for each in card.abilities
    )
    for ending in (*endings, ""):
        yield _in_hand(card, table).then(f'Alice plays "{name}"{ending}')
    if card.stats.get("cost", 0) > table.values["Alice play points"]:
        yield _in_hand(card, table).given("costs", "ignored").then(f'Alice plays "{name}"')


def _facing_brute(table):
    return table.without("Brute").put("Bob field", "Brute", "engaged")


def _in_window(table):
    return table.given("turn", "Bob").put("Bob field", "Lookout").then("Bob attacks Alice with Lookout")


def _setting_off(card, ability, table):
    name = _name(card)
    counters = [f"{each.kind} counters {each.count}" for each in ability.find(frames.RemoveCounters)]
    counters += [
        f"{each.amount.kind} counters {each.limit - 1}"
        for each in ability.find(phrases.Measured)
        if isinstance(each.amount, phrases.CountersOn) and table is not _USUAL
    ]
    match ability:
        case frames.Act():
            yield from _activating(card, ability, _on_field(card, table, *counters))
        case tree.Triggered(keyword="Fanfare" | "On Evolve"):
            yield from _entering(card, table)
        case tree.Triggered(frames.Limited(trigger)):
            yield from _triggering(card, trigger, table, counters, times=2)
            yield from _triggering(card, trigger, _in_window(table), counters)
        case tree.Triggered(trigger):
            yield from _triggering(card, trigger, table, counters)
        case tree.Keyword("Quick"):
            for each in card.abilities:
                table = stocked(table, each)
            yield from _entering(card, _in_window(table))
        case tree.Keyword(keyword):
            yield from _using_keyword(card, keyword, table)
        case tree.Static():
            yield _on_field(card, table)
            yield _on_field(card, table).given("turn", "Bob")
        case passives.Discount(kind):
            table, cheaper = with_sample(table, kind, place="Alice EX area")
            yield _on_field(card, table).then(f'Alice plays "{cheaper}"')
        case tree.Instead():
            yield _on_field(card, table).casting("Smash", "Brute")
        case _:
            for each in card.abilities:
                table = stocked(table, each) if isinstance(each, tree.Instruction) else table
            yield from _entering(card, table)
            yield _in_hand(card, table).then(f'illegal: Alice plays "{name}"')


def _activating(card, ability, table):
    name = _name(card)
    alike = [
        each for each in card.abilities if isinstance(each, frames.Act) and each.evolves == ability.evolves
    ]
    line = f'Alice {"evolves" if ability.evolves else "activates"} "{name}"'
    line += f" ability {alike.index(ability) + 1}" * (len(alike) > 1)
    line += " with Earth Rite" * ability.has(frames.EarthRite)
    table = table.put("Alice evolve deck", f"{EVOLVED}{name}") if ability.evolves else table
    yield table.then(line)
    if ability.quick:
        yield _in_window(table).then(line)
    if ability.once_per_turn:
        for spent in (each for cost in ability.costs for each in cost.find(tree.Chosen)):
            table, _ = with_sample(table, spent.kind, 2 * spent.count)
        yield table.then(line, f"illegal: {line}")


def _triggering(card, trigger, table, counters, times=1):
    name, ready = _name(card), _on_field(card, table, *counters)
    if isinstance(trigger, frames.AtStart):
        yield (
            ready.then("continue to end phase")
            if trigger.phase == "end phase"
            else ready.given("turn", "Bob").then("end turn")
        )
        return
    if isinstance(trigger, frames.WhenTrue):
        yield ready.casting("Mend")
        return
    actor, event = name, trigger.event
    if not isinstance(trigger.what, tree.This) and "leader" not in trigger.what.kind.type:
        place = "Alice EX area" if event in ("arrives", "played") else ""
        ready, actor = with_sample(ready, trigger.what.kind, times, place)
    match event:
        case "arrives" | "played":
            yield ready.then(f'Alice plays "{actor}"')
        case "leaves" | "dies" | "destroyed":
            yield reduce(lambda table, _: table.casting("Smash", actor), range(times), ready)
        case "returned":
            yield ready.casting("Recall", actor)
        case "discarded":
            yield _in_hand(card, table).casting("Fumble")
        case "evolves":
            yield (
                ready.put("Alice field", "Pupil")
                .put("Alice evolve deck", "Evolved Pupil")
                .then("Alice evolves Pupil")
            )
        case "attacks" | "attacks follower":
            yield _facing_brute(ready).then(f'Alice attacks Brute with "{actor}"', _FINISH)
        case "attacks leader":
            yield ready.then(f'Alice attacks Bob with "{actor}"', _FINISH)
        case "gains defense":
            yield reduce(lambda table, _: table.casting("Mend"), range(times), ready)


def _using_keyword(card, keyword, table):
    """A keyword has to change what is allowed or what happens. Being listed on the card is not enough."""
    name, ready = _name(card), _on_field(card, _facing_brute(table).put("Bob field", "Lookout"))
    attacked = ready.marked(name, "engaged").given("turn", "Bob")
    yield {
        "Ward": attacked.then("illegal: Bob attacks Alice with Lookout"),
        "Intimidate": attacked.then(f'illegal: Bob attacks "{name}" with Lookout'),
        "Aura": attacked.put("Bob hand", "Jab").then(f'illegal: Bob plays Jab targeting "{name}"'),
        "Storm": ready.marked(name, "new").then(f'Alice attacks Bob with "{name}"'),
        "Rush": ready.marked(name, "new").then(f'Alice attacks Brute with "{name}"'),
        "Assail": ready.then(f'Alice attacks Lookout with "{name}"'),
        "Bane": ready.then(f'Alice attacks Brute with "{name}"'),
        "Drain": ready.then(f'Alice attacks Bob with "{name}"'),
        "Stack": ready.casting("Smash", name),
    }[keyword]


def _sequels(card, ability, table):
    """What could come next, for effects that show only later."""
    name, mine = _name(card), table.holding("Alice field")
    if ability.has(nodes.Later) or ability.has(nodes.ExtraTurn):
        yield table.then("end turn")
    for each in ability.find(tree.Modifier):
        match each:
            case passives.SetValue("evolve cost"):
                yield table.put("Alice evolve deck", f"{EVOLVED}{name}").then(f'Alice evolves "{name}"')
            case passives.SetValue("play cost") | tree.Adjust("play cost"):
                is_late = any(each.phase == "end phase" for each in ability.find(frames.AtStart))
                waited = table.then(*["end turn"] * 2 * is_late)
                for top in table.holding("Alice deck")[:1]:
                    yield waited.then(f'Alice plays "{top}" #1 from EX area')
            case passives.GainTrait(trait):
                roll_call = f"Give each {trait.title()} follower on your field [attack]+1."
                cards = {"Muster": (f"spell, trait {trait}", roll_call), **table.cards}
                yield Table(cards, table.entries, table.values, table.lines).casting("Muster")
            case passives.IgnoresWard():
                yield table.put("Bob field", "Doorman", "engaged").then(f'Alice attacks Bob with "{name}"')
            case tree.Cannot("be destroyed by abilities"):
                yield table.casting("Smash", name)
            case tree.Cannot() | passives.DamageChange() | passives.FightsWithDefense():
                for fighter in dict.fromkeys(mine):
                    for line in (f'Alice attacks {foe} with "{fighter}"' for foe in ("Brute", "Bob")):
                        yield from (table.then(line), table.then(f"illegal: {line}"))
                    attacked = table.marked(fighter, "engaged").put("Bob field", "Lookout")
                    yield attacked.then(f'Bob attacks "{fighter}" with Lookout')
                yield table.put("Alice field", "Pal").then("Alice attacks Brute with Pal")
