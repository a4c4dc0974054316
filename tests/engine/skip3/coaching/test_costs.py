import random
from functools import cache
from itertools import accumulate, islice

import pytest

from engine.deck import CardOrder
from engine.errors import IllegalMoveError
from engine.skip3.coaching.costs import _cost, judge_game
from engine.skip3.coaching.explanations import Fault, Merit, explained_hint, openers
from engine.skip3.coaching.hints import MoveOptions, hint_for
from engine.skip3.coaching.imagination import HORIZON, Imagination
from engine.skip3.coaching.last_cards import LastCards
from engine.skip3.rules import CLASSIC, DEAL, Move, Pile, Position
from engine.skip3.solvers.packed import pack
from tests.benchmarks.costs import random_steps
from tests.cards import cards


def position_of(row, stock=""):
    return Position(tuple(map(Pile, cards(row))), tuple(cards(stock)))


@cache
def random_game(number):
    """The position before each step, the steps, and the judgement."""
    start = CLASSIC.start(CardOrder.shuffled(number).cards)
    steps = random_steps(start, number)
    return list(accumulate(steps, Position.after, initial=start)), steps, judge_game(start, steps)


def real_choices(numbers):
    for positions, _, choices in map(random_game, numbers):
        yield from ((positions[each.cursor], each) for each in choices if each.options > 1)


def endings(position):
    """By the rules alone: each position that the moves can end in before the next card."""
    moves = position.pile_moves()
    return {end for move in moves for end in endings(position.after(move))} or {position}


def test_the_order_of_the_stock_changes_nothing():
    for position, _ in real_choices([2001]):
        stock = random.Random(0).sample(position.stock, len(position.stock))
        reordered = position._replace(stock=tuple(stock))
        assert judged_costs(reordered) == judged_costs(position)
        assert explained_hint(reordered) == explained_hint(position)


def test_the_hint_is_free_and_the_review_agrees_with_the_costs():
    for position, choice in real_choices([2002, 2003]):
        costs, hint = judged_costs(position), hint_for(position)
        assert list(costs) == position.pile_moves()
        assert (costs[hint], costs[choice.move]) == (0, choice.cost)
        assert choice.better == (hint if choice.cost else None)
        assert explained_hint(position).move == hint


def test_every_pile_move_is_judged_and_only_a_forced_one_has_no_why():
    positions, steps, choices = random_game(2001)
    assert [each[:2] for each in choices] == [at for at in enumerate(steps) if at[1] is not DEAL]
    for choice in choices:
        assert choice.options == len(positions[choice.cursor].pile_moves())
        assert (choice.why is None) == (choice.options == 1)


def test_with_nothing_left_to_deal_a_cost_is_exact():
    position = position_of("9H QD 9S KD QC 6C")
    assert judged_costs(position) == {Move.parse("QC>QD"): 0, Move.parse("6C>QC"): 1}
    [choice] = judge_game(position, [Move.parse("6C>QC")])
    assert (
        choice.why.as_text()
        == "Q♣ onto Q♦ can end the game on 4 piles; your move ends on 5 at best."
    )


def test_with_two_cards_unseen_a_cost_is_the_mean_over_both_orders():
    def fewest(position):
        return min(fewest(end.after(DEAL)) if end.stock else end.score for end in endings(position))

    position = position_of("2H 5C 9H KH", "9S 4D")
    orders = [position, position._replace(stock=position.stock[::-1])]
    piles = {m: sum(fewest(at.after(m)) for at in orders) / 2 for m in position.pile_moves()}
    assert len(set(piles.values())) > 1
    assert judged_costs(position) == {move: piles[move] - min(piles.values()) for move in piles}


def test_a_difference_within_the_noise_is_no_mistake(monkeypatch):
    close = [at for at, each in real_choices(range(2001, 2007)) if each.why.reason is Merit.AS_GOOD]

    def mistakes():
        return sum(cost > 0 for position in close for cost in judged_costs(position).values())

    allowing_for_noise = mistakes()
    monkeypatch.setattr("engine.skip3.coaching.costs._STANDARD_ERRORS", 0)
    monkeypatch.setattr("engine.skip3.coaching.costs._LEAST_COST", 0)
    assert mistakes() > allowing_for_noise


def chain_starters(position):
    dealt = (position._replace(stock=(card,)).after(DEAL) for card in position.stock)
    return sum(min(end.score for end in endings(each)) < position.score for each in dealt)


def test_the_figures_in_a_sentence_hold_by_the_rules_and_favour_the_better_move():
    seen = set()
    for position, (_, move, _, cost, _, why) in real_choices(range(2001, 2013)):
        reason, facts = why
        if isinstance(reason, LastCards):
            assert len(position.stock) <= 3
            continue
        seen.add(reason)
        assert isinstance(reason, Fault if cost else Merit)
        assert why.as_text().endswith(".")
        assert len(why.as_text()) <= 130
        if reason.name not in ("FOLDS", "OPENERS", "CHAINS"):
            continue
        named = Move(facts["card"], facts["onto"])
        better, worse = (named, move) if cost else (move, named)
        count = {
            "FOLDS": lambda end, start=position: start.score - end.score,
            "OPENERS": lambda end: len(openers(end)),
            "CHAINS": chain_starters,
        }[reason.name]
        ours, theirs = (set(map(count, endings(position.after(m)))) for m in (better, worse))
        assert facts["other"] < facts.get("good", facts["count"]) in ours
        assert facts["other"] in ({max(theirs)} if reason.name == "FOLDS" else theirs)
    assert {Fault.FOLDS, Fault.OPENERS, Merit.FOLDS, Merit.OPENERS, Merit.CHAINS} <= seen


