from engine.history import History
from engine.skip3.rules import OPEN
from tests.cards import cards


def played(steps):
    return History.from_text(OPEN.start(cards("3H 9H 5H 7H 2C")), steps)


def test_a_history_leads_through_its_own_past_and_future_and_no_other_line():
    whole, part, other = played("9H>3H 5H>9H"), played("9H>3H"), played("5H>9H")
    whole.seek(0)
    assert whole.leads_through(part)
    assert not whole.leads_through(other) and not part.leads_through(played("9H>3H 5H>9H"))


def test_the_end_includes_what_was_undone_and_leaves_the_history_alone():
    history = played("9H>3H 5H>9H")
    history.undo()
    assert (history.to_the_end().position.score, history.position.score) == (3, 4)
