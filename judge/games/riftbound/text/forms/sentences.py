"""Forms for how instructions join, and for who carries them out."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.cards.tree import Who
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.forms.alternatives import SAME_OBJECT, with_alternative
from judge.games.riftbound.text.forms.common import IN_HAND, ME, SPENDING_VERBS, then
from judge.games.riftbound.text.phrases import Actor, Place

_THEN = "<, then|then|and then|, and then>"
_AND = "<and|, and|,>"


def add_sentences(grammar: Grammar) -> None:
    _sentences(grammar)
    _other_players(grammar)


def _sentences(grammar: Grammar) -> None:
    form = grammar.form
    form("text", "{sentences:full_sentence+}", tree.Text)
    form("full_sentence", "[then|then ,]{sentence}.")
    form("full_sentence", "[then]{reflexive}")
    form("text", "{before:full_sentence+} {rather} {after:full_sentence*}", with_alternative)
    form("rather", "if {condition}, {effect:alternative} instead.", tree.If)
    form("rather", "if {condition}, instead {effect:alternative}.", tree.If)
    form("alternative", "{action}")
    form("alternative", "deal {amount:number}[damage]", tree.Deal, to=SAME_OBJECT)
    grammar.reject(
        "text", lambda text: any(isinstance(each, nodes.Reflexive) for each in text.sentences[:-1])
    )
    for category in ("clause", "chain"):
        rest = "sentence" if category == "clause" else "chain"
        form(category, "{action}")
        form(category, f"{{first:action}}{_THEN} {{second:{rest}}}", tree.Then)
        form(category, f"{{first:action}}{_AND} {{second:{category}}}", _and)
        form(category, "{compound}")
        form(category, f"{{first:compound}}{_THEN} {{second:{rest}}}", then)
        form(category, f"{{first:compound}}{_AND} {{second:{category}}}", then)
        form(category, "{first:action} or {second:action}", nodes.Either)
        form(category, "{costs:costs_in_text} to {effect:chain}", nodes.PayTo)
    form("sentence", "{clause}")
    form("clause", "you may {effect:chain}", tree.May)
    form("clause", "you may {effect:bare_payment}", tree.May)
    form("bare_payment", "{costs:costs_in_text}", nodes.PayTo, effect=tree.Text(()))
    # Without resources among them, these are plain instructions.
    grammar.reject("bare_payment", lambda payment: not payment.has(nodes.Pay))
    form("clause", "{own_action}")
    form(
        "clause",
        "{own_action}<, then|and|, and> {clause}",
        lambda own_action, clause: tree.Then(own_action, clause),
    )
    form("own_action", "you {action}", lambda action: action if _is_about_you(action) else None)
    form(
        "sentence",
        "{effect:action} unless {condition}",
        lambda effect, condition: _trailing_if(effect, phrases.Unless(condition)),
    )
    form("clause", "I may be moved with it", lambda: tree.May(nodes.MoveTo(ME, Place.THERE)))
    form("sentence", "if {condition}, {effect:sentence}", tree.If)
    form("sentence", "{effect:action} if {condition}", _trailing_if)
    form("sentence", "if <you do|they do|it was buffed this way>, {effect:sentence}", tree.IfYouDo)
    form(
        "sentence",
        "<otherwise|if you can't|if you don't|if you do not|if they don't|if not>, {effect:sentence}",
        tree.Otherwise,
    )
    form(
        "sentence",
        "if you couldn't {missed:action} this way, {effect:sentence}",
        lambda missed, effect: tree.Otherwise(effect) if isinstance(missed, nodes.Channel) else None,
    )
    form(
        "sentence",
        "if <this kills it|this kills that unit|it dies this way>, [do this:]{effect:sentence}",
        nodes.IfItKills,
    )
    form("sentence", "for each {kind}, {effect:sentence}", nodes.ForEach)
    form("sentence", "for each <one spent|buff spent>, {effect:sentence}", nodes.Repeat)
    form("sentence", "{effect:action} unless {actor} has you {alternative:action}", nodes.UnlessThey)
    form("sentence", "{effect:action} unless {actor} {costs:their_payment+and}", nodes.UnlessThey)
    form("their_payment", "pays {resources}", nodes.Pay)

    grammar.constants("times", {"twice": 2})
    form("times", "{several} times")
    form("reflexive", "do this {times?}: {effect:plain_text}", nodes.Reflexive)
    form("plain_text", "{sentences:plain_sentence+}", tree.Text)
    form("plain_sentence", "[then|then ,]{sentence}.")
    form("reflexive", "do one of the following based on its domain: {cases:domain_case+}", nodes.ByDomain)
    form("reflexive", "do one of the following<:|-> {effect:options}", nodes.Reflexive)
    form("options", "{modes:mode+}", tree.Modal)
    form("domain_case", "[*]{domain:domain_symbol} - {effect:sentence}.", nodes.DomainCase)

    form("effect", "{text}")
    form("mode", "* {plain_text}")
    form("effect", "choose one<:|-|.> {modes:mode+}", tree.Modal)
    form("effect", "choose one you've not chosen this turn<:|-|.> {modes:mode+}", nodes.FreshModal)


def _and(first: tree.Effect, second: tree.Effect) -> tree.Then | None:
    """In "exhaust me and pay [1] to draw 1", both halves are the cost."""
    is_payment = isinstance(first, tree.Send) or (isinstance(first, tree.Do) and first.verb in SPENDING_VERBS)
    return None if is_payment and isinstance(second, nodes.PayTo) else tree.Then(first, second)


def _is_about_you(action: tree.Effect) -> bool:
    return isinstance(action, tree.Draw | nodes.Channel) or (
        isinstance(action, tree.Do) and action.verb == "discard"
    )


def _trailing_if(effect: tree.Effect, condition: tree.Condition) -> tree.If | None:
    """ "Kill a unit if it is stunned" would test "it" before it is chosen."""
    return None if effect.has(tree.Target) and condition.has(tree.It) else tree.If(condition, effect)


def _by_an_opponent(effect: tree.Effect) -> tree.Then | None:
    """Only for deeds that name no side, since "you" in them would be taken for that opponent."""
    is_plain = (
        isinstance(effect.count, int)
        if isinstance(effect, tree.Draw | nodes.Channel)
        else isinstance(effect, tree.Do)
        and isinstance(effect.what, tree.Chosen)
        and effect.what.kind == IN_HAND
    )
    return (
        tree.Then(nodes.ChoosePlayer(Who.OPPONENT), nodes.By(Actor.THAT_PLAYER, effect)) if is_plain else None
    )


def _other_players(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("actor", {actor.value: actor for actor in Actor if actor is not Actor.YOU})
    form("their_chain", "{their_action}")
    form("their_chain", "{first:their_action}<, then|then|and|, and|,> {second:their_chain}", tree.Then)
    form("their_chain", "may {effect:chain}", tree.May)
    form("their_chain", "must {action}")
    grammar.constants(
        "actor", {"that opponent": Actor.THAT_PLAYER, "that unit's controller": Actor.CONTROLLER}
    )
    form("clause", "{actor} {effect:their_chain}", nodes.By)
    form("clause", "all players {effect:action}", nodes.By, actor=Actor.EACH)
    form("clause", "they may {chain}", lambda chain: nodes.By(Actor.THAT_PLAYER, tree.May(chain)))
    form("clause", "starting with the next player, {actor} {effect:their_chain}", nodes.By, from_next=True)
    form("clause", "they {effect:action}", nodes.By, actor=Actor.THAT_PLAYER)
    form("clause", "you must {effect:action}", nodes.By, actor=Actor.YOU)
    form("clause", "<an|your|target> opponent {effect:their_action}", _by_an_opponent)
    form("action", "in turn, the other players pick {what:one_selection} each, no two alike", nodes.Nominate)
    form(
        "action",
        "the other players each pick ‹{first:action}› or ‹{second:action}› to share with you",
        nodes.Offer,
    )
    form("action", "choose an opponent", nodes.ChoosePlayer, who=Who.OPPONENT)
    form("action", "choose a player", nodes.ChoosePlayer, who=Who.EACH)
