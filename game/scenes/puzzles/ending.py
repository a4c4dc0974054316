"""The end of a puzzle: what the result says, what it offers next, and the lines to pass on."""

from datetime import date
from functools import cached_property, partial

from engine.deals import GRADED, Puzzle, PuzzleSet
from engine.skip3.puzzles.sharing import row_and_tag
from engine.skip3.rules import Position, Step
from game.scenes.puzzles.collection import GRADE_NAMES, puzzle, puzzle_of_the_day
from game.scenes.puzzles.day import Day
from game.scenes.puzzles.lessons import LESSONS, lesson_of
from game.scenes.puzzles.progress import Progress, cards_of
from game.scenes.puzzles.stars import Stars
from game.scenes.row.entries import KNOWS_SWEEPERS, PUZZLE_ID
from game.scenes.skip3.entries import CLASSIC, SWEEPERS_GUIDE
from game.solitaire.daily import Streak, show_when_dealt
from game.solitaire.deals import order_of_the_day
from game.solitaire.playthrough import Playthrough
from game.solitaire.result import Result
from game.solving.worker import Question
from game.storage import statistics
from game.ui.actions import Action
from game.ui.host import Host
from game.words import clock_time, date_name, tr, tr_n, tr_phrase

_SOLVES_BEFORE_THE_NEXT_GRADE = 3


def name_of_puzzle(shown: Puzzle) -> str:
    _, puzzle_set, number, daily = shown
    grade = tr_phrase(GRADE_NAMES[puzzle_set]) if puzzle_set.grade else ""
    if daily:
        day = tr("Puzzle of {date}", date=date_name(date.fromisoformat(daily)))
        return f"{day} · {grade}" if grade else day
    if puzzle_set is PuzzleSet.LESSONS:
        return tr("Lesson {number} of {last}", number=number, last=len(LESSONS))
    if grade:
        return tr("{grade}, puzzle {number}", grade=grade, number=number)
    return tr("Puzzle {number}", number=number) if number else tr("A pasted row")


def open_puzzle(host: Host, puzzle_set: PuzzleSet, number: int) -> None:
    show_when_dealt(host, PUZZLE_ID, cards_of(puzzle_set, number))


class Ending:
    """What follows a puzzle, given the player's progress when this was made."""

    def __init__(self, host: Host, game: Playthrough[Position, Step], shown: Puzzle) -> None:
        self._host = host
        self._game = game
        self._puzzle = shown
        self.progress = Progress.of(host.store)
        self._day = Day.of(host.store, date.fromisoformat(shown.daily)) if shown.daily else None
        unsolved = self._day.unsolved if self._day else []
        self._rest_of_the_day = [grade for grade in unsolved if grade > shown.puzzle_set]
        self._rest_of_the_day += [grade for grade in unsolved if grade < shown.puzzle_set]
        self._streak = Streak.of(host.store, date.today()).in_words() if self._day else ""
        today = date.today()
        self._is_deal_to_do = shown.daily == str(today) and not statistics.results_of_the_day(
            host.store, CLASSIC, today
        )

    @property
    def next_question(self) -> Question[Puzzle]:
        """The question that makes the next puzzle: the day's next, or the next of this set."""
        if self._day and self._rest_of_the_day:
            return Question(puzzle_of_the_day, (self._rest_of_the_day[0], self._day.when))
        return Question(puzzle, self.progress.after(self._puzzle))

    def next_puzzle(self) -> Action:
        if self._rest_of_the_day:
            label = tr("Next: {grade}", grade=tr_phrase(GRADE_NAMES[self._rest_of_the_day[0]]))
            show = partial(self._host.show, PUZZLE_ID)
            return Action(label, partial(self._host.ask, self.next_question, show), ("Enter",))
        puzzle_set, number = self.progress.after(self._puzzle)
        label = tr("Next lesson") if puzzle_set is PuzzleSet.LESSONS else tr("Next puzzle")
        return Action(label, partial(open_puzzle, self._host, puzzle_set, number), ("Enter",))

    def result(self, *others: Action) -> Result:
        if self._day and self._completes_the_day:
            actions = [*self._onward(), *others]
            return Result(tr("All three are solved"), self._streak, actions, self._day.marks())
        game = self._game
        puzzle_set = self._puzzle.puzzle_set
        lesson = lesson_of(self._puzzle.cards)
        facts = [tr_phrase(GRADE_NAMES[puzzle_set])] if puzzle_set.grade else []
        facts += [clock_time(game.seconds)] if game.seconds else []
        facts.append(tr_n("{count} try", "{count} tries", game.standing.tries))
        if game.standing.helped:
            facts.append(tr("with help"))
        elif self._is_clean and (run := self._clean_run) > 1:
            facts.append(tr_n("{count} clean solve in a row", "{count} clean solves in a row", run))
        lines = [tr_phrase(lesson.moral) if lesson else "", "  ·  ".join(facts), self._streak]
        if lesson is LESSONS[-1]:
            lines.append(tr("That was the last lesson. Now come five grades, from Easy up."))
        return Result(self._verdict, "\n".join(filter(None, lines)), [*self._onward(), *others])

    def to_pass_on(self) -> str:
        """Return a few lines for a chat, which give no move away and can be pasted back in."""
        if self._day and self._completes_the_day:
            return self._day.to_pass_on(self._streak)
        facts = [clock_time(self._game.seconds)] if self._game.seconds else []
        if (tries := self._game.standing.tries) > 1:
            facts.append(tr_n("{count} try", "{count} tries", tries))
        facts += [tr("with help")] if self._game.standing.helped else []
        outcome = " ".join([self._verdict, " · ".join(facts)]).strip()
        name = tr("Skip-3 – {screen}", screen=name_of_puzzle(self._puzzle))
        return "\n".join([name, outcome, row_and_tag(self._puzzle)])

    @property
    def _completes_the_day(self) -> bool:
        """Whether the day is done, and this game is one of its solves and no replay."""
        solves = self._day.solves.values() if self._day and not self._day.unsolved else ()
        return any(game.uid == self._game.uid for game, _ in solves)

    @cached_property
    def _clean_run(self) -> int:
        return Stars.of(self._host.store).run.now

    @property
    def _is_clean(self) -> bool:
        return self._game.standing.is_clean and self._puzzle.puzzle_set is not PuzzleSet.PASTED

    @property
    def _verdict(self) -> str:
        return tr("A clean solve!") if self._is_clean else tr("Solved!")

    def _onward(self) -> list[Action]:
        """Return the ways on from a solved puzzle, the likeliest first."""
        host = self._host
        puzzle_set = self._puzzle.puzzle_set
        following = self.next_puzzle()
        if self._is_deal_to_do and not self._rest_of_the_day:
            deal = partial(host.show, CLASSIC.id, order_of_the_day(date.today()))
            return [Action(tr("Today's deal"), deal, ("Enter",)), following._replace(keys=("N",))]
        if self._day or len(self.progress.numbers(puzzle_set)) < _SOLVES_BEFORE_THE_NEXT_GRADE:
            return [following]
        onward = [following]
        if puzzle_set in GRADED[:-1]:
            harder = GRADED[GRADED.index(puzzle_set) + 1]
            label = tr("Harder: {grade}", grade=tr_phrase(GRADE_NAMES[harder]))
            onward.append(
                Action(label, partial(open_puzzle, host, *self.progress.following(harder)))
            )
        if puzzle_set in GRADED[-2:] and not host.settings[KNOWS_SWEEPERS]:
            onward.append(Action(tr("The whole deck"), partial(host.show, SWEEPERS_GUIDE.id)))
        return onward
