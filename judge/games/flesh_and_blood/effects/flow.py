"""How the sentences of an ability join: conditions, options, modes and repetition."""

from dataclasses import replace

from judge.games.flesh_and_blood import facts, keywords, picking, readings, selectors, wording
from judge.games.flesh_and_blood.effects import equipment, possible
from judge.games.flesh_and_blood.effects.dispatch import DEEDS, SIMPLE, fails, perform, run
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel import loops
from judge.kernel.decisions import Procedure
from judge.kernel.events import Note
from judge.kernel.trace import Reading
from judge.script.errors import Unsupported


@perform.register
def _text(effect: n.Text, play: Play) -> Procedure[bool]:
    game = play.game
    play.x_definition = effect.x or play.x_definition
    while True:
        before = loops.position(game) if effect.has(n.RepeatProcess) else None
        for sentence in effect.sentences:
            play.took_branch &= isinstance(sentence, n.Otherwise | n.IfYouDo)
            yield from run(sentence, play)
        repeats, play.repeats = play.repeats, False
        if not repeats:
            return play.did
        if loops.position(game) == before:
            return fails(play, "That changed nothing, so the process stops repeating.", "8.5.27b")
        game.note(f"{play.source_name} repeats the process.", "8.5.27a")
        game.history = [
            replace(deed, layer=None) if deed.layer is play.layer else deed for deed in game.history
        ]


@perform.register
def _repeat_process(effect: n.RepeatProcess, play: Play) -> Procedure[bool]:
    play.repeats = True
    yield from ()
    return True


@perform.register
def _repeat(effect: n.Repeat, play: Play) -> Procedure[bool]:
    times = facts.amount(effect.times, play)
    did = not times
    for _ in range(times):
        did |= yield from run(effect.effect, play)
    return did


@perform.register
def _then(effect: n.Then, play: Play) -> Procedure[bool]:
    first = yield from run(effect.first, play)
    second = yield from run(effect.second, play)
    # After `A, then you may B`, an `if you do` asks about B alone.
    return second or (first and not effect.second.has(n.May))


def _pass_over(part: n.Node, play: Play) -> None:
    """What is not done picks no card, so a later `it` means none."""
    if isinstance(part, n.Top | n.Each):
        play.named.setdefault(part, [])
    elif not isinstance(part, n.Earlier | n.Condition):
        for child in part.children():
            _pass_over(child, play)


@perform.register
def _by(effect: n.By, play: Play) -> Procedure[bool]:
    """Each player in turn, from the effect's controller (1.9.2c)."""
    yield from picking.pick(effect.who, play)
    actor, did = play.actor, False
    found = {selectors.player_of(selectors.seen(held, play)) for held in play.named[effect.who]}
    for player in [each for each in play.game.clockwise(play.controller) if each in found]:
        play.actor = player
        did |= yield from run(effect.effect, play)
    play.actor = actor
    return did


def _offer(optional: n.Effect, play: Play, what: str) -> Procedure[bool]:
    game, name = play.game, play.source_name
    if obstacle := possible.obstacle(optional, play):
        _pass_over(optional, play)
        rule = "8.3.18b" if "8.3.18" in play.rules else "1.8.3b"
        pitches = any(each.verb == "pitch" for each in optional.find(n.Do))
        return fails(
            play, f"{obstacle} So the option of {name} is not offered.", rule, *["8.5.44a"] * pitches
        )
    word = "heave" * ("8.3.18" in play.rules)
    if not (yield from picking.may(play, what, *play.rules, "1.8.3a", word=word)):
        _pass_over(optional, play)
        return fails(play, f"{play.actor} declines the option of {name}.", "1.8.3a")
    game.note(f"{play.actor} takes the option of {name}.", "1.8.3a", *play.rules)
    yield from run(optional, play)
    return True


@perform.register
def _may(effect: n.May, play: Play) -> Procedure[bool]:
    inner = effect.effect
    if inner == n.Simply("reload") or (isinstance(inner, n.Do) and inner.verb == "retrieve"):
        return (yield from run(inner, play))  # These keywords ask for themselves.
    return (yield from _offer(inner, play, f'whether to "{wording.quote(inner)}"'))


