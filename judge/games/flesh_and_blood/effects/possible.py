"""Whether an instruction can be done in full, as a cost or an option must be (1.8.3b, 1.14.4b)."""

from __future__ import annotations

from judge.games.flesh_and_blood import assets, continuous, equipping, facts, picking, selectors, wording
from judge.games.flesh_and_blood.state import Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.table import GameObject

_FROM_HAND = ("discard", "charge", "pitch")


def obstacle(effect: n.Effect, play: Play, times: int = 1) -> str | None:
    """A sentence that says why it cannot be done, if it cannot."""
    game, actor = play.game, play.actor
    match effect:
        case n.Text(parts):
            return obstacle(parts[0], play, times)
        case n.Then(first, second):
            return obstacle(first, play, times) or (
                None if second.has(n.Earlier) else obstacle(second, play, times)
            )
        case n.Repeat(inner, more):
            return obstacle(inner, play, times * facts.amount(more, play))
        case n.Either(options):
            reasons = [obstacle(each, play, times) for each in options]
            return reasons[0] if all(reasons) else None
        case n.Pay(asset, amount) if not isinstance(amount, n.AnyNumber):
            return assets.shortfall(play, asset, times * facts.amount(amount, play))
        case n.Do(verb, what):
            return _too_few(what, play, times, lambda held: not bars(verb, held, play), verb)
        case n.Put(what, zone):
            found = selectors.objects(what, play) if not isinstance(what, n.Chosen | n.Random | n.Top) else []
            owner = found[0].card.owner if found else actor
            if zone == "arsenal" and game.cards_of(owner, zone):
                return f"{owner}'s arsenal is not empty."
            return _too_few(what, play, times, None, "move")
        case n.PutUnder(what) | n.Transform(what) | n.Freeze(what) | n.PutCounters(on=what):
            return _too_few(what, play, 1, None, "act on")
        case n.RemoveCounters(count, on, kind) if count is not None and not isinstance(count, n.AnyNumber):
            needed = times * facts.amount(count, play)
            holders = picking.pool_for(on, play) if isinstance(on, n.Chosen) else selectors.objects(on, play)
            if not any(held.exists and held.card.counters.get(kind, 0) >= needed for held in holders):
                return (
                    f"There are not {needed} {kind} counters to remove."
                    if needed > 1
                    else f"There is no {kind} counter to remove."
                )
        case n.Draw() if not game.cards_of(actor, "deck"):
            return f"{actor}'s deck is empty."
    return None


def _too_few(what: n.What, play: Play, times: int, test: picking.Test | None, verb: str) -> str | None:
    match what:
        case n.Chosen() | n.Random():
            needed = 0 if what.up_to else times * facts.amount(what.count, play)
            is_short = not what.kind.has(n.Chosen) and len(picking.pool_for(what, play, test)) < needed
        case n.Top(whose, count):
            decks = (play.game.cards_of(owner, "deck") for owner in selectors.players(whose, play))
            is_short = any(len(deck) < times * facts.amount(count, play) for deck in decks)
        case n.Both(parts) if all(isinstance(part, n.Chosen) for part in parts):
            is_short = picking.sharing_out(parts, picking.pool_of_parts(parts, play), play) is None
        case n.Both(parts):
            return next(filter(None, (_too_few(part, play, times, test, verb) for part in parts)), None)
        case n.Each():
            is_short = False
        case _:
            is_short = not any(
                held.exists and (test is None or test(held)) for held in selectors.objects(what, play)
            )
    return f'{play.actor} cannot {verb} "{wording.quote(what)}".' if is_short else None


def bars(verb: str, held: GameObject, play: Play) -> bool:
    """Whether this deed cannot be done to this object."""
    subject = selectors.seen(source_of(held), play)
    match verb:
        case "destroy":
            return continuous.ban_on(subject, "be destroyed") is not None
        case "turn face-up" | "turn face-down":
            return selectors.is_in_state(subject, verb.removeprefix("turn "))
        case "equip" | "retrieve":
            return equipping.objection(play.game, held.card, play.actor) is not None
        case "pitch":
            return assets.pitch_objection(play.game, held.card, held.card.owner, "resources") is not None
    return verb in _FROM_HAND and subject.zone != "hand"
