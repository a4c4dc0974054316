"""Puts a puzzle's reasons and hints into sentences. They speak only of cards that are on show."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate

from engine.cards import Card
from engine.skip3.puzzles.advice import Advice
from engine.skip3.puzzles.links import Link, Pair, Split, distance, matches_of, split_of
from engine.skip3.puzzles.proofs import Proof, SpoiledLink, SpoiledMove, Way
from engine.skip3.rules import Move, Position
from game.words import tr, tr_n


def why_it_loses(before: Position, proof: Proof) -> str:
    """Return what is wrong with the move that `proof` is about."""
    move, cause = proof.move, proof.cause
    if isinstance(cause, Split):
        return f"{_cuts(move, cause)} {_is_split(cause)}"
    stuck = tr("After it, no pile can move.") if proof.is_plain else ""
    if spoiled := merely_spoiled(before, proof):
        won = tr("{card.label} onto {onto.label} would have won.", **spoiled._asdict())
        return _joined(
            won, harm_of(before, move, spoiled), stuck or tr("That leaves no good move.")
        )
    if isinstance(cause, SpoiledMove):
        harm = harm_of(before, move, cause.needed)
        return _joined(_is_needed(before, cause), harm, _strands(cause), stuck)
    if isinstance(cause, SpoiledLink):
        return _joined(_could_have(cause), _spoils_the_link(before, move, cause), stuck)
    if not proof.ways:
        return tr("No way on from it wins, but there are too many to show.")
    return stuck or tr("It looks safe, but every way on from it is lost.")


def merely_spoiled(before: Position, proof: Proof) -> Move | None:
    """Return the winning move that was spoiled, if no link shows why the loss follows from that.

    To call such a move needed would be true, but not something that a player can see.
    """
    move, cause, _ = proof
    if isinstance(cause, SpoiledMove):
        return None if cause.link or cause.stranded else cause.needed
    if isinstance(cause, SpoiledLink) and not _is_new(move, cause.link):
        apart = (distance(pair, before.tops) for pair in cause.link.pairs)
        return None if {*apart} & {*before.rules.reaches} else cause.missed
    return None


def _is_new(move: Move, link: Link) -> bool:
    """Return whether `move` made a link what it is, by covering a card that joined its parts."""
    return all(matches_of(move.onto, part) for part in link.parts)


def why_not_go_on(after: Position, proof: Proof) -> str:
    """Return what comes of the first way on, each of whose moves is on show in a row of its own."""
    way = proof.ways[0]
    names = (tr("{card.label} onto {onto.label}", **move._asdict()) for move in way.moves)
    moves = reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), names)
    rows = list(accumulate(way.moves, Position.after, initial=after))
    others = [
        row.after(other)
        for row, move in zip(rows, way.moves, strict=False)
        for other in row.pile_moves()
        if other != move
    ]
    if others:
        start = tr("You could go on {moves}.", moves=moves)
    else:
        start = tr("The only way on is {moves}.", moves=moves)
    if rows[-1].score == 2:
        end = tr("That leaves {cards}, which do not match.", cards=listed(rows[-1].tops))
    elif way.split:
        end = tr(
            "That covers {onto.label}, the last link between {cards} and the rest.",
            onto=way.moves[-1].onto,
            cards=listed(way.split.few),
        )
    else:
        end = tr("After that, no pile can move.")
    if not others:
        return _joined(start, end)
    if all(split_of(other.tops) for other in others):
        return _joined(start, end, tr("Any other move cuts cards off at once."))
    return _joined(start, end, tr("Every other way on is lost too."))


def how_it_ends(way: Way) -> str:
    if way.split:
        return _is_split(way.split)
    return tr("Now no pile has a match 1 or 3 places to its left.")


def hint_steps(position: Position, advice: Advice) -> tuple[str, str, str]:
    """Return a hint's three steps: the link, what it needs or what would spoil it, and the move."""
    onto, card = sorted(advice.pair, key=position.place_of)
    facts = {"card": card, "onto": onto, "apart": distance(advice.pair, position.tops)}
    move, spoiler = advice.move, advice.spoiler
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
        cards=listed(link.parts.few),
    )


