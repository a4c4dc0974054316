import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from engine import CardHand, IllegalMoveError, LinkedPositionalList, Suit
from engine.cards import ALL_CARDS
from engine.deck import CardOrder
from tests.cards import cards


@pytest.mark.parametrize(("order", "expected"), [("value", "8H 3H AS"), ("dealt", "3H 8H AS")])
def test_the_two_orders(order, expected):
    hand = CardHand(order)
    for card in cards("8H AS 3H"):
        hand.add_card(*card)
    assert str(hand) == expected
    assert (hand.high_card_points, hand.shape) == (4, (1, 2, 0, 0))


@pytest.mark.parametrize(
    ("held", "points"), [("KH", 3), ("QD", 2), ("JC", 1), ("10S 2S", 0), ("AS KS QH JD 9C", 10)]
)
def test_high_card_points(held, points):
    hand = CardHand()
    for card in cards(held):
        hand.add_card(*card)
    assert hand.high_card_points == points


@pytest.mark.parametrize("order", ["value", "dealt"])
def test_steps_are_few_and_stay_within_the_suit(order, monkeypatch):
    visited = []

    def counting(step):
        def counted(self, position):
            reached = step(self, position)
            visited.append(reached.element.suit)
            return reached

        return counted

    for name in ("before", "after"):
        monkeypatch.setattr(
            LinkedPositionalList, name, counting(getattr(LinkedPositionalList, name))
        )
    hand, deck = CardHand(order), CardOrder.shuffled(1).cards
    for most, act in (
        (12, lambda card: hand.add_card(*card)),
        (1, lambda card: hand.play(card.suit)),
    ):
        total = 0
        for card in deck:
            visited.clear()
            act(card)
            total += len(visited)
            assert len(visited) <= most
            assert set(visited) <= {card.suit}
        assert total > 0


class HandAgainstAModel(RuleBasedStateMachine):
    @initialize(order=st.sampled_from(["value", "dealt"]))
    def begin(self, order):
        self.order, self.hand, self.model = order, CardHand(order), {}

    @rule(card=st.sampled_from(ALL_CARDS))
    def add(self, card):
        if card in self.model.get(card.suit, []):
            with pytest.raises(IllegalMoveError, match="already holds"):
                self.hand.add_card(*card)
            return
        self.hand.add_card(*card)
        self.model.setdefault(card.suit, []).insert(0, card)
        if self.order == "value":
            self.model[card.suit].sort(reverse=True)

    @rule(suit=st.sampled_from(Suit))
    def play(self, suit):
        if not self.model:
            with pytest.raises(IllegalMoveError, match="empty"):
                self.hand.play(suit)
            return
        played = suit if suit in self.model else next(iter(self.model))
        assert self.hand.play(suit) == self.model[played].pop(0)
        if not self.model[played]:
            del self.model[played]

    @invariant()
    def agrees(self):
        assert list(self.hand) == [card for held in self.model.values() for card in held]
        assert len(self.hand) == sum(map(len, self.model.values()))
        for suit in Suit:
            assert list(self.hand.suit_iterator(suit)) == self.model.get(suit, [])
            assert self.hand.finger(suit) == self.model.get(suit, [None])[0]


TestHandAgainstAModel = HandAgainstAModel.TestCase
