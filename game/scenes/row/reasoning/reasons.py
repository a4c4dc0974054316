"""Puts a puzzle's reasons and hints into sentences. They speak only of cards that are on show."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate

from engine.cards import Card
from engine.skip3.puzzles.advice import Advice
from engine.skip3.puzzles.links import Link, Pair, Split, distance, links_in, split_of
from engine.skip3.puzzles.proofs import Cause, Proof, Way, cards_at_stake
from engine.skip3.rules import Move, Position
from game.words import tr, tr_n


def why_it_loses(before: Position, proof: Proof) -> str:
    """Return what the move that `proof` is about made worse, or else only that it loses."""
    move = proof.move
    cause = proof.cause
    if isinstance(cause, Split):
        return _cuts(move, cause)
    if isinstance(cause, Move):
        return _joined(_need_for(before, cause), harm_of(before, move, cause))
    if isinstance(cause, Link):
        covers = tr("This move covers {card.label}.", card=move.onto)
        if card := cause.lone_card:
            facts = {"card": card, "cards": listed([match for _, match in cause.pairs])}
            apart = distance(cause.pairs[0], before.after(move).tops)
            is_played = any(
                {*each} == {*cause.pairs[0]} for way in proof.ways for each in way.moves
            )
            if len(cause.pairs) == 1 and not is_played:
                only = tr(
                    "Now {card.label} matches only {cards}, {apart} places away.",
                    apart=apart,
                    **facts,
                )
            else:
                only = tr("Now {card.label} matches only {cards}.", **facts)
            return _joined(covers, only)
        return _joined(covers, link_in_words(cause))
    if not proof.ways:
        return tr("No way on from it wins, but there are too many to show.")
    if proof.is_plain:
        return tr("After it, no pile can move.")
    return tr("It looks safe, but every way on from it is lost.")


def why_not_go_on(after: Position, proof: Proof) -> str:
    """Return how the first way on ends. Its moves are on show, so they are not named."""
    way = proof.ways[0]
    if not way.moves:
        return tr("After it, no pile can move.") if isinstance(proof.cause, Move | Link) else ""
    end = reduce(Position.after, way.moves, after)
    if end.score == 2:
        ending = tr("it ends with {cards}, which do not match", cards=listed(end.tops))
    elif way.split:
        ending = tr(
            "its last move covers {onto.label}, and then nothing joins {cards} to the rest",
            onto=way.moves[-1].onto,
            cards=_listed_briefly(way.split.few, proof.cause),
        )
    elif stuck := [card for card in _at_stake(proof.cause) if card in end.tops]:
        ending = tr("it leaves {cards} stuck, and no pile can move", cards=_listed_briefly(stuck))
    else:
        ending = tr("it ends with no move left")
    if isinstance(proof.cause, Move) and proof.move.onto not in proof.cause:
        ending = tr("those two never meet, and {ending}", ending=ending)
    rows = zip(accumulate(way.moves, Position.after, initial=after), way.moves, strict=False)
    others = [row.after(other) for row, move in rows for other in row.pile_moves() if other != move]
    if not others:
        return tr("Follow the only way on, below: {ending}.", ending=ending)
    if len(proof.ways) == 1:
        rest = tr("Any other order ends the same way.")
    elif all(split_of(other.tops) for other in others):
        rest = tr("Any other move cuts cards off at once.")
    else:
        rest = tr("Play it out to see the other ways lose.")
    return _joined(tr("Follow the most careful way on, below: {ending}.", ending=ending), rest)


def how_it_ends(way: Way) -> str:
    if way.split:
        return tr("Now nothing links {cards} with the rest.", cards=_listed_briefly(way.split.few))
    return tr("Now no pile has a match 1 or 3 places to its left.")


def hint_steps(position: Position, advice: Advice) -> tuple[str, str, str]:
    """Return a hint's three steps: the link, what it needs or what would spoil it, and the move."""
    onto, card = sorted(advice.pair, key=position.place_of)
    facts = {"card": card, "onto": onto, "apart": distance(advice.pair, position.tops)}
    move = advice.move
    spoiler = advice.spoiler
    if advice.plays_the_pair:
        needs = tr(
            "{card.label} and {onto.label} are {apart} apart, so they are in reach now.", **facts
        )
        why = tr("Join them while they are in reach.")
        why = tr("Play the link while it is in reach.") if len(advice.link.pairs) < 3 else why
    else:
        needs = tr(
            "{card.label} and {onto.label} are {apart} apart, which is out of reach.", **facts
        )
        needs += " " + _has_to_change(move, advice.pair)
        facts["apart"] = distance(advice.pair, position.after(move).tops)
        why = tr(
            "This move brings {card.label} into reach of {onto.label}, at a distance of {apart}.",
            **facts,
        )
    if spoiler:
        needs += " " + _would_spoil(position, spoiler, advice)
    return link_in_words(advice.link), needs, why


