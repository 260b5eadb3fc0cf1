"""Reads the lines under `when:`."""

from judge.script.claims import read_claim, read_show
from judge.script.cursor import Cursor, Phrases
from judge.script.model import CHANCE, Action, Answer, Passing, Statement, Term, Until
from judge.script.outline import Line
from judge.script.terms import Terms, rule_ids, separated
from judge.script.vocabulary import Slot

_ANSWERS = ("targets", "chooses", "accepts", "declines", "orders", "assigns")
_PASSINGS = Phrases(Until, {"end the turn": Until.END_TURN})
_OTHER_OPENINGS = (*Until, "check", "show", "illegal:", "then:", CHANCE)


def read_statement(line: Line, terms: Terms) -> Statement:
    cursor = Cursor(line)
    if cursor.length(terms.players):
        return _player_line(cursor, terms, None)
    if cursor.skip("check :", "check"):
        return read_claim(cursor, terms)
    if cursor.skip("show :", "show"):
        return read_show(cursor, terms)
    if cursor.skip("illegal"):
        rules = rule_ids(cursor) if cursor.skip("by") else ()
        cursor.need_word(":", "illegal by RULE or RULE: PLAYER VERB ...")
        if cursor.length(_PASSINGS):
            raise cursor.error("Only an action or an answer can be claimed to be illegal.")
        return _player_line(cursor, terms, rules)
    if until := cursor.take(_PASSINGS):
        point = ""
        if until == Until.POINT:
            cursor.skip("the")
            point = cursor.need(terms.points, "a point of the turn")
        cursor.finish("The steps are: " + "; ".join(Until) + " POINT" * (until == Until.POINT) + ".")
        return Passing(line, Until(until), point)
    return _player_line(cursor, terms, None)


def _player_line(cursor: Cursor, terms: Terms, illegal_by: tuple[str, ...] | None) -> Action | Answer:
    player = cursor.take(terms.phrases((CHANCE, *terms.players.proper)))
    if player is None:
        if terms.card_length(cursor):
            raise cursor.error("A line here starts with a player. To test the table, put `check` in front.")
        raise cursor.expected("a player or a step", (*terms.players.proper, *_OTHER_OPENINGS))
    verbs = ("chooses",) if player == CHANCE else (*terms.vocabulary.verbs, *_ANSWERS)
    verb = cursor.take(terms.phrases(verbs))
    if verb is None:
        raise cursor.expected("a verb", verbs, terms.vocabulary.advice.get(cursor.peek(), ""))
    if verb not in _ANSWERS:
        return _action(cursor, terms, player, verb, illegal_by)
    amounts: tuple[int, ...] = ()
    if verb == "assigns":
        shares = [] if cursor.skip("nothing") else separated(cursor, lambda at: _share(at, terms))
        amounts, named = tuple(amount for amount, _ in shares), tuple(term for _, term in shares)
    elif verb == "orders":
        named = terms.sources(cursor)
    else:
        named = terms.fill(cursor, Slot.TERM if verb in ("accepts", "declines") else Slot.TERMS)
    cursor.finish("An answer takes no clauses; separate a list with `;`.")
    return Answer(cursor.line, player, verb, illegal_by, named, amounts)


def _share(cursor: Cursor, terms: Terms) -> tuple[int, Term]:
    amount = cursor.need_number(least=0)
    cursor.need_word("to", "Alice assigns 3 to A; 2 to B")
    return amount, terms.term(cursor)


def _action(
    cursor: Cursor, terms: Terms, player: str, name: str, illegal_by: tuple[str, ...] | None
) -> Action:
    verb = terms.vocabulary.verbs[name]
    form = f"The form is `{player} {verb.form}`."
    words = terms.phrases(verb.clauses)
    if verb.subject is not Slot.NOTHING and cursor.length(words) > terms.card_length(cursor):
        raise cursor.expected(verb.subject.value, advice=form)
    subject = terms.fill(cursor, verb.subject)
    clauses: dict[str, tuple[Term, ...]] = {}
    while not cursor.done:
        if not verb.clauses:
            cursor.finish(form)
        clause = cursor.need(words, f"a clause of `{name}`")
        if clause in clauses and verb.clauses[clause] is not Slot.OPTIONS:
            raise cursor.error(f"`{clause}` stands twice. Write it once, and separate a list with `;`.")
        clauses[clause] = clauses.get(clause, ()) + terms.fill(cursor, verb.clauses[clause])
    for clause in verb.required:
        if clause not in clauses:
            raise cursor.expected(f"`{clause}`", advice=form)
    return Action(cursor.line, player, name, illegal_by, subject, clauses)
