"""Scripts that should set an ability off, chosen by the kinds of node in its tree and never by name."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.tree import Who
from judge.games.riftbound.passives import unwrap
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Ban, Deed
from judge.games.riftbound.text.phrases import Place
from tests.games.riftbound.origins.table import IT, Trial

_PLAYED = {"unit", "spell", "gear"}
_ACTIVATED = (tree.Activated, nodes.Timed)


def plain_trial(card):
    """The card is played, or set on the table if it is of a type that nobody plays."""
    if card.types & _PLAYED and "token" not in card.types:
        return _played(card, Trial())
    return _placed(card, Trial()).do("end turn")


def disturbed_trials(card, ability):
    """With nothing left to draw or discard, and with every unit killed while the ability waits."""
    if not ability.has(tree.Effect):
        return
    bare = Trial()
    for zone in ("Alice hand", "Alice deck", "Alice trash", "Alice rune deck", "Bob hand", "Bob deck"):
        bare = bare.set(zone, *["Blank"] * (zone == "Bob deck"))
    yield next(trials(card, ability, [bare.set("Bob points", 3)]))
    usual = next(trials(card, ability))
    if "resolve" in usual.lines:
        cut = usual.lines.index("resolve")
        response = replace(usual, lines=usual.lines[:cut]).begin("Bob", "Plague")
        yield response.do("resolve")


def trials(card, ability, tables=None):
    core, conditions = unwrap(ability)
    conditions = (*conditions, *core.find(tree.Condition))
    if "Legion" in getattr(core, "keywords", ()):
        conditions += (phrases.Legion(),)
    tables = [_meeting(conditions, table) for table in tables or _tables(core)]
    for table in (tables[0], *_failing(conditions), *tables[1:]):
        for trial in _set_off(card, core, table):
            for lasting in core.find(nodes.Lasting):
                yield from _felt(lasting.ability, trial.do("resolve"))
            yield trial.do("end turn") if core.has(nodes.ExtraTurn) else trial


def _tables(ability):
    """The usual table, then those on which the other branches of the text are taken."""
    yield Trial()
    for case in ability.find(nodes.DomainCase):
        yield Trial().set("Alice rune deck", f"{case.domain.title()} Rune", "Body Rune")
    if ability.has(phrases.Rest):
        yield (
            Trial().set("Alice deck", "Epic", "Sleeper", "8 x Blank").set("players", "Alice", "Bob", "Carol")
        )
    if ability.has(tree.Otherwise):
        yield Trial().set("Alice rune deck").set("Bob base", "Lurker (stunned)")
    yield Trial().set("Alice Bridge", "Knight (exhausted, damage 1)").set("Bob Gate", "Imp")
    yield Trial().set("Alice Bridge").set("Alice base", "Porter (buffed, exhausted)", "Squire")


def _failing(conditions):
    """Tables on which a condition is likely to be false."""
    if conditions:
        yield Trial()
        yield replace(Trial(), home="base")
        yield Trial().set("Alice base", "Squire").set("Bob Gate")
        yield Trial().set("Bob Gate", "Brute (exhausted)")


def _meeting(conditions, trial):
    for condition in conditions:
        match condition:
            case phrases.Legion():
                trial = trial.set("Alice cards played", 1)
            case phrases.NearVictory(who):
                trial = trial.set("Alice points" if who is Who.YOU else "Bob points", 6)
            case phrases.ThereAre(kind, _, tree.Bound.AT_MOST) if kind.has(phrases.Within):
                trial = trial.set(f"Alice {next(kind.find(phrases.Within)).zones}")
            case phrases.ThereAre(tree.Kind("rune"), count):
                trial = trial.add("Alice runes", f"{count} x Calm Rune")
            case phrases.ThereAre(tree.Kind(phrases.FACEDOWN)):
                trial = trial.add("Alice facedown", "Trick (at Bridge)")
            case phrases.ThereAre(tree.Kind("unit"), count) if count > 1:
                trial = trial.add("Alice Bridge", f"{count} x Extra")
    return trial


def _placed(card, trial, place="", states=""):
    if "battlefield" in card.types:
        return replace(trial, stands_for=place or "Bridge")
    place = place or trial.home
    zones = {"legend": "legend", "rune": "runes", "gear": "base", "spell": "trash", "unit": place}
    zone = next(zone for kind, zone in zones.items() if kind in card.types)
    if "rune" in card.types:
        trial = trial.set("Alice runes").set("Alice rune deck")
    return trial.add(f"Alice {zone}", f"{IT} ({states})" if states and "unit" in card.types else IT)


def _ready_to_play(card, trial):
    """Some spells need another on the chain, or a combat."""
    kinds = [kind for ability in card.abilities for kind in ability.find(tree.Kind)]
    targets = [target.kind for ability in card.abilities for target in ability.find(tree.Target)]
    if any(ability.has(nodes.ChooseAnew) for ability in card.abilities):
        return trial.begin("Alice", "Jab", "targeting Brute").begin("Bob", "Jab", "targeting Brute")
    if any(kind.type == "spell" and not kind.has(phrases.Within) for kind in targets):
        return trial.begin("Alice", "Jab", "targeting Brute")
    if any(tree.InState("in combat") in kind.filters for kind in kinds):
        return trial.do("Alice moves Squire to Gate")
    if any(each.has(phrases.At) and each.has(phrases.Both) for each in card.abilities):
        return trial.do("Alice moves Squire to Gate")
    return trial


def _played(card, trial, clauses=""):
    return _ready_to_play(card, trial).play("Alice", IT, clauses)


def _plays(card, trial):
    yield _played(card, trial, f"to {trial.home}" * ("unit" in card.types))
    if any(isinstance(each, tree.AdditionalCost) and each.optional for each in card.abilities):
        yield _played(card, trial, "with additional cost")


def _attacked(trial, attacker="Lurker"):
    return trial.set("turn", "Bob").do(f"Bob moves {attacker} to Bridge", "resolve")


def _set_off(card, ability, trial):
    match ability:
        case tree.Keyword(name):
            yield from _keyword(card, name, trial)
        case tree.Triggered(trigger):
            is_in_trash = tree.This("trash") in ability.find(tree.This)
            yield from _triggering(card, trigger, trial, "trash" if is_in_trash else "")
        case tree.Activated() | nodes.Timed():
            yield from _activating(card, ability, trial)
        case tree.AdditionalCost():
            yield from reversed(list(_plays(card, trial)))
        case tree.Instruction() | nodes.InsteadOfThat() | nodes.Price(kind=None) | nodes.Enters(tree.This()):
            yield from _plays(card, trial)
            yield _played(card, trial.play("Alice", "Doom", "targeting Imp"))
        case nodes.MayBePlayedTo(tree.This(), place):
            yield _played(card, trial, "to Gate" if place is Place.ENEMY_BATTLEFIELD else "to Tower")
        case nodes.WhenSeen():
            yield trial.set("Alice deck", IT, "5 x Blank").play("Alice", "Peek")
        case tree.Static():
            yield from _static(card, ability, trial)
        case _:
            yield from _felt(ability, _placed(card, trial))


def _keyword(card, name, trial):
    placed = _placed(card, trial)
    match name:
        case "Accelerate":
            yield _played(card, trial, "with Accelerate")
        case "Action":
            yield trial.do("Alice moves Squire to Gate").play("Alice", IT)
        case "Reaction":
            yield trial.begin("Alice", "Jab", "targeting Brute").play("Alice", IT)
        case "Hidden":
            hidden = trial.add("Alice hand", IT).do(f"Alice hides {IT} at Bridge", "end turn")
            yield hidden.do("Bob moves Lurker to Bridge", f"Alice plays {IT} from facedown", "resolve")
        case "Assault":
            yield _placed(card, trial, "base").do(f"Alice moves {IT} to Gate")
        case "Shield":
            yield _attacked(placed)
        case "Tank":
            yield _attacked(placed.add("Bob base", "Gnat"), "Gnat").answer("illegal: Bob assigns 1 to Page")
        case "Deflect":
            yield placed.set("turn", "Bob").play("Bob", "Jab", f"targeting {IT}")
        case "Ganking":
            yield placed.do(f"Alice moves {IT} to Tower")
        case "Temporary":
            yield placed.set("phase", "beginning").do("continue to action")
        case "Vision":
            yield _played(card, trial)


def _activating(card, ability, trial):
    number = [each for each in card.abilities if isinstance(each, _ACTIVATED)].index(ability) + 1
    line = f"Alice activates {IT} ability {number}"
    states = "buffed" * (nodes.Spend("spend the buff of", tree.This()) in ability.costs)
    placed = _placed(card, trial, states=states)
    yield placed.do(line, "resolve")
    yield placed.do(f"illegal: {line}")
    if isinstance(ability, nodes.Timed):
        yield placed.begin("Alice", "Study").do(line, "resolve")
        yield placed.do("Alice moves Squire to Gate", line, "resolve")
    for modal in ability.find(nodes.FreshModal):
        for mode in range(1, len(modal.modes) + 1):
            yield _placed(card, trial, states=f"{states}, exhausted").do(f"{line} choosing {mode}")


def _triggering(card, trigger, trial, zone, times=1):
    match trigger:
        case phrases.Or(first, second):
            yield from _triggering(card, first, trial, zone)
            yield from _triggering(card, second, trial, zone)
        case phrases.Nth(number, inner):
            yield from _triggering(card, inner, trial, zone, number)
        case phrases.AtPoint(point, _, first_turn):
            placed = _placed(card, trial.set("turn number", 1) if first_turn else trial)
            yield placed.set("phase", point).do("continue to action")
        case phrases.Does(what, events, details) | phrases.Performs(_, events, what, details):
            for event in events:
                if what == tree.This():
                    yield from _own_event(card, event, details, trial, times)
                else:
                    for place in ("Bridge", "Tower") if event == "conquer" else ("Bridge",):
                        placed = _placed(card, trial, zone or place, "exhausted" * (not zone))
                        if "legend" in card.types and event == "conquer":
                            placed = placed.set("Alice legend", f"{IT} (exhausted)")
                        yield from _event(event, details, placed, times)


def _own_event(card, event, details, trial, times):
    placed, at_base = _placed(card, trial), _placed(card, trial, "base")
    match event:
        case "play":
            yield from _plays(card, trial)
        case "discard":
            yield trial.add("Alice hand", IT).answer(f"Alice chooses {IT}").play("Alice", "Purge")
        case "die" | "leave":
            yield placed.play("Alice", "Doom" if "unit" in card.types else "Smash", f"targeting {IT}")
        case "attack":
            yield at_base.do(f"Alice moves {IT} to Gate", "resolve")
        case "defend":
            yield _attacked(placed)
        case "conquer" if "after an attack" in details:
            for boost in (20, 3):
                yield _placed(card, trial, "base", f"might +{boost}").do(f"Alice moves {IT} to Gate")
        case "conquer":
            yield at_base.do(f"Alice moves {IT} to Tower")
        case "hold":
            yield placed.set("phase", "beginning").do("continue to action")
        case "move":
            yield _moved(at_base, times)


def _moved(trial, times):
    for place in (("Bridge", "base") * times)[:times]:
        trial = trial.play("Alice", "Shove", f"targeting {IT} to {place}")
    return trial


def _event(event, details, trial, times):
    """Something that happens to another card, or that a player does."""
    match event:
        case "play" if "on an opponent's turn" in details:
            yield trial.set("turn", "Bob").begin("Bob", "Study").play("Alice", "Jab", "targeting Brute")
        case "play" if details:
            yield trial.add("Alice facedown", "Trick (at Bridge)").do("Alice plays Trick from facedown")
        case "play":
            for prop in ("Epic", "Giant", "Kettle"):
                yield trial.set("Alice cards played", times - 1).play("Alice", prop)
        case "die":
            yield trial.play("Alice", "Doom", "targeting Page")
            yield trial.add("Bob base", "Gnat (stunned)").play("Alice", "Doom", "targeting Gnat")
        case "attack" | "defend":
            yield trial.do("Alice moves Squire to Gate", "resolve")
            yield _attacked(trial)
        case "conquer":
            crowd = "; ".join(f"Extra #{number}" for number in range(1, 5))
            yield trial.do("Alice moves Squire to Tower", "finish combat", "resolve")
            if "4 x Extra" in trial.given["Alice Bridge"]:
                gathered = trial.set("Alice Bridge", "Knight").add("Alice base", "4 x Extra")
                yield gathered.do(f"Alice moves {crowd} to Tower")
        case "hold":
            held = trial.add("Alice Bridge", "Raider").set(
                "Alice legend", *trial.given.get("Alice legend", ["Founder"])
            )
            yield held.set("phase", "beginning").do("continue to action")
        case "move":
            yield trial.do("Alice moves Knight to base")
            yield trial.set("turn", "Bob").do("Bob moves Lurker to Gate")
        case "discard" | "recycle":
            yield trial.play("Alice", "Purge" if event == "discard" else "Reclaim")
        case "stun":
            yield trial.play("Alice", "Daze", "targeting Brute")
        case "buff" | "choose":
            yield trial.play("Alice", "Boon", "targeting Porter")
            yield trial.play("Alice", "Boon", "targeting Knight")
        case "ready":
            yield trial.play("Alice", "Rouse", "targeting Porter")
        case "damage":
            yield trial.play("Alice", "Hail")


def _static(card, ability, trial):
    placed = _placed(card, trial, states="buffed")
    for happened in ability.find(phrases.Happened):
        if "move" in happened.trigger.events:
            placed = _moved(_placed(card, trial, "base"), happened.times)
        else:
            placed = next(_event(happened.trigger.events[0], (), placed, 1))
    yield from _felt(ability, placed)
    if "unit" in card.types:
        yield from _felt(ability, _placed(card, trial))
        yield _attacked(_placed(card, trial.set("Alice Bridge")))


def _felt(ability, trial):
    """What has to happen next for a passive, replacing or delayed ability to matter."""
    match ability:
        case tree.Static(_, modifiers):
            yield from _modified(modifiers[0], trial)
        case tree.Triggered(phrases.AtPoint()):
            yield trial.do("end turn")
        case tree.Triggered(trigger):
            yield from _event(trigger.events[0], trigger.details, trial, 1)
        case nodes.WouldDie(tree.It()):
            yield trial.play("Alice", "Hail").play("Alice", "Plague")
        case nodes.WouldDie():
            hurt = trial.set("Alice Bridge", "Knight (buffed, damage 1)", "Page")
            yield hurt.play("Alice", "Doom", "targeting Knight")
        case nodes.Price(kind=kind):
            yield trial.play("Alice", "Epic" if kind.type == "spell" else "Giant")
        case nodes.Enters():
            yield trial.play("Alice", "Giant")
        case nodes.BonusDamage() | nodes.PreventDamage():
            yield trial.play("Alice", "Jab", "targeting Knight")
        case nodes.MayBePlayedTo():
            yield trial.play("Alice", "Giant", "to Tower")
        case nodes.Forbid(_, ban):
            yield from _banned(ban, trial)
        case nodes.HidingCosts():
            yield trial.add("Alice hand", "Trick").do("Alice hides Trick at Bridge")
        case nodes.RoomToHide():
            yield trial.add("Alice facedown", "Trick (at Bridge)").do("Alice hides Spy at Bridge")
        case nodes.HigherVictoryScore():
            yield trial.set("Alice points", 7).set("phase", "beginning").do("continue to action")
        case nodes.TriggersAgain():
            yield trial.add("Alice base", "Martyr").play("Alice", "Doom", "targeting Martyr")
        case nodes.SharesAbilities():
            yield trial.add("Alice base", "Well").do(f"Alice activates {IT}", "resolve")
        case nodes.TieRecallsAll():
            yield trial.set("Bob Gate", "Brute (stunned)").do("Alice moves Squire to Gate")


def _modified(modifier, trial):
    match modifier:
        case nodes.Bound(Deed.BE_ASSIGNED_LAST):
            yield _attacked(trial.add("Bob base", "Gnat"), "Gnat").answer(f"illegal: Bob assigns 1 to {IT}")
        case nodes.Bound(Deed.HAVE_MANY_BUFFS):
            yield trial.play("Alice", "Boon", f"targeting {IT}")
        case tree.Cannot(Deed.TAKE_DAMAGE):
            yield trial.play("Alice", "Jab", f"targeting {IT}")
        case tree.Cannot(Deed.MOVE_TO_BASE):
            yield trial.do("illegal: Alice moves Knight to base")
        case tree.Cannot(Deed.BE_READIED_BY_EFFECTS):
            yield trial.add("Bob base", "Gnat (exhausted)").play("Alice", "Rouse", "targeting Gnat")
        case _:
            yield trial
            yield _attacked(trial.set("Bob base", "Lurker (stunned)"))
            if "Knight" in trial.given["Alice Bridge"]:
                yield _attacked(trial.set("Alice Bridge", "Knight"))


def _banned(ban, trial):
    match ban:
        case Ban.PLAY_CARDS | Ban.PLAY_SPELLS:
            yield trial.begin("Alice", "Study").add("Bob hand", "Hail").do("illegal: Bob plays Hail")
        case Ban.PLAY_TO_BATTLEFIELDS:
            for claim in ("illegal: ", ""):
                yield trial.set("turn", "Bob").add("Bob hand", "Giant").do(f"{claim}Bob plays Giant to Gate")
        case Ban.PLAY_FACEDOWN_HERE:
            invader = trial.set("Alice Bridge", "Knight").set("Alice base", IT)
            lines = (f"Alice moves {IT} to Gate", "illegal: Bob plays Trick from facedown")
            yield invader.add("Bob facedown", "Trick (at Gate)").do(*lines)
