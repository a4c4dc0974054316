"""What a game counts as, derived from the facts of its cards by one rule.

A game is clean if it is the first try at those cards, with no hint and no undo.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.deals import PuzzleSet
from engine.history import Playable
from game.storage.facts import Fact, Kind

# No line of play has this checksum.
_LINE_TO_COME = -1


def score_at_the_end(position: Playable[Any]) -> int | None:
    return position.score if position.is_over else None


class Counting(NamedTuple):
    """The few ways in which one solitaire's records differ from another's."""

    win: int = 1
    """The score of a won game."""
    result_of: Callable[[Any], int | None] = score_at_the_end
    """Returns a position's final score once only automatic steps are left, and None until then."""
    moves_to_come: Callable[[Any], int] = lambda position: 0
    """Returns how many automatic moves are left in a position that has its result."""
    only_a_win_counts: bool = False
    """Whether a game that is not won is simply lost, however near it came."""
    every_end_stands: bool = False
    """Whether a loss is final, as a win is. If not, going back from it goes on with the game."""
    going_back_is_free: bool = False
    """Whether an undo or a restart is ordinary play, and not another try."""
    is_timed_from_first_sight: bool = False
    """Whether the clock starts before the first move, and runs on through every try."""

    def stands(self, result: int | None) -> bool:
        """Return whether a game with this result is over for good."""
        return result is not None and (self.every_end_stands or result == self.win)


def is_tried_afresh(grade: int | None) -> bool:
    """Return whether each game of a puzzle of this set is judged alone, as a lesson's is."""
    return grade == PuzzleSet.LESSONS


class Standing(NamedTuple):
    """What one game counts as: at its end, or as it is now if `result` is None."""

    uid: str
    result: int | None
    tries: int
    """Which try at the cards it is, or 0 if it has not begun one."""
    helped: bool
    has_chosen: bool
    seconds: float | None
    """The time on its clock, or None for a game begun in a release that had no clock."""
    began_at: int
    """When its try began, or 0 if none has."""
    played_at: int
    """When it ended, or else when its last move was made. It is 0 before the first move."""
    moves: int | None = None
    line: int | None = None

    @property
    def is_clean(self) -> bool:
        return self.tries == 1 and not self.helped


class Judgement(NamedTuple):
    standings: list[Standing]
    seconds: float
    """All the time that was spent on the cards."""


def judge(facts: Iterable[Fact], counting: Counting) -> Judgement:
    """Return what each game counts as, given all the facts of one deal of one solitaire.

    A game has one standing, unless it was played to two different ends in two places.
    """
    referee = _Referee(counting)
    for fact in sorted(facts, key=lambda fact: (fact.at, fact.uid, fact.kind)):
        referee.hear(fact)
    return referee.judgement()


def prospect(facts: Sequence[Fact], counting: Counting, uid: str, left: int | None) -> Standing:
    """Return what a game would count as if it ended next.

    `left` is the line of play that the player has gone back along, or None if they have not.
    """
    later = max((fact.at for fact in facts), default=0) + 1
    branch = [] if left is None else [Fact(uid, later, Kind.BRANCHED, later, line=left)]
    end = Fact(uid, later + 1, Kind.ENDED, later + 1, line=_LINE_TO_COME)
    standings = judge([*facts, *branch, end], counting).standings
    return next(each for each in standings if each.line == _LINE_TO_COME)


@dataclass
class _Game:
    """What the facts so far say of one game."""

    uid: str
    helped: bool
    tries: int = 0
    has_chosen: bool = False
    has_undone: bool = False
    """Whether an undo began the present try, so that the branch which follows begins no other."""
    began_at: int = 0
    moved_at: int = 0
    inherited_seconds: float | None = 0
    carried_seconds: float = 0
    """The part of `inherited_seconds` that was copied from an earlier try's clock."""
    sittings: dict[int, float] = field(default_factory=dict)
    ends: list[Standing] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return (self.inherited_seconds or 0) + sum(self.sittings.values())


