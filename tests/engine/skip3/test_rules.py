import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.deck import CardOrder
from engine.errors import IllegalMoveError, NotationError
from engine.history import History
from engine.skip3.rules import (
    CLASSIC,
    DEAL,
    OPEN,
    RELAXED,
    REVENGE,
    SKIDOO,
    IllegalStep,
    Move,
    Rules,
)
from tests.cards import cards, order_starting


def test_worked_example():
    position = CLASSIC.start(cards("3C 5D 9C JH 3H"))
    for _ in range(5):
        assert position.pile_moves() == []
        position = position.after(DEAL)
    for move in ("3H>JH", "3H>3C"):
        assert position.pile_moves() == [Move.parse(move)]
        position = position.after(Move.parse(move))
    assert position.row == tuple(zip(cards("3H 5D 9C"), (3, 1, 1), strict=True))
    assert position.is_over
    assert not position.is_won


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("JH>9C", "J♥ and 9♣ share neither rank nor suit"),
        ("9C>3C", "only 1 or 3 places to the left"),
        ("JH>3H", "only 1 or 3 places to the left"),
        ("3H>3H", "only 1 or 3 places to the left"),
        ("AS>3H", "A♠ is not on top of a pile"),
        ("deal", "Move first: 3♥ can go onto J♥"),
    ],
)
def test_an_illegal_step_is_refused_and_changes_nothing(step, reason):
    start = OPEN.start(cards("3C 5D 9C JH 3H"))._replace(stock=tuple(cards("AS")))
    history = History(start)
    with pytest.raises(IllegalMoveError, match=reason):
        history.take(start.parse_step(step))
    assert (history.position, history.steps) == (start, [])


def test_malformed_is_not_illegal():
    with pytest.raises(NotationError):
        Move.parse("3H JH")


def test_undo_takes_back_a_move_with_the_cards_dealt_after_it():
    history = History.from_text(CLASSIC.start(cards("2C 3C 5D 9H")), "~deal ~deal")
    before = history.position
    assert not history.can_undo
    history.take(Move.parse("3C>2C"))
    history.take(DEAL, chosen=False)
    history.take(DEAL, chosen=False)
    after = history.position
    history.undo()
    assert history.position == before
    history.redo()
    assert history.position == after


@given(
    st.integers(1, 10**6),
    st.sampled_from([CLASSIC.start, OPEN.start]),
    st.lists(st.integers(-2, 9), min_size=40, max_size=150),
)
def test_no_play_undo_or_redo_loses_or_doubles_a_card(number, variant, choices):
    deal = CardOrder.shuffled(number)
    history = History(variant(deal.cards))
    for choice in choices:
        moves = history.position.pile_moves()
        if choice < 0:
            (history.undo, history.redo)[choice]()
        elif moves:
            history.take(moves[choice % len(moves)])
        elif history.position.can_deal:
            history.take(DEAL, chosen=False)
        position = history.position
        covered = [step.onto for step in history.steps if step is not DEAL]
        assert sorted([*position.tops, *covered, *position.stock]) == sorted(deal.cards)
        assert sum(pile.depth for pile in position.row) + len(position.stock) == 52
    copy = History.from_text(history.start, history.to_text(), history.cursor)
    assert (copy.positions, copy.to_text()) == (history.positions, history.to_text())


def test_dealing_is_a_legal_move_only_when_no_pile_can_move():
    position, offered = CLASSIC.start(cards("2C 3C 9H")), []
    while moves := position.legal_moves():
        offered.append(list(moves))
        position = position.after(moves[0])
    assert offered == [[DEAL], [DEAL], [Move.parse("3C>2C")], [DEAL]]


def test_the_reaches_and_the_win_are_the_rules_own():
    position = Rules((2, 3), starts_face_up=True, winning_piles=2).start(cards("2C 3C 4C"))
    assert position.legal_moves() == [Move.parse("4C>2C")]
    assert position.after(Move.parse("4C>2C")).is_won


def test_a_refusal_is_a_reason_and_its_cards():
    with pytest.raises(IllegalMoveError) as refusal:
        OPEN.start(cards("9C JH")).after(Move.parse("JH>9C"))
    [(reason, facts)] = refusal.value.statements
    assert (reason, list(facts.values())) == (IllegalStep.NO_MATCH, cards("JH 9C"))


def moves_in(position):
    return " ".join(map(str, position.legal_moves()))


def test_relaxed_moves_either_way():
    position = RELAXED.start(cards("3C 5D 5H 3H"))
    assert moves_in(position) == "3C>3H 5D>5H 5H>5D 5H>3H 3H>5H 3H>3C"
    assert position.after(Move.parse("3C>3H")).tops == tuple(cards("5D 5H 3C"))


def test_skidoo_moves_two_or_three_places_and_is_won_at_two_piles():
    position = SKIDOO.start(cards("3C 5C 3H 5H"))
    assert moves_in(position) == "3H>3C 5H>5C"
    assert SKIDOO.start(cards("3C 5C 3H")).after(Move.parse("3H>3C")).is_won


def test_revenges_goal_is_chosen_by_the_first_card_and_never_covered():
    # 2D is the sixth of AC AD AH AS 2C 2D, so the goal is at index 2 + 5.
    position = REVENGE.start(order_starting("2D 3C 4C 5C 6C 7C 8C 9C TC").cards)
    assert position.goal.code == "9C"
    assert ("9C>8C" in moves_in(position), "TC>9C" in moves_in(position)) == (True, False)
    with pytest.raises(IllegalMoveError, match="goal card"):
        position.after(Move.parse("TC>9C"))


def test_the_cards_within_reach_lie_one_and_three_places_to_the_left():
    row = cards("2C 5D 9H JS KC")
    assert OPEN.start(row).within_reach(row[3]) == {1: row[2], 3: row[0]}
    assert OPEN.start(row).within_reach(row[1]) == {1: row[0]}
