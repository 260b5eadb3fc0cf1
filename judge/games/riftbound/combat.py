"""Showdowns (340 to 345) and the steps of combat (438 to 440)."""

from dataclasses import replace
from functools import partial

from judge.cards.tree import Duration
from judge.games.riftbound import board, decks, deeds, passives, readings, scoring, values
from judge.games.riftbound.assignment import Assignment
from judge.games.riftbound.cleanup import ROLES, cleanup, designate, is_combat_staged, say_why_cleanup
from judge.games.riftbound.damage import Hit
from judge.games.riftbound.state import Blame, RiftGame, Showdown
from judge.games.riftbound.text import nodes, phrases
from judge.kernel import naming
from judge.kernel.choices import ask, card_choice, divide
from judge.kernel.continuous import expire
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Happening, Heal, SetStates
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.errors import Unsupported
from judge.script.text import listed


def _sides_at(game: RiftGame, battlefield: Card, *fighters: str) -> list[str]:
    """The players with units there. Taking control of a unit can bring in one whom the rules keep out."""
    present = board.players_at(game, battlefield)
    involved = list(dict.fromkeys(filter(None, (*fighters, *present))))
    if len(involved) > 2 or (len(involved) == 2 and game.are_friendly(*involved)):
        raise Unsupported(
            f"{listed(involved)} have all had units at {battlefield.name} at once, "
            "and the rules settle a battlefield only between two opponents."
        )
    return present


def begin_staged(game: RiftGame) -> Procedure[None]:
    """Steps 9 and 10 of a Cleanup: showdowns before combats, and the turn player picks where."""
    staged = [each for each in game.battlefields if each in game.contested]
    showdowns = [each for each in staged if not is_combat_staged(game, each)]
    rule = "322.9" if showdowns else "322.10"
    choice = card_choice(
        game, game.turn_player, "the battlefield to settle next", showdowns or staged, (rule,), in_view=staged
    )
    (battlefield,) = yield from ask(game, choice)
    player, present = game.contested[battlefield], _sides_at(game, battlefield)
    game.excess_damage = 0
    if showdowns:
        unclear = (readings.ABANDONED_CONTEST,) * bool(battlefield.controller) + (
            readings.SHOWDOWN_BEFORE_COMBAT,
        ) * (len(present) > 1)
        text = f"A showdown without combat begins at {battlefield.name}, and {player} has focus."
        begin = partial(setattr, game, "showdown", Showdown(battlefield, player))
        yield from game.do(Alter(begin, text=text, rules=(rule, "340.2", "341"), readings=unclear))
        game.note(f"With focus, {player} has priority.", "313.2", "312.2.b", bookkeeping=True)
        return
    defender = next(each for each in present if each != player)
    showdown = game.showdown = Showdown(battlefield, player, player, defender, chain="initial")
    chosen = ("435.1",) * (len(staged) > 1) + ("345.2.b.1",) * (battlefield in game.had_showdown)
    game.note(
        f"Combat begins at {battlefield.name}. {player} contested it, so is the attacker and has focus.",
        rule,
        "438.1.a.1.a",
        *(chosen or ("434",)),
    )
    game.note(f"{defender} is the defender, and a showdown opens.", "438.1.a.2", "340.1", bookkeeping=True)
    events = []
    for side, role, cited in ((player, "attacking", "438.1.a.3"), (defender, "defending", "438.1.a.4")):
        units = board.units_at(game, battlefield, side)
        event = designate(
            game,
            units,
            role,
            f"{listed([game.name(unit) for unit in units])} {'are' if units[1:] else 'is'} {role}.",
            (cited,),
        )
        event.news += (Happening(role.removesuffix("ing"), None, side, battlefield),)
        events.append(event)
    yield from game.do(*events)
    game.cleanup_due = ("units have become attackers and defenders", ("319.6",))
    yield from cleanup(game)
    if game.stack:
        game.note(
            "Those abilities are the initial chain, so the state is Closed.",
            "342.1",
            "438.1.c",
            bookkeeping=True,
        )
    else:
        showdown.chain = ""
        game.note(
            "There is no initial chain, so the state stays Open.", "342.1.b", "438.1.c.1", bookkeeping=True
        )


