"""Dealing damage (8.5.3), in combat and out of it."""

from judge.games.flesh_and_blood import continuous, facts, looks, near_misses, selectors
from judge.games.flesh_and_blood.events import Harm
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Link, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.table import GameObject

_UNPREVENTABLE = n.Gets(n.This(), (n.Cannot("be prevented"),))


def _unpreventable_by(game: FabGame, source: GameObject, play: Play | None) -> str:
    """The words count wherever they stand in the text that deals it, and after its source has left."""
    subject = looks.look(game, source)
    if effect := continuous.ban_on(subject, "be prevented"):
        return effect.origin
    if play is None or source is not play.source:
        return ""
    running = (
        [play.ability] if play.ability else [each for each in subject.text if isinstance(each, n.Instruction)]
    )
    sentences = [
        each for ability in running for each in getattr(getattr(ability, "effect", None), "sentences", ())
    ]
    for part in (*sentences, *subject.text):
        condition, stated = (part.condition, part.effect) if isinstance(part, n.If) else (None, part)
        if isinstance(stated, n.Always):
            condition = stated.condition
        if getattr(stated, "rule", None) == _UNPREVENTABLE and (
            not condition or facts.holds(condition, play)
        ):
            return play.source_name
    return ""


def deal(
    game: FabGame,
    source: GameObject,
    target: GameObject,
    amount: int,
    kind: str,
    play: Play | None = None,
    link: Link | None = None,
) -> Procedure[bool]:
    """`link` makes it the hit of the damage step. Says whether any was dealt."""
    name, victim = game.name(source.card), looks.look(game, target)
    if not target.exists or not selectors.is_a(victim, "living"):
        game.note(f"{game.name(target.card)} has no life to lose, so it is dealt no damage.", "8.5.3c")
        return False
    if amount <= 0:
        game.note(f"{name} would deal 0 damage, so it deals none.", "1.9.1b")
        return False
    by = link.player if link else play.controller if play else ""
    news = [report("deal", by, source, target, kind, play=play)]
    news += [report("hit", by, source, target, kind)] if link else []
    news += [report("lose life", victim.controller, play=play)] if victim.zone == "hero" else []
    removes_mark = link is not None and "marked" in victim.states and by != victim.controller
    rules = ["7.5.5" if link else "8.5.3b" if kind == "arcane" else "8.5.3", *(play.rules if play else ())]
    rules += ["8.5.3a"] * (play is not None and source.card is not play.source.card)
    rules += ["9.3.3"] * removes_mark + ["8.2.8f"] * ("ally" in victim.words)
    rules += ["8.2.8e"] * ("ally" in looks.look(game, source).words)
    harm = Harm(
        source,
        target,
        kind,
        link,
        removes_mark,
        _unpreventable_by(game, source, play),
        amount=amount,
        text=name,
        rules=tuple(rules),
        news=tuple(news),
    )
    near_misses.explain_preventions(game, harm)
    return harm in (yield from game.do(harm))