class _Referee:
    """Follows the facts of one deal in the order in which they happened."""

    def __init__(self, counting: Counting) -> None:
        self._counting = counting
        self._games: dict[str, _Game] = {}
        self._tries = 0
        self._helped = False
        self._inherited_seconds = 0.0
        """The clock of the last inherited game, which had its earlier tries' time in it."""

    def hear(self, fact: Fact) -> None:
        if fact.uid not in self._games:
            # An inherited game keeps its verdict, whatever help came before it.
            helped = self._helped and fact.kind != Kind.INHERITED
            self._games[fact.uid] = _Game(fact.uid, helped)
        game = self._games[fact.uid]
        match fact.kind:
            case Kind.MOVED:
                game.moved_at = fact.at
            case Kind.SPENT:
                game.sittings[fact.since] = fact.seconds or 0
            case Kind.CHOSE:
                game.has_chosen = True
                self._begin(game, fact.at)
            case Kind.ENDED:
                self._end(game, fact)
            case Kind.HELPED:
                self._help()
                self._begin(game, fact.at)
            case Kind.UNDID | Kind.BRANCHED:
                self._go_back(game, fact)
            case Kind.INHERITED:
                self._inherit(game, fact)

    def judgement(self) -> Judgement:
        games = self._games.values()
        standings = [each for game in games for each in game.ends or [self._standing(game)]]
        return Judgement(standings, sum(game.seconds - game.carried_seconds for game in games))

    def _begin(self, game: _Game, at: int) -> None:
        if not game.tries:
            game.began_at = at
            self._try_again(game)

    def _try_again(self, game: _Game) -> None:
        self._tries += 1
        game.tries = self._tries

    def _help(self) -> None:
        self._helped = True
        for game in self._games.values():
            game.helped = True

    def _go_back(self, game: _Game, fact: Fact) -> None:
        if any(self._counting.stands(end.result) for end in game.ends):
            return
        has_something_to_redo = game.has_chosen or bool(game.ends)
        is_a_try = has_something_to_redo and not self._counting.going_back_is_free
        # An end on another line was reached in another window, or on another computer.
        game.ends = [end for end in game.ends if end.line != fact.line]
        is_an_undo = fact.kind == Kind.UNDID
        if is_a_try and (is_an_undo or not game.has_undone):
            self._try_again(game)
        game.has_undone = is_a_try and is_an_undo

    def _end(self, game: _Game, fact: Fact) -> None:
        if any(end.line == fact.line for end in game.ends):
            return
        self._begin(game, fact.at)
        if game.ends:
            # The game had ended already, in another window or on another computer.
            self._try_again(game)
        game.has_undone = False
        game.ends.append(self._ended(self._standing(game), fact))

    def _inherit(self, game: _Game, fact: Fact) -> None:
        tries = fact.tries or 1
        helped = bool(fact.was_helped)
        has_chosen = bool(fact.had_chosen)
        follows_a_try = 0 < self._tries < tries and not game.tries
        if follows_a_try and (fact.seconds or 0) >= self._inherited_seconds:
            game.carried_seconds = self._inherited_seconds
        if has_chosen or helped or tries > 1 or fact.result is not None:
            game.tries = max(game.tries, tries)
            game.began_at = game.began_at or fact.since
            self._tries = max(self._tries, tries)
        self._helped |= helped
        game.helped |= helped
        game.has_chosen |= has_chosen
        game.moved_at = fact.at if fact.moves else game.moved_at
        game.inherited_seconds = fact.seconds
        self._inherited_seconds = fact.seconds or 0
        if fact.result is not None:
            kept = Standing(fact.uid, None, tries, helped, has_chosen, fact.seconds, fact.since, 0)
            # Two computers may each hold this end, and only one of them with its star.
            copies = [end for end in game.ends if end.line == fact.line]
            best = max([*copies, self._ended(kept, fact)], key=lambda end: end.is_clean)
            game.ends = [*(end for end in game.ends if end not in copies), best]

    def _standing(self, game: _Game) -> Standing:
        is_summed = self._counting.is_timed_from_first_sight
        seconds = self._seconds_of_every_try() if is_summed else game.seconds
        return Standing(
            game.uid,
            None,
            game.tries,
            game.helped,
            game.has_chosen,
            None if game.inherited_seconds is None else seconds,
            game.began_at,
            game.moved_at,
        )

    def _seconds_of_every_try(self) -> float:
        sittings = (sum(game.sittings.values()) for game in self._games.values())
        return self._inherited_seconds + sum(sittings)

    @staticmethod
    def _ended(standing: Standing, end: Fact) -> Standing:
        return standing._replace(
            result=end.result, played_at=end.at, moves=end.moves, line=end.line
        )