def harm_of(before: Position, move: Move, pair: Pair) -> str:
    """Return how `move` takes a pair out of reach: by covering, passing, leaving or closing up."""
    if move.onto in pair:
        return tr("This move covers {card.label}.", card=move.onto)
    after = before.after(move)
    facts = {
        "card": move.card,
        "was": distance(pair, before.tops),
        "now": distance(pair, after.tops),
    }
    if move.card not in pair:
        return tr(
            "They were {was} apart. With {card.label} gone from between them, they are {now}.",
            **facts,
        )
    if sorted(pair, key=before.place_of) != sorted(pair, key=after.place_of):
        [other] = set(pair) - {move.card}
        return tr(
            "This move takes {card.label} past {other.label}, and now they are {now} apart.",
            other=other,
            **facts,
        )
    return tr("They were {was} apart. {card.label} has moved, so now they are {now}.", **facts)


def listed(cards: Sequence[Card]) -> str:
    return in_a_list([card.label for card in cards])


def in_a_list(names: Sequence[str]) -> str:
    *most, last = names
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _cuts(move: Move, split: Split) -> str:
    card = split.few[0]
    if len(split.few) > 1:
        return tr("It covers {onto.label}, the only link between two parts.", onto=move.onto)
    if card == move.card:
        return tr(
            "{card.label} covers its only match, so that could only be the last move.", card=card
        )
    return tr("It covers {onto.label}, the only match of {card.label}.", onto=move.onto, card=card)


def _is_split(split: Split) -> str:
    return tr(
        "Now nothing links {few} with {others}.", few=listed(split.few), others=listed(split.others)
    )


def _is_needed(before: Position, cause: SpoiledMove) -> str:
    needed, link, _ = cause
    if distance(needed, before.tops) > 1:
        need = tr("{card.label} has to jump onto {onto.label}.", **needed._asdict())
    else:
        need = tr("{card.label} has to go onto {onto.label}.", **needed._asdict())
    if link is None:
        return need
    never = [
        tr("{card.label} and {match.label} cannot come into reach.", card=card, match=match)
        for card, match in link.pairs
        if {card, match} != set(needed)
    ]
    return _joined(link_in_words(link), *never, need)


def _strands(cause: SpoiledMove) -> str:
    if (link := cause.stranded) is None:
        return ""
    return tr_n(
        "That strands {card.label}: it cannot meet its only match, {cards}.",
        "That strands {card.label}: it cannot meet any of its matches, {cards}.",
        len(link.pairs),
        card=link.lone_card,
        cards=listed([match for _, match in link.pairs]),
    )


def _could_have(cause: SpoiledLink) -> str:
    if (missed := cause.missed) is None:
        return ""
    return tr("It spoils {card.label} onto {onto.label}, which would have won.", **missed._asdict())


def _spoils_the_link(before: Position, move: Move, cause: SpoiledLink) -> str:
    link, after = cause.link, before.after(move)
    is_new = _is_new(move, link)
    covers = tr("This move covers {card.label}.", card=move.onto) if is_new else ""
    state = _joined(covers, link_in_words(link))
    if is_new and (card := link.lone_card):
        facts = {"onto": move.onto, "card": card, "cards": listed([b for _, b in link.pairs])}
        state = tr("It covers {onto.label}, so {card.label} now matches only {cards}.", **facts)
    if (early := cause.too_early) and early in after.pile_moves():
        needed = tr(
            "But {onto.label} cannot be covered, since it links the others.", onto=early.onto
        )
        return _joined(state, needed)
    apart = [distance(pair, after.tops) for pair in link.pairs]
    if len(apart) > 1:
        neither = tr(
            "The distances are {one} and {other}, and the row is lost before either closes.",
            one=apart[0],
            other=apart[1],
        )
        return _joined(state, neither)
    [pair] = link.pairs
    if distance(pair, before.tops) not in before.rules.reaches:
        far = tr("They are {apart} apart.", apart=apart[0])
    else:
        far = harm_of(before, move, pair)
    return _joined(state, far, tr("The row is lost before they can be joined."))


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
                cards=listed(split.few),
                **move._asdict(),
            )
        return tr("{card.label} onto {onto.label} is in reach, but it loses.", **move._asdict())
    return tr(
        "{card.label} onto {onto.label} would leave them {apart} apart.",
        apart=distance(pair, position.after(move).tops),
        **move._asdict(),
    )
