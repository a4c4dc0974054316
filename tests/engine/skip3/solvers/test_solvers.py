import functools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import ALL_CARDS, Card, Rank, Suit
from engine.deck import CardOrder
from engine.errors import UnsupportedRulesError
from engine.skip3.coaching.hints import follow_hints, hint_for
from engine.skip3.coaching.open_review import review_open_game
from engine.skip3.rules import CLASSIC, DEAL, OPEN, RELAXED, REVENGE, SKIDOO, Position, Rules
from engine.skip3.solvers import beam, open_game, packed, par, survey
from engine.skip3.solvers.open_game import solve_open
from engine.skip3.solvers.par import ParSearch, solve_classic
from engine.skip3.solvers.sweepers import GOAL_WEIGHT, lag, suggested_rank
from engine.skip3.solvers.variants import PackedRules
from engine.solving import Verdict, carry_on, first_winnable_order, last_winnable
from tests.cards import cards

# Of deals 1 to 40, by an independent search of every position.
PARS = "3 1 1 3 2 2 3 4 2 4 2 3 3 2 3 2 2 2 4 1 3 4 2 4 1 4 2 6 3 2 2 4 2 4 3 2 1 1 19 6"
FAMILY = {"open": OPEN, "revenge": REVENGE, "relaxed": RELAXED, "skidoo": SKIDOO}
each_rule = pytest.mark.parametrize("rules", FAMILY.values(), ids=FAMILY)


def rows(most, pool=ALL_CARDS):
    return st.lists(st.sampled_from(pool), min_size=1, max_size=most, unique=True)


@functools.cache
def brute_force(position):
    steps = position.legal_moves()
    return min((brute_force(position.after(step)) for step in steps), default=position.score)


def played(position, steps):
    return functools.reduce(Position.after, steps, position)


def thoughtless_game(position):
    steps = []
    while not position.is_over:
        steps.append(position.legal_moves()[0])
        position = position.after(steps[-1])
    return steps


def classic(number):
    return CLASSIC.start(CardOrder.shuffled(number).cards)


@given(st.permutations(ALL_CARDS), st.integers(1, 52))
def test_a_packed_row_moves_as_the_rules_say(deck, length):
    position = OPEN.start(deck[:length])
    row = packed.pack(position.tops)
    expected = [(move, packed.pack(position.after(move).tops)) for move in position.legal_moves()]
    found = [(packed.move_between(row, each), each) for each in packed.next_rows(row)]
    assert (packed.length(row), sorted(found)) == (length, sorted(expected))


@given(rows(16, ALL_CARDS[:28]), st.integers(0, 6))
def test_par_equals_brute_force_from_any_position(deck, dealt):
    position = Position(OPEN.start(deck[:dealt]).row, tuple(deck[dealt:]))
    _, piles, line = solve_classic(position)
    end = played(position, line)
    assert end.is_over
    assert piles == end.score == brute_force(position)


def test_the_par_of_numbered_deals():
    assert " ".join(str(solve_classic(classic(n)).score) for n in range(1, 41)) == PARS


def test_par_stays_exact_when_it_must_forget(monkeypatch):
    monkeypatch.setattr(par, "_MOST_REMEMBERED", 300)
    monkeypatch.setattr(par, "_CHECK_EVERY", 10)
    search = ParSearch(classic(1))
    assert search.fewest(classic(1)) == 3
    assert sum(map(len, search._known)) < 400


@each_rule
@given(deck=st.permutations(ALL_CARDS), length=st.integers(3, 52))
def test_each_variant_is_packed_as_its_rules_say(rules, deck, length):
    position = rules.start(deck[:length])
    moves, row = PackedRules(position), packed.pack(position.tops)
    following = set(moves.next_rows(row))
    assert following == {packed.pack(position.after(m).tops) for m in position.legal_moves()}
    for each in following:
        assert packed.pack(position.after(moves.move_between(row, each)).tops) == each