@perform.register
def _unless(effect: n.Unless, play: Play) -> Procedure[bool]:
    actor = play.actor
    yield from picking.pick(effect.who, play)
    is_paid = False
    for player in selectors.players(effect.who, play):
        play.actor = player
        is_paid = is_paid or (
            yield from _offer(effect.payment, play, f'whether to "{wording.quote(effect.payment)}"')
        )
    play.actor = actor
    return not is_paid and (yield from run(effect.effect, play))


@perform.register
def _either(effect: n.Either, play: Play) -> Procedure[bool]:
    numbers = [number for number, each in enumerate(effect.options, 1) if not possible.obstacle(each, play)]
    if not numbers:
        return fails(play, f"{play.actor} can do none of the things that {play.source_name} offers.")
    picked = yield from picking.number(
        play.game, play.actor, f"which option of {play.source_name}", numbers, "1.8.6"
    )
    return (yield from run(effect.options[picked - 1], play))


def _test(condition: n.Condition, play: Play, otherwise: str) -> bool:
    is_met = facts.holds(condition, play)
    result = "is met" if is_met else f"is not met{otherwise}"
    text = f'The condition "{wording.quote(condition)}" of {play.source_name} {result}.'
    is_reprise = "8.4.3" in play.rules
    play.game.note(
        text, *(("8.4.3a",) if is_reprise else play.rules or ("6.1.3",)), readings=_readings(play, is_met)
    )
    return is_met


def _readings(play: Play, is_met: bool) -> tuple[Reading, ...]:
    link = selectors.link_for(play)
    from_hand = [held for held in link.defenders if play.game.came_from.get(held) == "hand"] if link else []
    by_reaction = all(held.card.is_a("defense reaction") for held in from_hand)
    return (readings.FROM_HAND,) * (is_met and by_reaction and "8.4.3" in play.rules)


@perform.register
def _if(effect: n.If, play: Play) -> Procedure[bool]:
    if not _test(effect.condition, play, ", so that part does nothing"):
        _pass_over(effect.effect, play)
        return False
    did = yield from run(effect.effect, play)
    play.took_branch = True
    return did


@perform.register
def _if_you_do(effect: n.IfYouDo, play: Play) -> Procedure[bool]:
    if not play.did:
        play.took_branch = False
        _pass_over(effect.effect, play)
        return fails(
            play, f'That was not done, so the "if you do" of {play.source_name} does nothing.', "1.8.4"
        )
    did = yield from run(effect.effect, play)
    play.took_branch = True
    return did


@perform.register
def _otherwise(effect: n.Otherwise, play: Play) -> Procedure[bool]:
    return not (play.did or play.took_branch) and (yield from run(effect.effect, play))


@perform.register
def _rather(effect: n.Rather, play: Play) -> Procedure[bool]:
    if not _test(effect.condition, play, ""):
        return (yield from run(effect.usual, play))
    play.game.note(f'So {play.source_name} does its "instead" part.', "6.4.7")
    return (yield from run(effect.instead, play))


@perform.register
def _modes(effect: n.Modes, play: Play) -> Procedure[bool]:
    did = False
    for mode, targets in play.modes.get(id(effect), ()):
        play.targets = {**play.targets, **targets}
        did |= yield from run(mode, play)
    return did


@perform.register
def _do(effect: n.Do, play: Play) -> Procedure[bool]:
    if effect.verb == "retrieve":
        return (yield from equipment.retrieve(effect.what, play))
    found = yield from picking.pick(
        effect.what, play, lambda held: not possible.bars(effect.verb, held, play)
    )
    if not (live := [held for held in found if held.exists]):
        rule = "8.5.5b" if effect.verb == "discard" else "1.8.9"
        return fails(play, f"{play.source_name} finds nothing to {effect.verb}.", rule)
    play.is_random = isinstance(effect.what, n.Random)
    if any(held.card.copy == 0 for held in live):
        raise Unsupported(f"{play.source_name} acts on a token that has not been created yet.")
    return (yield from DEEDS[effect.verb](live, play))


@perform.register
def _simply(effect: n.Simply, play: Play) -> Procedure[bool]:
    return SIMPLE[effect.deed](play)


@perform.register
def _count(effect: keywords.Count, play: Play) -> Procedure[bool]:
    news = (report(effect.verb, play.actor, play.source, play=play),)
    yield from play.game.do(
        Note(text=f"{play.actor} has heaved {play.source_name}.", rules=("8.3.18a",), news=news)
    )
    return True
