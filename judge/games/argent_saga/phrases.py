"""Argent Saga's card text, up to the sentence: its cards, places and deeds."""

from judge.cards import tree
from judge.cards.english import narrowed
from judge.cards.grammar import Grammar
from judge.cards.tree import Duration, Who
from judge.games.argent_saga import nodes
from judge.games.argent_saga.nodes import Deed

ELEMENTS = ("fire", "water", "air", "light", "dark", "argent")
PLAIN_KEYWORDS = (
    "Brawler",
    "Destroyer",
    "Guardian",
    "Immortal",
    "Instacast",
    "Overrun",
    "Quickness",
    "Target Attack",
    "Unblockable",
)
FIELD = "field"


def add_phrases(grammar: Grammar) -> None:
    for add in (_nouns, _selectors, _modifiers, _moves, _actions):
        add(grammar)


def _nouns(grammar: Grammar) -> None:
    form = grammar.form
    for name in ("unit", "spell", "augment", "tower", "shard", "card"):
        grammar.constants("type", {name: name})
        grammar.constants("types", {f"{name}s": name})
    for name in PLAIN_KEYWORDS:
        form("keyword", name, tree.Keyword, name=name)
    form("keyword", "Animate {value:number}", tree.Keyword, name="Animate")
    form("keyword", "Animate ({value:number})", tree.Keyword, name="Animate")
    grammar.constants(
        "keyword_name", {name: name for name in (*PLAIN_KEYWORDS, "Animate", "Arrive", "Ruined")}
    )
    grammar.constants("element", {name.title(): name for name in ELEMENTS})
    form("shardlight", "({amount})")
    form("shardlight", "{amount}")
    form("fixed_shardlight", "({number})")
    form("fixed_shardlight", "{number}")
    form("amount", "X000", tree.X, times=1000)
    grammar.constants("stat", {"power": "power", "cost": "cost"})
    form("computed", "<this card's|this unit's> {value:stat}", tree.ValueOf, what=tree.This())
    form("computed", "its {value:stat}", tree.ValueOf, what=tree.It())
    form("text", "{sentences:full_sentence+} (X <is|equals> {x:computed}[.])[.]", tree.Text)
    form("text", "{sentence} (X <is|equals> {x:computed}).", lambda sentence, x: tree.Text((sentence,), x))
    grammar.constants("duration", {"until <the end|end> of <battle|combat>": Duration.COMBAT})


def _selectors(grammar: Grammar) -> None:
    form = grammar.form
    form("adjective", "{element}", nodes.OfElement)
    form("adjective", "Basic", nodes.Basic)
    form("adjective", "<Omega|Ω>", nodes.IsOmega)
    form("adjective", "{words:quoted}", tree.Named)
    for state in ("exhausted", "active", "face-up", "face-down", "attacking", "blocking", "stunned", "token"):
        form("adjective", state, tree.InState, state=state)
    form("qualifier", "with [a] cost [of] {limit:shardlight} {bound?}", tree.Compared, value="cost")
    form("qualifier", "with power {limit:amount} {bound?}", tree.Compared, value="power")
    form("qualifier", "with {limit:amount} {bound?} power", tree.Compared, value="power")
    form("qualifier", "with {words:quoted} in <its|their> name", tree.Named)
    grammar.constants("whose", {"your": Who.YOU, "your opponent's": Who.OPPONENT})
    grammar.constants("pile", {"discard zone": "discard", "hand": "hand"})
    form("qualifier", "<from|in> {who:whose} discard zone", tree.InZone, zone="discard")
    form("qualifier", "<from|in> your hand", tree.InZone, zone="hand")
    form("qualifier", "from your deck", tree.InZone, zone="deck")
    form("qualifier", "adjacent to {to:anchor}", nodes.Adjacent)
    form("qualifier", "in front of {of:anchor}", nodes.InFront)

    form("this", "this <card|unit|augment|tower|shard>", tree.This)
    form("what", "this <card|unit> from your {zone:pile}", tree.This)
    form("equipped", "<the equipped|equipped> unit", nodes.Equipped)
    form("what", "{equipped}")
    form("anchor", "{this}")
    form("anchor", "{equipped}")
    form("anchor", "it", tree.It)
    form("what", "{target}")
    form("target", "[a|one]target {kind}", tree.Target)
    form("target", "{count:several} target {kind:kinds}", tree.Target)
    form("target", "up to one target {kind}", tree.Target, up_to=True)
    form("target", "up to {count:several} target {kind:kinds}", tree.Target, up_to=True)
    form("what", "the {kind}", lambda kind: tree.Each(kind) if kind.has(nodes.InFront) else None)
    form("selection", "{count} of your {kinds}", lambda count, kinds: tree.Chosen(_yours(kinds), count))
    form(
        "selection",
        "up to {count} of your {kinds}",
        lambda count, kinds: tree.Chosen(_yours(kinds), count, True),
    )
    form("subject", "{what}")
    form("subject", "{kind:kinds}", tree.Each)
    form("subject", "your {kinds}", lambda kinds: tree.Each(_yours(kinds)))


def _yours(kind: tree.Kind) -> tree.Kind:
    return narrowed(kind, tree.ControlledBy(Who.YOU))


