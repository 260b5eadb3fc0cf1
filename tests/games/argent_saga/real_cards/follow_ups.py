"""What has to happen to other cards for a trigger or a lasting change to show."""

from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.nodes import Deed, Span
from tests.games.argent_saga.real_cards.variants import ATTACK, crowded

_DEFENDERS = ("<Knave>", "<card>", "<Pawn>", "<Maze>")


def happening(trigger, trial):
    """Something that happens to another card, or that a player does."""
    match trigger:
        case nodes.Plays(who):
            player = "Bob" if who is tree.Who.OPPONENT else "Alice"
            yield trial.set("turn", player).play(player, "FarSpell")
        case nodes.Uses():
            yield trial.set("turn", "Bob").set("Bob augments", "<Idol>").do("Bob activates <Idol>", "resolve")
        case nodes.Happens("attacks"):
            yield trial.do(ATTACK + "<Pawn>", "resolve")
        case nodes.Happens("blocks"):
            yield trial.set("turn", "Bob").do("Bob attacks towers with <Brute>", "Alice blocks with <Pawn>")
        case nodes.Happens("arrives"):
            yield trial.play("Alice", "Far0")
        case nodes.Happens("returned"):
            yield (
                crowded(trial.set("Alice hand"))
                .play("Alice", "Bounce", "targeting <Extra>")
                .play("Alice", "Bounce", "targeting <Whelp>")
            )
        case nodes.Happens("discarded"):
            yield trial.add("Bob hand", "Blank").play("Alice", "Rob")
        case nodes.Happens("destroyed"):
            yield (
                trial.set("Alice towers", "<Gate>", "4 x Plain Tower")
                .set("Bob towers", "5 x Plain Tower")
                .play("Alice", "Doom", "targeting <Gate>")
            )


def felt(ability, trial):
    """What has to happen next for a lasting change, or an ability that is not played, to matter."""
    for inner in shapes.everywhere(ability):
        if inner is not ability and isinstance(inner, tree.Triggered):
            yield from happening(inner.trigger, trial)
        yield from _rule_felt(inner, trial)
    for later in ability.find(nodes.Later):
        yield (
            trial.do("end turn")
            if later.moment != nodes.Moment.YOUR_DRAW_PHASE
            else trial.do("end turn", "end turn")
        )
    is_later = any(each.span in (Span.NEXT_TURN,) for each in ability.find(nodes.ModifyFor))
    if isinstance(ability, tree.Static) and ability.condition and ability.has(nodes.Untargetable):
        yield trial.begin("Alice", "Study").play("Bob", "Poke", "targeting <card>")
    if ability.has(tree.If) and ability.has(nodes.Untargetable):
        yield trial.play("Bob", "Poke", "targeting <Pawn>").play("Bob", "Jab", "targeting <Pawn>")
    for modifier in ability.find(tree.Modifier):
        yield from _modifier_felt(modifier, trial.do("end turn") if is_later else trial, is_later)


def _rule_felt(ability, trial):
    match ability:
        case nodes.Provided(_, inner):
            yield from _rule_felt(inner, trial)
        case nodes.CostChange() | nodes.CostRemoved():
            player = "Bob" if getattr(ability, "who", None) is tree.Who.OPPONENT else "Alice"
            table = trial.set("turn", "Bob") if player == "Bob" else trial
            yield from (table.play(player, prop) for prop in ("FarSpell", "Herald"))
        case nodes.CannotPlay():
            yield from (trial.refuse("Alice", prop) for prop in ("FarSpell", "Herald"))
        case nodes.EntersExhausted():
            yield trial.set("turn", "Bob").play("Bob", "Herald")
        case nodes.Silenced() | nodes.TriggersTwice():
            yield trial.play("Alice", "Herald").play("Alice", "Plague")
        case tree.Instead():
            yield trial.play("Alice", "Doom", "targeting <Knave>")
        case nodes.StandsInForShard():
            yield trial.play("Alice", "FarSpell", "with Shard Drain paying <card>")
        case nodes.AlsoNamed(name):
            yield (
                replace(
                    trial, own_line=f'{trial.own_line}\ncard: Call (spell)\n> Destroy all "{name}" units.'
                )
                .add("Alice hand", "Call")
                .do("Alice plays Call")
            )
        case tree.Static():
            yield trial.play("Alice", "Siege", "targeting <Keep> #1")


def _modifier_felt(modifier, trial, is_bobs_turn):
    units = [*_DEFENDERS[:3], "<Brute>", "<Imp>"]
    as_bob = trial if is_bobs_turn else trial.set("turn", "Bob") if not trial.lines else trial.do("end turn")
    match modifier:
        case nodes.Untargetable(by):
            for target in (*_DEFENDERS, "<Imp>"):
                if by == "unit abilities":
                    yield (
                        trial.add("Bob units", "<Sniper>")
                        .begin("Alice", "Study")
                        .do(f"illegal: Bob activates <Sniper> targeting {target}")
                    )
                else:
                    yield trial.begin("Alice", "Study").refuse("Bob", "Poke", f"targeting {target}")
        case tree.Cannot(Deed.ATTACK | Deed.ATTACK_TOWERS) | nodes.AttackToll():
            yield from (trial.do(f"illegal: {ATTACK}{unit}") for unit in ("<card>", "<Pawn>"))
            yield from (
                as_bob.do(f"illegal: Bob attacks towers with {unit}") for unit in ("<Brute>", "<Imp>")
            )
            yield trial.do("end turn", "end turn", f"illegal: {ATTACK}Illusion")
        case tree.Cannot(Deed.BLOCK):
            yield trial.do("finish combat", ATTACK + "<Pawn>", "illegal: Bob blocks with <Brute>")
        case tree.Cannot(Deed.DEAL_DAMAGE):
            yield trial.do("Alice attacks <Imp> with <Pawn>")
            yield from (trial.do(ATTACK + unit) for unit in _DEFENDERS[:3])
        case tree.Cannot(Deed.TAKE_DAMAGE | Deed.TAKE_NEXT_DAMAGE):
            yield from (trial.play("Alice", "Jab", f"targeting {unit}") for unit in units)
        case tree.Cannot(Deed.RECOVER_IN_CHARGE) | tree.Cannot(Deed.BE_DESTROYED):
            yield trial.do("end turn")
        case nodes.MustAttack():
            yield trial.do("illegal: Alice passes")
        case nodes.ExpelledOnLeaving():
            yield trial.play("Alice", "Plague")
        case nodes.AllSubtypes():
            yield (
                replace(trial, own_line=f"{trial.own_line}\ncard: Cull (spell)\n> Destroy all Toad units.")
                .add("Alice hand", "Cull")
                .do("Alice plays Cull")
            )
        case tree.LoseAbilities():
            yield trial.do("illegal: Alice activates <Lord>")
