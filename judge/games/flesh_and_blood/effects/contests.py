"""Instructions about heroes, the combat chain and the game itself."""

from judge.cards.tree import node
from judge.games.flesh_and_blood import arriving, assets, defending, ending, keywords, picking, selectors
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform, simple
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.choices import top_cards
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.events import EndGame, Note, SetStates
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported
from judge.script.text import listed


@node
class SettleWager(n.Effect):
    prizes: tuple[str, ...]
    against: str


@deed("mark")
def _mark(found: list[GameObject], play: Play) -> Procedure[bool]:
    for held in found:
        text = f"{play.game.name(held.card)} is marked."
        yield from play.game.do(SetStates([held.card], frozenset({"marked"}), text=text, rules=("8.5.50",)))
    return True


@perform.register
def _clash(effect: n.Clash, play: Play) -> Procedure[bool]:
    game = play.game
    yield from picking.pick(effect.against, play)
    players = list(dict.fromkeys((play.actor, *selectors.players(effect.against, play))))
    if len(players) < 2:
        return fails(play, "There is no second hero to clash with.", "8.5.45d")
    powers: dict[str, tuple[int, GameObject]] = {}
    for player in players:
        for card in (yield from top_cards(game, game.zone(player, "deck"), 1, ("8.5.45",))):
            power = selectors.seen(card.now, play).number("power")
            text = (
                f"For the clash, {player} reveals {game.name(card)}, "
                f"with {'no' if power is None else power} power."
            )
            news = (report("reveal", player, card.now, play.source, play=play),)
            yield from game.do(Note(text=text, rules=("8.5.45",), news=news))
            powers |= {} if power is None else {player: (power, card.now)}
    best = [
        player for player, (power, _) in powers.items() if power == max(each for each, _ in powers.values())
    ]
    if len(best) != 1:
        game.note("No card has more power than the others, so nobody wins the clash.", "8.5.45c")
        return True
    news = (report("win clash", best[0], powers[best[0]][1], play=play),)
    rule = "8.5.45a" if len(powers) == len(players) else "8.5.45b"
    yield from game.do(Note(text=f"{best[0]} wins the clash.", rules=(rule,), news=news))
    return True


@perform.register
def _wager(effect: n.Wager, play: Play) -> Procedure[bool]:
    game = play.game
    attacks = yield from picking.pick(effect.attack or n.Role("attack"), play)
    heroes = yield from picking.pick(effect.against, play)
    if not attacks or not heroes:
        return fails(play, "There is no attack, or no hero, to wager with.", "8.5.46")
    attack, other = game.as_attack(attacks[0]), heroes[0].card.controller
    text = f"{play.actor} wagers with {other}, for {listed(list(effect.prizes)) or 'no prize'}."
    yield from game.do(
        Note(text=text, rules=("8.5.46a",), news=(report("wager", play.actor, attack, heroes[0], play=play),))
    )
    settling = n.Later(
        n.Event("link resolves", what=n.Earlier(keywords.THIS)),
        SettleWager(effect.prizes, other),
        n.Until.CHAIN,
    )
    own = play.copy(named={keywords.THIS: [attack]}, rules=("8.5.46",), word="wager")
    return (yield from lasting.set_up(settling, own, is_quiet=True))


@perform.register
def _settle_wager(effect: SettleWager, play: Play) -> Procedure[bool]:
    game, attack = play.game, play.named[keywords.THIS][0]
    link = game.link_of(attack)
    has_hit = link is not None and link.has_hit
    winner = play.controller if has_hit else effect.against
    text = f"The attack has {'' if has_hit else 'not '}hit, so {winner} wins the wager."
    yield from game.do(
        Note(text=text, rules=("8.5.46a",), news=(report("win wager", winner, attack, play=play),))
    )
    for prize in effect.prizes:
        yield from arriving.create_tokens(prize, 1, play.copy(actor=winner), "8.5.46b")
    return True


@deed("add as defending")
def _add(found: list[GameObject], play: Play) -> Procedure[bool]:
    game = play.game
    if not game.links:
        return fails(play, "There is no active chain link to defend on.", "7.0.3d")
    cards: list[Card] = []
    for card in (held.card for held in found):
        if refusal := defending.bar(game, game.links[-1], [*cards, card], is_added=True):
            fails(play, f"{game.name(card)} is not added. {refusal.reason}", "7.0.5b", *refusal.rules)
        else:
            cards.append(card)
    yield from defending.add(game, game.links[-1], cards, "is added as a defending card", "8.5.32")
    return bool(cards)


@deed("attack with")
def _attack_with(found: list[GameObject], play: Play) -> Procedure[bool]:
    if play.game.coming is None or play.game.coming.attack is not play.layer:
        raise Unsupported(
            f"{play.source_name} starts an attack from a layer that is no activated ability or card."
        )
    play.attacker = found[0]
    return at_no_ones_choice(True)


@simple("attack")
def _attack(play: Play) -> Procedure[bool]:
    """The attack ability does its work by making the layer an attack-proxy (8.3.1)."""
    return at_no_ones_choice(True)


@simple("go again")
def _go_again(play: Play) -> Procedure[bool]:
    return assets.gain(play.game, play.controller, "action points", 1, "By go again, ", "8.3.5a")


@simple("close the combat chain")
def _close(play: Play) -> Procedure[bool]:
    game = play.game
    if game.is_chain_open:
        rules = ("8.3.14b", "7.7.2d") if "8.3.14" in play.rules else ("7.7.2d",)
        game.closing = f"{play.source_name} closes the combat chain", rules
    return at_no_ones_choice(game.is_chain_open)


@simple("win the game")
def _win(play: Play) -> Procedure[bool]:
    yield from play.game.do(
        EndGame(play.actor, text=f"By {play.source_name}, {play.actor} wins.", rules=("4.5.2b",))
    )
    return True


@simple("lose the game")
def _lose(play: Play) -> Procedure[bool]:
    yield from ending.lose(play.game, [play.actor], f"By {play.source_name}", "4.5.3b")
    return True