def close_showdown(game: RiftGame, showdown: Showdown) -> Procedure[None]:
    battlefield = showdown.battlefield
    game.note(
        f"Everyone has passed, so the showdown at {battlefield.name} closes.",
        "345.1" if showdown.attacker else "345",
        "344.3.a",
        bookkeeping=bool(showdown.attacker),
    )
    _sides_at(game, battlefield, showdown.attacker, showdown.defender)
    if showdown.attacker:
        yield from _damage_step(game, showdown)
        game.cleanup_due = ("the combat is being resolved", ("440.1.a", "323.1"))
        yield from cleanup(game, partial(_combat_cleanup, game, showdown))
    present = board.players_at(game, battlefield)
    game.showdown = None
    game.note("The state is Neutral again, so nobody has focus.", "313.4", bookkeeping=True)
    if len(present) > 1:
        game.had_showdown.add(battlefield)
        game.note(
            f"Two players have units at {battlefield.name}, so it stays contested and combat is staged.",
            "345.2.b",
        )
        return
    game.being_settled.add(battlefield)
    rule = "440.1.b.1" if showdown.attacker else "181.3.b"
    unclear = (readings.ABANDONED_CONTEST,) * (not present and not showdown.attacker)
    text = f"{battlefield.name} is no longer contested."
    clear = partial(game.contest, battlefield, "")
    yield from game.do(
        Alter(clear, [battlefield], text=text, rules=(rule,), readings=unclear, bookkeeping=bool(present))
    )
    draws = False
    if present and present[0] != battlefield.controller:
        after_attack = present[0] == showdown.attacker
        draws = yield from scoring.take_control(
            game, present[0], battlefield, "440.2" if showdown.attacker else "345.2.a", after_attack
        )
    game.being_settled.clear()
    if draws:
        yield from decks.draw(game, present[0], 1, "444.1.b.2")


def _side(game: RiftGame, showdown: Showdown, role: str) -> list[Card]:
    return [unit for unit in board.units_at(game, showdown.battlefield) if role in unit.states]


def _damage_step(game: RiftGame, showdown: Showdown) -> Procedure[None]:
    attackers, defenders = _side(game, showdown, "attacking"), _side(game, showdown, "defending")
    if not (attackers and defenders):
        unclear = (readings.ONE_SIDE_LEFT,) * bool(attackers or defenders)
        game.note(
            "Units do not remain on both sides, so no combat damage is dealt.",
            "439.1.a" if attackers or defenders else "439.1.a.1",
            readings=unclear,
        )
        return
    hits = yield from _assign(game, showdown.attacker, attackers, defenders, "439.1.b")
    game.excess_damage = Assignment.among(game, sum(hit.amount for hit in hits), defenders).surplus
    if any(ability.has(phrases.Excess) for card in game.with_text for ability in card.definition.abilities):
        text = f"{showdown.attacker} has assigned {game.excess_damage} excess damage."
        game.note(text, "439.1.d.4", readings=(readings.EXCESS_DAMAGE,))
    hits += yield from _assign(game, showdown.defender, defenders, attackers, "439.1.c")
    if hits:
        game.note(
            "All the damage is now assigned, and is dealt at once.",
            "439.1.d.1.a",
            "404.1.a",
            bookkeeping=True,
        )
        yield from game.do(*hits)


