"""The close step (7.7)."""

from judge.games.flesh_and_blood import looks, moves, priority, readings
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.events import EndLayer
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import ON_THE_CHAIN, FabGame, Layer
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ACTION_PHASE, CLOSE_STEP, COMBAT_STEPS
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Reach, SetStates
from judge.script.text import listed


def close_step(game: FabGame) -> Procedure[None]:
    why, rules = game.closing or ("Nobody attacks again", ("7.6.4", "7.7.2a"))
    is_wagered = any(each.context.word == "wager" for each in game.lasting_effects)
    news = (report("chain closes", game.turn_player),)
    text = f"{why}, so the combat chain closes." + " The wager is won by nobody." * is_wagered
    yield from game.do(
        Reach(
            CLOSE_STEP,
            COMBAT_STEPS,
            text=text,
            rules=rules,
            news=news,
            readings=(readings.WAGER,) * is_wagered,
        )
    )
    coming, game.coming, game.closing = game.coming, None, None
    for item in game.layers:
        if (coming and item.layer is coming.attack) or (
            not isinstance(item.ability, n.When) and "reaction" in looks.look(game, item.layer).words
        ):
            rules = (
                "7.7.3",
                *[
                    _REACTION_RULES[word]
                    for word in _REACTION_RULES
                    if word in looks.look(game, item.layer).words
                ],
            )
            yield from game.do(
                moves.clear(game, item.layer, f"{item} is cleared from the stack without resolving.", *rules)
            )
    yield from priority.empty_the_stack(game)
    yield from _clear_the_chain(game)
    ending = [each for each in game.lasting_effects if each.until in (n.Until.CHAIN, n.Until.LINK)]
    yield from lasting.end(game, ending, "The combat chain has closed", "7.7.7")

    def reset() -> None:
        game.links, game.point, game.closing = [], ACTION_PHASE, None

    yield from game.do(Alter(reset, text="The action phase goes on.", rules=("7.7.7",), bookkeeping=True))


_REACTION_RULES = {"attack reaction": "8.1.2c", "defense reaction": "8.1.3c"}


def _clear_the_chain(game: FabGame) -> Procedure[None]:
    proxies = [link.attack for link in game.links if isinstance(link.attack, Layer) and link.attack.exists]
    events: list[Event] = [
        EndLayer(each, text=f"The attack of {game.name(each.card)} ends.", rules=("7.7.6",), bookkeeping=True)
        for each in proxies
    ]
    if permanents := [card for card in game.in_zones("arena") if card.states & ON_THE_CHAIN]:
        text = (
            f"{listed([game.name(card) for card in permanents])} "
            f"{'return' if permanents[1:] else 'returns'} from the chain."
        )
        events.append(SetStates(permanents, lose=ON_THE_CHAIN, text=text, rules=("7.7.5",)))
    for card in list(game.in_zones("chain")):
        events.append(moves.clear(game, card.now, f"{game.name(card)} goes to the graveyard.", "7.7.6"))
    yield from game.do(*events)
