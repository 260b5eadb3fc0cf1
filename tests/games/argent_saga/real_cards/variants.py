"""Variants of the usual table, on which a card's conditions hold or fail."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga.text import nodes

ATTACK = "Alice attacks towers with "


def crowded(trial):
    return trial.add("Alice units", "<Extra> (slot 1)", "<Whelp> (slot 5)")


def _fallen(trial, player, count):
    return trial.set(
        f"{player} towers", f"{count} x <Keep> (destroyed)", f"{5 - count} x <Keep> (face-up, COUNTERS)"
    )


def tables(card, ability, usual):
    """Those on which the conditions of the card are likely to hold come first, and then those where not."""
    found = list(ability.find(tree.Node)) + [
        node
        for each in card.abilities
        if isinstance(each, nodes.PlayOnlyIf | nodes.Omega) or "spell" in card.types
        for node in each.find(tree.Node)
    ]
    counts_towers = any(
        kind.type == "tower"
        for node in found
        if isinstance(node, nodes.Tally)
        for kind in node.find(tree.Kind)
    )
    yield from _with_a_past(found, usual)
    if nodes.DeclareOne("name") in found:
        # The first name that a pilot declares is that of the first card on the table.
        yield usual.set("Bob hand", "<Pawn>").set("Alice deck", "<Pawn>", "3 x Blank")
    if any(
        isinstance(node, nodes.Combined) or (isinstance(node, nodes.Offering) and node.count != 1)
        for node in found
    ):
        rich = usual.set("Alice hand", "2 x <Held5>").add("Alice discard", "4 x <Lost5>")
        yield from [_fallen(rich, "Alice", 2)] * counts_towers + [rich]
    for verb in sorted(
        {node.verb for node in found if isinstance(node, tree.Do) and node.verb.startswith("flip")}
    ):
        if "tower" in usual.wishes.topics:
            yield usual.set(
                "Alice towers", f"5 x <Keep> (COUNTERS{', face-up' * (verb == 'flip face-down')})"
            )
    if counts_towers:
        yield _fallen(usual, "Alice", 4)
    if any(isinstance(node, nodes.CountersOn) for node in found):
        yield from (replace(usual, counters=count) for count in (1, 0))
    yield usual
    if counts_towers:
        yield _fallen(usual, "Bob", 3)
        if "shard" in usual.wishes.topics:
            yield _fallen(usual, "Bob", 3).set("Alice shards")
        yield usual.set("Alice towers", "5 x <Keep>")
    if any(isinstance(node, nodes.SameAs) for node in found):
        yield usual.add("Alice deck", "<Pawn>", "<Knave>", "<Deep1>")
    if any(isinstance(node, tree.Condition | nodes.Paying) for node in found):
        yield usual.unfitting()
    stocked = usual.add("Alice hand", "<Held3>", "<Held5>", "<HeldCharm>").add(
        "Alice discard", "<Lost4>", "3 x <Lost5>", "<LostCharm>", "<FarGear>"
    )
    if "deck" in usual.wishes.topics:
        yield stocked.add("Alice deck", "<Deep3>", "<Deep4>", "<DeepSpell>")
    elif any(
        isinstance(node, nodes.Compare) and tree.InZone("discard") in node.find(tree.InZone) for node in found
    ):
        yield stocked
    yield crowded(usual)
    sparse = usual.set("Alice units").set("Alice augments")
    yield from (sparse, _fallen(sparse, "Alice", 4))
    yield replace(usual, counters=0)
    if tree.InState("face-down") in found or tree.Do in map(type, found):
        yield _fallen(usual, "Alice", 2).set("Alice spirit", "<Wisp> (face-down)")
        yield usual.set("Alice spirit", "<Wisp> (face-down)")
    yield usual.unfitting("Wisp").set("Alice spirit", "<Wisp> (face-down)")
    yield usual.unfitting("Wisp", "Held2", "Deep2")
    yield usual.set("Alice deck", "<DeepCharm>", "<Deep1>", "5 x Blank")
    yield (
        usual.set("Alice hand")
        .set("Alice discard")
        .set("Alice towers", "5 x <Keep>")
        .set("Bob units", "<Brute>")
    )
    yield usual.set("Alice units", "<Pawn> (slot 2)").set("Alice augments").add("Bob hand", "5 x Blank")
    yield usual.unfitting().set("Alice spirit", "<Wisp> (face-down)").set("Alice towers", "5 x <Keep>")


def _with_a_past(found, trial):
    events = {node.event for node in found if isinstance(node, nodes.Occurrences | nodes.Lately)}
    if nodes.OtherPlays() in found:
        yield from (trial.set("Alice played this turn", f"{count} x Blank") for count in (2, 1))
    if any(event.startswith("returned") for event in events):
        yield (
            crowded(trial)
            .play("Alice", "Bounce", "targeting <Extra>")
            .play("Alice", "Poke", "targeting <Imp>")
        )
        both = crowded(trial).play("Alice", "Bounce", "targeting <Extra>")
        yield both.play("Alice", "Bounce", "targeting <Whelp>")
    if events & {"destroyed", "sent", "sent from your field"}:
        yield (
            crowded(trial).play("Alice", "Doom", "targeting <Extra>").play("Alice", "Doom", "targeting <Imp>")
        )
    if events & {"destroyed by you", "destroyed by you in battle", "deals damage"}:
        yield trial.do(ATTACK + "<Pawn>", "finish combat")
    if "discarded by your effects" in events:
        yield trial.add("Bob hand", "Blank").play("Alice", "Rob")
    if "uses Shard Drain" in events:
        yield trial.play("Alice", "FarSpell", "with Shard Drain")