@each_rule
@pytest.mark.parametrize("tries", [open_game._TRIES, ((1, 1),)], ids=["beams", "survey"])
def test_verdicts_equal_brute_force(rules, tries, monkeypatch):
    monkeypatch.setattr(open_game, "_TRIES", tries)
    verdicts = set()
    for seed in range(60):
        chance = random.Random(seed)
        position = rules.start(
            chance.sample(ALL_CARDS[: chance.choice([12, 28])], chance.randint(3, 9))
        )
        verdict, piles, line = solve_open(position)
        assert piles == played(position, line).score == brute_force(position)
        is_won = piles <= rules.winning_piles
        assert verdict is (Verdict.WINNABLE if is_won else Verdict.NOT_WINNABLE)
        verdicts.add(verdict)
    assert len(verdicts) == 2


@each_rule
def test_whole_deals_are_won(rules):
    for number in range(1, 11):
        position = rules.start(CardOrder.shuffled(number).cards)
        assert played(position, solve_open(position).line).is_won


@each_rule
@pytest.mark.parametrize("seed", range(8))
def test_a_review_marks_every_loss(rules, seed):
    start = rules.start(random.Random(seed).sample(ALL_CARDS[:24], 9))
    steps = thoughtless_game(start)
    for cursor, move, before, after, better, is_exact, _ in review_open_game(start, steps):
        position = played(start, steps[:cursor])
        assert (before, after) == (brute_force(position), brute_force(position.after(move)))
        assert is_exact
        assert (brute_force(position.after(better)) == before) if better else before == after


def test_a_review_says_what_is_not_exact(monkeypatch):
    monkeypatch.setattr(open_game, "_TRIES", ((8, 1),))
    monkeypatch.setattr(survey, "_MOST_ROWS", 100)
    start = OPEN.start(CardOrder.shuffled(1).cards)
    remarks = review_open_game(start, thoughtless_game(start))
    assert remarks[-1].is_exact
    assert not all(each.is_exact for each in remarks)


def test_a_search_that_left_rows_out_proves_nothing(monkeypatch):
    monkeypatch.setattr(open_game, "_TRIES", ((8, 1),))
    monkeypatch.setattr(survey, "_MOST_ROWS", 100)
    starts = [OPEN.start(CardOrder.shuffled(number).cards) for number in range(1, 11)]
    solutions = [solve_open(start) for start in starts]
    assert {each.verdict for each in solutions} == {Verdict.WINNABLE, Verdict.UNKNOWN}
    assert all(played(a, b.line).is_over for a, b in zip(starts, solutions, strict=True))


@pytest.mark.parametrize("number", range(1, 5))
def test_reordering_the_unseen_cards_never_changes_a_hint(number):
    position, chance, choices = classic(number), random.Random(number), 0
    while not position.is_over:
        move = hint_for(position)
        unseen = chance.sample(position.stock, len(position.stock))
        assert hint_for(position._replace(stock=tuple(unseen))) == move
        choices += len(position.legal_moves()) > 1
        position = position.after(move or DEAL)
    assert choices


@given(rows(9, ALL_CARDS[:24]))
def test_with_no_card_unseen_the_hints_play_perfectly(row):
    assert follow_hints(OPEN.start(row)).score == brute_force(OPEN.start(row))


def test_an_open_review_and_the_undo_agree_on_where_the_win_went():
    start = OPEN.start(CardOrder.shuffled(3).cards)
    won = solve_open(start).line
    steps = [*won[:38], *thoughtless_game(played(start, won[:38]))]
    positions = [played(start, steps[:cursor]) for cursor in range(len(steps) + 1)]
    remark = next(each for each in review_open_game(start, steps) if each.better)
    assert brute_force(positions[remark.cursor].after(remark.better)) == remark.before == 1
    assert brute_force(positions[remark.cursor + 1]) == remark.after > 1
    assert last_winnable(solve_open, positions)[0] == remark.cursor
    assert not any(each.better for each in review_open_game(start, won))


def test_a_deal_that_can_reach_one_pile():
    assert first_winnable_order(solve_classic, CLASSIC.start, [1, 4, 3, 2]).number == 3
    assert first_winnable_order(solve_classic, CLASSIC.start, [1, 4]) is None


@pytest.mark.parametrize("solve", [solve_classic, solve_open, hint_for, follow_hints])
@pytest.mark.parametrize("rules", [Rules(reaches=(1, 2, 3)), Rules(winning_piles=2)])
def test_a_solver_refuses_rules_that_it_is_not_packed_for(solve, rules):
    with pytest.raises(UnsupportedRulesError):
        solve(rules.start(CardOrder.shuffled(1).cards))


