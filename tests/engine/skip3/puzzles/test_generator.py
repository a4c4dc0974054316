from hashlib import sha256

import pytest

from engine.skip3.puzzles.generator import fair_puzzle
from engine.skip3.rules import OPEN, matches
from tests.cards import cards
from tests.reasoning import chance, is_split, losing_moves, ways_to_a_plain_loss, winnable_rows

# The grade, its last puzzle, and a digest of its first twenty.
PINNED = [
    (1, "7D 5H 3H 5D 3C", "1b4a2f6b6b053d5d"),
    (2, "3D 4C 5S 8D 5H 5D 9S 4S AS", "193b60efcfbef336"),
    (3, "6C 2S KS 4C 3H 4H 7H KD JS 9H 2H", "ea9cbfd6fe87b1d7"),
    (4, "AH TH 9H 5C 9C 7S 7D QS 4S 3S 2S 9S 8S", "ea514ad22e083369"),
    (5, "2C KS 3C 7D KD 8H JD 2H 7H 5S KC 2S", "37e2391a81189da2"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("grade", "last", "digest"), PINNED)
def test_a_number_gives_the_same_puzzle_for_good(grade, last, digest):
    text = " ".join(card.letters for number in range(1, 21) for card in fair_puzzle(grade, number))
    assert sha256(text.encode()).hexdigest()[:16] == digest
    assert fair_puzzle(grade, 2**33 - 1) == tuple(cards(last))


@pytest.mark.parametrize(
    ("grade", "piles", "most_lines", "most_chance", "count"),
    [
        (1, (5, 6, 7), 1, 0.15, 40),
        (2, (7, 8, 9), 3, 0.03, 30),
        (3, (9, 10, 11), 6, 0.005, 10),
        (4, (11, 12, 13), 12, 0.001, 3),
        (5, (11, 12, 13), 12, 0.001, 3),
    ],
)
def test_a_puzzle_is_of_its_grade_by_the_rules(grade, piles, most_lines, most_chance, count):
    for number in range(1, count + 1):
        start = OPEN.start(fair_puzzle(grade, number))
        proofs = [
            ways_to_a_plain_loss(row.after(move))
            for row in winnable_rows(start)
            for move in losing_moves(row)
        ]
        assert len(set(start.tops)) == start.score in piles
        assert 0 < chance(start) <= most_chance
        assert max(len(moves) for ways in proofs for moves, _ in ways) == min(grade, 4) - 1
        assert max(map(len, proofs)) <= most_lines
        for end in (0, -1):
            position = start
            while moves := position.pile_moves():
                position = position.after(moves[end])
            assert not position.is_won


@pytest.mark.slow
@pytest.mark.parametrize(("grade", "least"), [(2, 170), (3, 190)])
def test_two_hundred_in_a_row_differ_in_their_matches(grade, least):
    rows = (fair_puzzle(grade, number) for number in range(1, 201))
    assert len({tuple(matches(a, b) for a in row for b in row) for row in rows}) >= least


@pytest.mark.parametrize("number", range(1, 6))
def test_avoiding_the_moves_that_lose_at_sight_seldom_wins_master(number):
    def careful(row):
        rows = map(row.after, row.pile_moves())
        sound = [each for each in rows if each.is_won or not (each.is_over or is_split(each.tops))]
        return sum(map(careful, sound)) / len(sound) if sound else row.is_won

    assert 0 < careful(OPEN.start(fair_puzzle(5, number))) <= 0.02
