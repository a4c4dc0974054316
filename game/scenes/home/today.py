"""The home screen's suggestions: what to play next, today's daily games and the calendar."""

from datetime import date
from functools import partial

from engine.deals import Shelf
from game.scenes.home.calendar import Calendar
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.puzzles.lessons import LESSONS
from game.scenes.puzzles.progress import Progress, next_to_play
from game.scenes.row.entries import KNOWS_SWEEPERS, KNOWS_THE_RULE
from game.scenes.skip3.entries import GUIDE, SWEEPERS_GUIDE
from game.solitaire.daily import play_daily, show_when_dealt, streak_in_words
from game.solitaire.declaration import Daily, Solitaire
from game.solving.worker import AnyQuestion, Question
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr, tr_phrase


class Today:
    """A snapshot of the player's progress today, from which the home screen's suggestions come."""

    def __init__(self, host: Host) -> None:
        self._host, store, self.day = host, host.store, date.today()
        solitaires = [entry for entry in host.catalogue.values() if isinstance(entry, Solitaire)]
        # The catalogue's order is reversed so that the quicker daily game comes first.
        self._dailies = [
            (solitaire, solitaire.daily) for solitaire in reversed(solitaires) if solitaire.daily
        ]
        self._done = {
            solitaire.id for solitaire, _ in self._dailies if self.day in solitaire.days_done(store)
        }
        self.streak = streak_in_words(store, self.day)
        self._parts_done = {
            solitaire.id: daily.progress(store, self.day)
            for solitaire, daily in self._dailies
            if daily.progress
        }
        deals = (daily.deal_for(store, self.day) for _, daily in self._dailies)
        self.questions: list[AnyQuestion] = [each for each in deals if isinstance(each, Question)]
        """Background jobs that prepare the slow daily games before the player picks one."""
        self._progress = Progress.of(store)
        self.under_way = [
            solitaire.id
            for solitaire in solitaires
            if not solitaire.is_a_guide and store.is_under_way(solitaire.id)
        ]
        self.under_way.sort(key=store.last_played, reverse=True)

    def lead(self) -> Action:
        """Return the main suggestion: continue a game, learn the rule, or solve a puzzle."""
        host, (grade, number) = self._host, self._progress.suggested()
        if self.under_way:
            game = host.catalogue[self.under_way[0]]
            label, about = tr("Continue"), tr_phrase(game.title)
        elif not host.settings[KNOWS_THE_RULE]:
            game, label, about = GUIDE, tr("Learn to play"), tr("A guided game of one minute")
        elif self._leads_with_the_puzzle and (daily := PUZZLE.daily):
            today = self._daily_action(PUZZLE.id, daily)
            return today._replace(keys=("Enter", daily.key), about=tr("Medium, Hard and Expert"))
        elif grade == Shelf.LESSONS:
            game, label = PUZZLE, tr("Next lesson")
            about = tr("{number} of {total}", number=number, total=len(LESSONS))
        else:
            game, label = PUZZLE, tr("Next puzzle")
            about = tr("Solved so far: {solved}", solved=len(self._progress.solved))
        return Action(label, partial(self.open, game.id), ("Enter",), about=about)

    def open(self, screen: str) -> None:
        """Open a screen where it was left, or the puzzle after one that was solved."""
        deal = next_to_play(self._host.store) if screen == PUZZLE.id else None
        show_when_dealt(self._host, screen, deal)

    def dailies(self) -> list[Action]:
        """Return actions for the daily games that `lead` does not offer, and for the calendar."""
        actions = [self._daily_action(solitaire.id, daily) for solitaire, daily in self._dailies]
        others = [action for action in actions if action.keys[0] not in self.lead().keys]
        return [*others, Action(tr("Past days"), self._calendar, ("C",))]

    def behind_tile(self, screen: str) -> str:
        """Return the screen that a tile opens: the size of its game played last, or its guide."""
        host, entry = self._host, self._host.catalogue[screen]
        sizes = entry.sizes(host.catalogue.values()) if isinstance(entry, Solitaire) else []
        listed = [each.id for each in sizes if each.variant and each.variant.is_listed]
        last = max(
            [*listed, *(each.id for each in sizes)], key=host.store.last_played, default=None
        )
        if last is None:
            return screen
        has_begun = host.store.last_played(last) or host.settings[KNOWS_SWEEPERS]
        return last if has_begun else SWEEPERS_GUIDE.id

    @property
    def _leads_with_the_puzzle(self) -> bool:
        """Whether today's puzzle is still to do, and the player is past the stage of lessons."""
        solved = self._progress.solved
        is_ready = len(solved) >= len(LESSONS) or any(each.shelf.is_graded for each in solved)
        return is_ready and PUZZLE.id not in self._done

    def _daily_action(self, game: str, daily: Daily) -> Action:
        label = tr_phrase(daily.title)
        if part := self._parts_done.get(game):
            label = tr("{name}: {value}", name=label, value=part)
        elif game in self._done:
            label = tr("{game}: done", game=label)
        return Action(label, partial(play_daily, self._host, game, daily, self.day), (daily.key,))

    def _calendar(self) -> None:

        self._host.open_dialog(Calendar(self._host, self._dailies))
