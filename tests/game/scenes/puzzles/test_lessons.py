"""What each lesson says of its cards is true."""

from engine.cards import Card
from engine.skip3.puzzles.advice import advise
from engine.skip3.puzzles.links import matches_of
from engine.skip3.puzzles.proofs import prove_lost
from engine.skip3.rules import OPEN, Move
from game.scenes.puzzles.lessons import LESSONS
from game.scenes.row.reasoning.reasons import hint_steps, why_it_loses
from tests.cards import cards
from tests.reasoning import is_split, losing_moves, winnable_rows, wins

ROWS = {number: OPEN.start(lesson.cards) for number, lesson in enumerate(LESSONS, start=1)}


def moves(text):
    return [Move.parse(each) for each in text.split()]


def test_each_can_be_won_and_lost_and_every_loss_can_be_shown():
    for start in ROWS.values():
        assert wins(start) and losing_moves(start)
        for row in winnable_rows(start):
            assert all(prove_lost(row, move).ways for move in losing_moves(row))


def test_the_moves_that_they_warn_of_lose():
    traps = moves("8H>4H 7H>4H KD>KH 8C>2C JD>8D 3C>3S QH>2H TS>5S 7C>4C 3D>JD AS>KS 3H>TH")
    assert all(trap in losing_moves(row) for trap, row in zip(traps, ROWS.values(), strict=True))


def test_each_moral_is_in_words_that_hints_and_reasons_use():
    terms = ("cover", "in reach", "into reach", "out of reach", "link", "last move")
    used = " ".join(
        " ".join(hint_steps(row, advise(row))) + why_it_loses(row, prove_lost(row, move))
        for row in ROWS.values()
        for move in losing_moves(row)
    )
    assert all(term in used for term in terms)
    assert all(any(term in lesson.moral.one for term in terms) for lesson in LESSONS)


def test_the_moves_that_they_name_are_in_every_win():
    named = {2: "4D>AD", 4: "8C>KC", 7: "2D>2S", 8: "2D>QD", 10: "JH>3H"}
    for number, move in named.items():
        assert all(Move.parse(move) in line for line in wins(ROWS[number]))
    assert any(list(line[:2]) == moves("AH>5H AH>AS") for line in wins(ROWS[9]))
    assert {line[-1] for line in wins(ROWS[5])} == set(moves("JD>8D"))


def test_the_facts_that_they_state():
    assert len(ROWS[1].pile_moves()) == 2
    assert matches_of(Card.parse("QH"), ROWS[3].tops) == tuple(cards("KH"))
    assert matches_of(Card.parse("JD"), ROWS[5].tops) == tuple(cards("8D"))
    assert is_split([card for card in ROWS[6].tops if card != Card.parse("3S")])
    for number, pair, distance in ((7, "2D 2S", 4), (8, "2D QD", 3), (9, "AH AS", 6)):
        right, left = map(ROWS[number].place_of, cards(pair))
        assert right - left == distance
    assert moves("7C>TC") == list({line[0] for line in wins(ROWS[11])})
    assert matches_of(Card.parse("TD"), ROWS[12].tops) == tuple(cards("AD TH"))
    assert not wins(ROWS[12].after(Move.parse("3H>TH")))