def _modifiers(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("sign", {"+": False, "-": True})
    form("modifier", "<gets|get|gains|gain> {down:sign}{by:amount}[power]", tree.Adjust, value="power")
    form("modifier", "<gets|get> {down:sign}{by:amount} defense", tree.Adjust, value="defense")
    form("modifier", "<gains|gain|has|have> {keyword}", tree.Grant)
    form("modifier", "<loses|lose> all abilities", tree.LoseAbilities)
    form("modifier", "<loses|lose> {keyword:keyword_name}", tree.LoseKeyword)
    form("modifier", "<cannot|can't> {deed}", tree.Cannot)
    grammar.constants("deed", {deed.value: deed for deed in Deed})
    grammar.constants("deed", {"use Guardian": Deed.BLOCK})
    form(
        "modifier",
        "<gets|get> {down:sign}{times:number} for each {kind}",
        lambda down, times, kind: tree.Adjust("power", tree.CountOf(kind, times), down),
    )
    form("amount", "{times:number} times the number of {kind:kinds}", tree.CountOf)
    form("modifiers", "{modifier+and}")
    form("modifiers", "{modifiers} and {keyword}", _and_keyword)


def _and_keyword(
    modifiers: tuple[tree.Modifier, ...], keyword: tree.Keyword
) -> tuple[tree.Modifier, ...] | None:
    gains = isinstance(modifiers[-1], tree.Grant | tree.Adjust)
    return (*modifiers, tree.Grant(keyword)) if gains else None


def _moves(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("end", {"top": "top", "bottom": "bottom"})
    owners = "<its owner's|their owner's|their owners'>"
    form("action", f"return {{what}} to {owners} <hand|hands>", tree.Send, zone="hand")
    form("action", "<add|return> {what} to your hand", _to_your_hand)
    form(
        "action",
        f"<return|put|place> {{what}} <to|on> <the|> {{end}} of {owners} deck",
        tree.Send,
        zone="deck",
    )
    form("action", "expel {what}", tree.Send, zone="expel")
    form("action", "put {what} <into play|onto the field>", tree.Send, zone=FIELD)
    form("action", "put into play {what}", tree.Send, zone=FIELD)
    form("action", "return {what} to <the field|play>", tree.Send, zone=FIELD)
    search = "search your deck for {what:selection}[,] and "
    form("action", search + "add <it|them> to your hand", nodes.Search, zone="hand")
    form("action", search + "put <it|them> into play", nodes.Search, zone=FIELD)


def _to_your_hand(what: tree.What) -> tree.Send | None:
    """Your hand is the owner's hand only for a card that is surely yours."""
    zones = list(what.find(tree.InZone))
    is_yours = isinstance(what, tree.This) or (zones and zones[0].who is Who.YOU)
    return tree.Send(what, "hand") if is_yours else None


def _actions(grammar: Grammar) -> None:
    form = grammar.form
    grammar.constants("verb", {verb: verb for verb in ("destroy", "stun", "recover", "exhaust")})
    grammar.constants("verb", {"<take|gain> control of": "take control of"})
    form("action", "switch {what} to active", tree.Do, verb="recover")
    form("action", "deal {amount}[damage] to {to:what}", tree.Deal)
    form("action", "deal damage equal to {amount:computed} to {to:what}", tree.Deal)
    form(
        "action",
        "deal {amount}[damage] to {to:what} and {further:amount}[damage] to {others:what}",
        nodes.DealAround,
    )
    form(
        "action",
        "prevent all damage that would be dealt to {what:subject} {duration}",
        tree.Modify,
        modifiers=(tree.Cannot(Deed.TAKE_DAMAGE),),
    )
    form("action", "{what:subject} {modifiers} {duration?}", tree.Modify)
    form("action", "sacrifice {what:offered}", nodes.Sacrifice)
    form("action", "{who:others} sacrifices {what:selection}", nodes.Sacrifice)
    form("offered", "{this}")
    form("offered", "{selection}")
    form("action", "take an <additional|extra> turn after this one", nodes.AdditionalTurn)

    for count, token in (("one", "<unit token|token unit>"), ("several", "<unit tokens|token units>")):
        form("action", f"put into play {{count:{count}}} {{name}} {token} {{traits}}", nodes.CreateToken)
        form(
            "action",
            f"put into play {{count:{count}}} {{name}} {token} with {{keywords:keyword+and}} {{traits}}",
            nodes.CreateToken,
        )
    for count, token in (("one", "token"), ("several", "tokens")):
        form("action", f"put into play {{count:{count}}} {{name}} {token} {{traits}}", _bare_token)
    form("traits", "(Unit <*|/|·|•> {element}/{power:amount})", nodes.TokenTraits)
    form("traits", "(Unit <*|/|·|•> {subtypes:name}/{element}/{power:amount})", nodes.TokenTraits)


def _bare_token(count: tree.Amount, name: str, traits: nodes.TokenTraits) -> nodes.CreateToken | None:
    """In "a Wolf Unit Token", Unit is no part of the name."""
    return None if name.casefold().split()[-1] == "unit" else nodes.CreateToken(count, name, traits)
