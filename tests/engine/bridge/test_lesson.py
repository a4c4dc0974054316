from hypothesis import given
from hypothesis import strategies as st

from engine.bridge.hand import ORDERS, CardHand, HandStep
from engine.bridge.lesson import watch
from engine.cards import ALL_CARDS, Card, Suit
from tests.cards import cards


@given(
    st.permutations(ALL_CARDS), st.sampled_from(ORDERS), st.lists(st.sampled_from(Suit), max_size=9)
)
def test_the_moments_are_those_of_a_real_hand_that_walks_one_suit(deck, order, suits):
    tasks, hand = [*deck[:13], *suits], CardHand(order)
    moments = watch(tasks, order)
    for done, task in enumerate(tasks):
        hand.add_card(*task) if isinstance(task, Card) else hand.play(task)
        own = [moment for moment in moments if moment.done == done]
        assert own[-1].row == tuple(hand)
        walked = {
            each.card.suit for each in own if each.step in (HandStep.PASSED, HandStep.STOPPED)
        }
        assert walked <= {getattr(task, "suit", None)}


def test_the_counter_sets_the_walk_beside_one_from_the_front():
    last = watch(cards("AS KS 2S QH 9H 3H 5H"), "value")[-1]
    assert last.cost == (3, 6)


def test_the_total_is_the_sum_of_the_tasks_so_far():
    moments = watch([*cards("AS KS 2S QH 9H 3H 5H"), Suit.HEART, Suit.CLUB, Suit.SPADE], "value")
    costs = {}
    for moment in moments:
        costs[moment.done] = moment.cost
        assert moment.total == tuple(map(sum, zip(*costs.values(), strict=True)))