def link_in_words(link: Link) -> str:
    if card := link.lone_card:
        others = listed([match for _, match in link.pairs])
        if len(link.pairs) > 2:
            return tr("{card.label} has to meet one of {cards}.", card=card, cards=others)
        return tr("{card.label} matches only {cards}.", card=card, cards=others)
    return tr_n(
        "Only the link {pairs} joins {cards} to the rest.",
        "Only the links {pairs} join {cards} to the rest.",
        len(link.pairs),
        pairs=in_a_list([f"{card.label}–{match.label}" for card, match in link.pairs]),
        cards=_listed_briefly(link.parts.few),
    )


def harm_of(before: Position, move: Move, needed: Move) -> str:
    """Return how `move` spoils a needed move: by covering, passing, leaving or closing up."""
    if move.onto == needed.onto:
        return tr(
            "This move puts {card.label} on that card instead of {other.label}.",
            card=move.card,
            other=needed.card,
        )
    if move.onto == needed.card:
        return tr("This move covers {card.label} before it can go.", card=move.onto)
    after = before.after(move)
    if after.place_of(needed.card) < after.place_of(needed.onto):
        return tr("This move takes {card.label} past {onto.label}.", **needed._asdict())
    return tr(
        "They were {before} apart. This move leaves them {apart} apart, which is out of reach.",
        before=distance(needed, before.tops),
        apart=distance(needed, after.tops),
    )


def listed(cards: Sequence[Card]) -> str:
    return in_a_list([card.label for card in cards])


def in_a_list(names: Sequence[str]) -> str:
    *most, last = names
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _at_stake(cause: Cause | None) -> tuple[Card, ...]:
    return cards_at_stake(cause) if isinstance(cause, Move | Link) else ()


def _listed_briefly(cards: Sequence[Card], cause: Cause | None = None) -> str:
    """Name up to three cards. The picture shows any more, so name only one that is at stake."""
    card = next((card for card in cards if card in _at_stake(cause)), cards[0])
    return listed(cards) if len(cards) <= 3 else tr("the group with {card.label}", card=card)


def _need_for(before: Position, needed: Move) -> str:
    """Return that a move is needed, and why if the row shows it: nothing else joins its cards."""
    need = tr("{card.label} has to land on {onto.label}.", **needed._asdict())
    for link in links_in(before.tops):
        if [set(pair) for pair in link.pairs] == [set(needed)]:
            return _joined(link_in_words(link), need)
    return need


def _cuts(move: Move, split: Split) -> str:
    card = split.few[0]
    if len(split.few) > 1:
        return tr(
            "It covers {onto.label}, the only link between two parts. That cuts off {cards}.",
            onto=move.onto,
            cards=_listed_briefly(split.few),
        )
    if card == move.card:
        return tr(
            "{card.label} covers its only match, so that could only be the last move.", card=card
        )
    return tr("It covers {onto.label}, the only match of {card.label}.", onto=move.onto, card=card)


def _has_to_change(move: Move, pair: Pair) -> str:
    if move.card in pair:
        return tr("{card.label} can change that by moving.", card=move.card)
    return tr("They come into reach if a pile between them goes.")


def _would_spoil(position: Position, move: Move, advice: Advice) -> str:
    if move.onto in (pair := advice.pair):
        return tr("Do not cover {onto.label} with {card.label}.", **move._asdict())
    if any({*move} == {*other} for other in advice.link.pairs):
        if split := split_of(position.after(move).tops):
            return tr(
                "{card.label} onto {onto.label} is in reach, but it would cut off {cards}.",
                cards=_listed_briefly(split.few),
                **move._asdict(),
            )
        return tr("{card.label} onto {onto.label} is in reach, but it loses.", **move._asdict())
    return tr(
        "{card.label} onto {onto.label} would leave them {apart} apart.",
        apart=distance(pair, position.after(move).tops),
        **move._asdict(),
    )