def test_the_hints_beat_thoughtless_play():
    starts = [classic(number) for number in range(1, 21)]
    hinted = sum(follow_hints(start).score for start in starts)
    thoughtless = sum(played(start, thoughtless_game(start)).score for start in starts)
    assert hinted < 0.85 * thoughtless


@pytest.mark.parametrize("number", range(1, 11))
def test_two_families_prove_a_loss_where_the_search_cannot(number, monkeypatch):
    monkeypatch.setattr(open_game, "_TRIES", ((8, 1),))
    monkeypatch.setattr(survey, "_MOST_ROWS", 100)
    stranger = Card(Rank.KING, Suit.SPADE)
    row = [
        card
        for card in CardOrder.shuffled(number).cards
        if card == stranger or (card.rank != stranger.rank and card.suit != stranger.suit)
    ]
    assert solve_open(OPEN.start(row)).verdict is Verdict.NOT_WINNABLE


@pytest.mark.parametrize("reaches", [(1, 2, 3), (2, -1), (-1, -3), (4,), (3, 1)])
def test_any_face_up_rules_are_solved_exactly(reaches):
    @functools.cache
    def fewest(position):
        return min(
            (fewest(position.after(m)) for m in position.pile_moves()), default=position.score
        )

    for number in range(1, 30):
        start = OPEN._replace(reaches=reaches).start(CardOrder.shuffled(number).cards[:9])
        solution = solve_open(start)
        assert solution.score == played(start, solution.line).score == fewest(start)


def row_of(codes):
    return packed.pack(cards(codes))


@pytest.mark.parametrize(
    ("row", "count"), [("2H 5C 9D", 0), ("2H 5H 9C", 1), ("2H 5C 9D KH", 1), ("2H 5H 5C 2C", 4)]
)
def test_the_guess_at_the_number_of_moves(row, count):
    assert packed.move_count(row_of(row)) == count


def test_sweepers_are_better_nearer_the_right_end_and_worse_for_each_one_covered():
    assert lag([0, 1, 2, 3]) < lag([0, 1, 2, 9]) < lag([0, 1, 2]) < lag([0, 1]) < lag([0])


def test_the_rank_suggested_has_two_cards_on_top():
    assert suggested_rank(OPEN.start(cards("7S 7D 2H 9C 2D KS"))) is Rank.TWO
    assert suggested_rank(OPEN.start(cards("7S 2H 9C KS"))) is None


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("2H 5C 7D", "7D 2H 5C"),
        ("2H 5H 9C 7D", "2H 5S 9C 7D"),
        ("2H 5C 9S KH 7D", "2H 5C 9S KC 7D"),
    ],
    ids=["sweeper", "near match", "far match"],
)
def test_a_beam_prefers_sweepers_on_the_right_and_more_matches(better, worse):
    badness = beam._badness(PackedRules(OPEN.start(cards(better))), Rank.SEVEN)
    ours, theirs = badness([row_of(better), row_of(worse)])
    assert ours < theirs


def test_a_beam_counts_each_place_between_the_goal_card_and_the_right_end():
    position = REVENGE.start(cards("2H 5C 9D"))._replace(goal=Card.parse("9D"))
    badness = beam._badness(PackedRules(position), Rank.SEVEN)
    at_the_end, *others = badness([row_of(row) for row in ("2H 5C 9D", "2H 9D 5C", "9D 2H 5C")])
    assert [each - at_the_end for each in others] == [GOAL_WEIGHT, 2 * GOAL_WEIGHT]


def test_a_beam_that_wins_needs_no_proof(monkeypatch):
    monkeypatch.setattr(open_game, "_TRIES", open_game._TRIES[:3])
    rows, is_exact = open_game.best_by_beams(OPEN.start(CardOrder.shuffled(1).cards), 1, carry_on)
    assert (len(rows), is_exact) == (52, True)


def test_a_long_search_for_par_keeps_offering_to_stop(monkeypatch):
    monkeypatch.setattr(par, "_CHECK_EVERY", 10)
    calls = []
    search = ParSearch(classic(1), lambda: calls.append(None))
    search.fewest(classic(1))
    assert len(calls) == sum(map(len, search._known)) // 10 > 1
