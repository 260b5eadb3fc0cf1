"""What is paid for an ability, or to play a card for less."""

from judge.cards import tree
from judge.cards.grammar import Grammar
from judge.games.shadowverse_evolve.text import frames, phrases


def add_costs(grammar: Grammar) -> None:
    form = grammar.form
    form("cost", "⟦cost {count:number}⟧", frames.PlayPoints)
    form("cost", "⟦engage⟧ [this|this card]", frames.EngageThis)
    form("cost", "engage {this}", lambda this: frames.EngageThis())
    form("cost", "Earth Rite", frames.EarthRite)
    form("cost", "give your leader ⟦defense⟧-{count:number}", frames.PayDefense)
    form(
        "cost",
        ("remove {count:one} {kind:quoted} counter from this <card|follower|amulet|>"),
        frames.RemoveCounters,
    )
    form(
        "cost",
        ("remove {count:number} {kind:quoted} counters from this <card|follower|amulet|>"),
        frames.RemoveCounters,
    )
    form("cost", "{spend}")
    form("cost", "{first:spend}<, or|or> {second:spend}", frames.EitherCost)
    form("spend", "{deed:move}", frames.Spend)
    grammar.reject("spend", lambda spend: spend.deed == tree.Do("engage", tree.This()))
    form("this_and_more", "this <card|follower|amulet|spell|> <in|from> your {zone:waiting_zone}", tree.This)
    grammar.constants("waiting_zone", {zone: zone for zone in ("cemetery", "hand", "EX area")})
    form("spend", "{deed:joint_move}", frames.Spend)
    form("spend", "⟦engage⟧ {what:picked}", lambda what: frames.Spend(tree.Do("engage", what)))
    form("this_and_more", "{first:this} and {second:picked}", phrases.Both)
    form("joint_move", "put {what:this_and_more} {zone:destination}", tree.Send)
    form("joint_move", "bury {what:this_and_more}", tree.Send, zone="cemetery")
    form("joint_move", "{verb} {what:this_and_more}", tree.Do)
    form("costs", "{cost+,}")
    form(
        "costs", "⟦cost {count:number}⟧ {rest:cost+,}", lambda count, rest: (frames.PlayPoints(count), *rest)
    )