def test_a_hint_fits_the_status_line():
    assert max(len(explained_hint(at).why.as_text()) for at, _ in real_choices([2004])) <= 80


def test_a_forced_hint_has_no_why_and_no_move_has_no_hint():
    assert explained_hint(position_of("2H 5H", "9C")) == (Move.parse("5H>2H"), None)
    assert explained_hint(position_of("2H 5C", "9C")) is None
    assert judged_costs(position_of("2H 5C", "9C")) == {}


def test_moves_that_come_to_one_row_are_said_to():
    assert explained_hint(position_of("2H 5H 9C KC", "3D")).why.reason is Merit.SAME_ROW


def test_openers_match_the_last_pile_or_the_third_from_last():
    stock = "2S 3H 5S 4C 9S 4D KS"
    assert openers(position_of("KD 2H 5C 9D", stock)) == set(cards("2S 3H 9S 4D"))
    assert openers(position_of("2H 5C", stock)) == set(cards("5S 4C"))
    assert openers(position_of("", stock)) == set()


def test_judging_refuses_an_illegal_step_and_can_be_stopped():
    with pytest.raises(IllegalMoveError):
        judge_game(position_of("2H 5H 9C"), [Move.parse("9C>5H")])

    def stop():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        judge_game(position_of("2H 5H"), [Move.parse("5H>2H")], stop)


def cost_of_gaps(monkeypatch, gaps):
    """The cost of a move that ends this many piles behind the hint, in each imagined deal."""
    monkeypatch.setattr("engine.skip3.coaching.costs._DEALS", len(gaps))
    options = MoveOptions(position_of("2H 5C 9H KH", "9S 4D 3C 7D 8S JC"))
    hinted, behind = options.hinted, iter(gaps)
    [other] = (options.plan_for(move) for move in options.endings if move != hinted.move)
    options.imagination.outlook = lambda row, _: 0 if row == hinted.ending else next(behind)
    return _cost(options, other)


@pytest.mark.parametrize(("mean", "cost"), [(1.05, 1.05), (0.95, 0), (-1.05, 0)])
def test_a_difference_counts_from_two_standard_errors(monkeypatch, mean, cost):
    # The deviation is 2 (the root of 60 / 15), so the standard error of the 16 is 0.5.
    gaps = [mean + off for off in [5, -5, 2, -2, 1, -1] + [0] * 10]
    assert cost_of_gaps(monkeypatch, gaps) == cost


@pytest.mark.parametrize(("gap", "cost"), [(0.06, 0.06), (0.04, 0)])
def test_a_sure_difference_counts_only_if_it_would_show_as_a_tenth(monkeypatch, gap, cost):
    assert cost_of_gaps(monkeypatch, [gap] * 16) == cost


def test_with_many_cards_unseen_the_noise_is_scaled_with_the_difference(monkeypatch):
    monkeypatch.setattr("engine.skip3.coaching.costs.HORIZON", 5)
    monkeypatch.setattr("engine.skip3.coaching.costs.SCALE", 1.2)
    offs = [5, -5, 2, -2, 1, -1] + [0] * 10
    assert cost_of_gaps(monkeypatch, [1.05 + off for off in offs]) == 0.21
    assert cost_of_gaps(monkeypatch, [0.95 + off for off in offs]) == 0


def glance(row, unseen):
    return Imagination(frozenset(cards(unseen))).at_a_glance(pack(cards(row)))


def test_at_a_glance_a_row_is_its_piles_less_its_openings_plus_its_wasted_matches():
    assert glance("2H 5C 9D", "KS QS") == 3
    half, whole = (3 - glance("2H 5C 9D", unseen) for unseen in ("KS QD", "KH QD"))
    assert whole == 2 * half > 0
    assert glance("2H 5C 9H", "KS QS") > 3


def test_an_imagined_deal_makes_near_and_far_moves():
    for row, card, piles in [("2H 5C 9D", "KS", 4), ("2H 5C 9D", "KD", 3), ("2H 5C 9D", "KH", 3)]:
        imagination = Imagination(frozenset(cards(card)))
        assert imagination.outlook(pack(cards(row)), imagination.unseen) == piles


@pytest.mark.parametrize("count", [3, 20])
def test_each_unseen_card_comes_first_once_in_a_round_of_imagined_deals(count):
    imagination = Imagination(frozenset(CardOrder.shuffled(1).cards[:count]))
    deals = list(islice(imagination.deals(0), count))
    assert sorted(deal[0] for deal in deals) == imagination.unseen
    assert {len(set(deal)) for deal in deals} == {min(count, HORIZON)}


def test_a_move_keeps_to_the_hint_only_if_it_can_come_to_the_same_row():
    for position, _ in real_choices([2001, 2002]):
        options = MoveOptions(position)
        for move in position.pile_moves():
            rows = {pack(end.tops) for end in endings(position.after(move))}
            assert options.keeps_to_the_hint(move) == (options.hinted.ending in rows)


def judged_costs(position):
    """What the review says that each legal move would cost."""
    return {move: judge_game(position, [move])[0].cost for move in position.pile_moves()}
