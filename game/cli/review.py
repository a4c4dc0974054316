"""The `skip3 review` command: reads Classic games from stdin and prints what each move cost."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import count

from engine.deck import CardOrder, parse_deal_number
from engine.errors import IllegalMoveError, NotationError
from engine.skip3.coaching.costs import judge_game
from engine.skip3.rules import CLASSIC, DEAL, Move, Position, Step
from game.cli.text import emit, note, read_deck_file
from game.desktop.errors import RefusalError
from game.desktop.files.text import reason

# The limit is generous: the line for a whole game takes about 320 bytes.
_LONGEST_LINE = 4096
_LONGEST_WORD = 20
_FORM = "a line is a deal number, the piles left and the moves, as `skip3 solve hints 1` prints it"


def run(arguments: Namespace) -> None:
    deck = CardOrder(read_deck_file(arguments.deck).cards) if arguments.deck else None
    for line_number, line in _lines():
        try:
            order, steps = _read_game(line, deck)
        except NotationError as error:
            raise RefusalError(f"Line {line_number}: {error}.") from error
        costs = [choice.cost for choice in judge_game(CLASSIC.start(order.cards), steps)]
        each = " ".join(f"{cost:.2f}" for cost in costs)
        emit(f"{order.number or '-'}\t{sum(costs):.2f}\t{each}\n")


def _lines() -> Iterator[tuple[int, str]]:
    """Yield each non-blank line of standard input with its line number, as soon as it arrives."""
    if sys.stdin is None:
        raise RefusalError("There is nothing to read: the standard input is closed.")
    if sys.stdin.isatty():
        note(f"Reading games from the keyboard: {_FORM}.")
    for number in count(1):
        try:
            data = sys.stdin.buffer.readline(_LONGEST_LINE + 1)
        except OSError as error:
            raise RefusalError(f"Cannot read line {number}: {reason(error)}.") from error
        if not data:
            return
        if len(data) > _LONGEST_LINE:
            raise RefusalError(f"Line {number}: this is too long to be a game; {_FORM}.")
        try:
            line = data.decode("utf-8-sig").strip()
        except UnicodeDecodeError as error:
            raise RefusalError(f"Line {number}: this is not UTF-8 text.") from error
        if line:
            yield number, line


def _read_game(line: str, deck: CardOrder | None) -> tuple[CardOrder, list[Step]]:
    words = line.split()
    if len(words) < 2 or not words[1].isdecimal() or max(map(len, words)) > _LONGEST_WORD:
        raise NotationError(_FORM)
    number, result, *moves = words
    order = deck if number == "-" else CardOrder.shuffled(parse_deal_number(number))
    if order is None:
        raise NotationError("a game numbered '-' needs its deck; give it with --deck FILE")
    steps, end = _replay(CLASSIC.start(order.cards), moves)
    if not end.is_over:
        raise NotationError(f"the game is not over: {end.pile_moves()[0]} can still be played")
    if end.score != int(result):
        raise NotationError(f"the result is given as {result}, but the moves leave {end.score}")
    return order, steps


def _replay(position: Position, moves: Sequence[str]) -> tuple[list[Step], Position]:
    """Play the written moves, and return every step taken and the final position.

    The written moves leave out the dealing, so cards are dealt whenever the rules allow.
    """
    steps: list[Step] = []

    def take(step: Step) -> None:
        nonlocal position
        position = position.after(step)
        steps.append(step)

    def deal_until_a_move() -> None:
        while position.can_deal:
            take(DEAL)

    deal_until_a_move()
    for number, word in enumerate(moves, 1):
        try:
            take(Move.parse(word))
        except NotationError as error:
            raise NotationError(f"move {number}: {error}") from error
        except IllegalMoveError as error:
            why = "the game is already over" if position.is_over else error
            raise NotationError(f"move {number}, {word}, is illegal: {why}") from error
        deal_until_a_move()
    return steps, position