def _assign(
    game: RiftGame, player: str, own: list[Card], others: list[Card], rule: str
) -> Procedure[list[Hit]]:
    total, parts, rules = 0, [], [rule]
    behind: list[Reading] = []
    for unit in own:
        if "stunned" in unit.states or values.forbidden(game, unit, nodes.Deed.DEAL_COMBAT_DAMAGE):
            is_stunned = "stunned" in unit.states
            parts.append(
                f"nothing from {game.name(unit)} (it {'is stunned' if is_stunned else 'deals none'})"
            )
            rules.append("410.1.b" if is_stunned else "054.1")
        else:
            might = values.value(game, unit, "might")
            total += might.total
            parts.append(f"{might} from {game.name(unit)}")
            rules += might.rules
            behind += values.readings_behind(game, unit, might)
    game.note(
        (f"{player} has {total} combat damage: {listed(parts)}."),
        *rules,
        readings=tuple(dict.fromkeys(behind)),
    )
    assignment = Assignment.among(game, total, others)
    if not (total and assignment.lethal):
        if total:
            game.note(f"No unit facing {player} can be dealt damage, so none is assigned.", "439.1.d.9")
        return []
    likeness = {unit: naming.likeness_to_the_script(game, unit) for unit in others}
    shares = yield from divide(
        game,
        player,
        "how combat damage is assigned",
        assignment.rules,
        others,
        assignment.ways(likeness),
        assignment.fault,
    )
    words = listed([f"{amount} to {game.name(unit)}" for unit, amount in shares.items() if amount])
    unclear = (readings.MARKED_DAMAGE,) * (len(others) > 1 and any(unit.damage for unit in others))
    surplus = ("439.1.d.4",) * (len(others) > 1 and assignment.surplus > 0)
    game.note(f"{player} assigns {words}.", *assignment.rules, *surplus, readings=unclear)
    hit = partial(
        Hit,
        source=own[0].now,
        in_combat=True,
        blame=Blame(player, in_combat=True),
        rules=("439.1.e", "404.6.c.1"),
        bookkeeping=True,
    )
    return [
        hit(unit, amount, text=f"{game.name(unit)} is dealt {amount} combat damage.")
        for unit, amount in shares.items()
        if amount
    ]


def _combat_cleanup(game: RiftGame, showdown: Showdown) -> Procedure[None]:
    """What a Combat Cleanup inserts after the deaths (440.1.a)."""
    say_why_cleanup(game)
    if damaged := [unit for unit in board.units(game) if unit.damage]:
        names = listed([game.name(unit) for unit in damaged])
        text = f"The Combat Cleanup heals every unit, which clears the damage on {names}."
        unclear = (readings.HEALED_BEFORE_MIGHT_FALLS,) * any(
            values.is_lethal(game, unit) for unit in damaged
        )
        yield from game.do(Heal(damaged, text=text, rules=("440.1.a.1", "140.3.b.2"), readings=unclear))
    attackers, defenders = _side(game, showdown, "attacking"), _side(game, showdown, "defending")
    if attackers and defenders:
        recalls: list[Event] = [
            deeds.recall(game, unit, "Defenders remain, so ", ("440.1.a.2",)) for unit in attackers
        ]
        for _, source in passives.working(game, nodes.TieRecallsAll):
            if source.controller == showdown.attacker:
                why = f"The combat is tied, so because of {source.source_name}, "
                recalls += [
                    replace(deeds.recall(game, unit, why, ("366",)), readings=(readings.TIED_COMBAT,))
                    for unit in defenders
                ]
                break
        yield from game.do(*recalls)
    showdown_units = [unit for unit in board.units(game) if unit.states & ROLES]
    game.showdown = replace(showdown, attacker="", defender="")
    lapsing = {
        keyword: rule
        for role, keyword, rule in (
            ("attacking", "Assault", "723.1.d.1"),
            ("defending", "Shield", "730.1.d.1"),
        )
        if any(role in unit.states and keyword in values.keywords(game, unit) for unit in showdown_units)
    }
    text = "No unit is attacking or defending any more"
    text += f", which ends the Might from {listed(list(lapsing))}." if lapsing else "."
    rules = ("440.1.a.3", *lapsing.values())
    yield from game.do(SetStates(showdown_units, lose=ROLES, text=text, rules=rules, bookkeeping=True))
    yield from expire(game, Duration.COMBAT, "The combat is over", "440.1")
