"""The home screen's suggestions: what to play next, today's daily games and the calendar."""

from datetime import date
from functools import partial

from game.scenes.home.calendar import Calendar, play_daily
from game.scenes.puzzles.entries import GUIDE, PUZZLE
from game.scenes.puzzles.progress import Progress
from game.scenes.skip3.entries import KNOWS_THE_RULE
from game.solitaire.declaration import Daily, Solitaire
from game.solving.worker import AnyQuestion, Question
from game.storage import statistics
from game.storage.settings import LAST_GAME
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr, tr_n, worded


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
        self._streak = statistics.streak(store, self.day)
        self._progress = Progress.of(store)
        self.under_way = [
            solitaire.id
            for solitaire in solitaires
            if solitaire.is_offered and store.is_under_way(solitaire.id)
        ]
        self.under_way.sort(key=lambda game: game != host.settings[LAST_GAME])

    def suggestions(self) -> list[Action]:
        """Return the main suggestion, then an action for each daily game, then the calendar.

        An action's `about` is its button's second line, and `checked` marks a daily game as done.
        """
        dailies = [
            Action(
                worded(daily.title),
                partial(play_daily, self._host, solitaire.id, daily, self.day),
                (daily.key,),
                checked=solitaire.id in self._done or None,
                about=tr("Done") if solitaire.id in self._done else self._to_do(daily),
            )
            for solitaire, daily in self._dailies
        ]
        run = tr_n("Played {count} day in a row", "Played {count} days in a row", self._streak)
        about = run if self._streak > 1 else tr("Catch up on a day")
        return [self._lead(), *dailies, Action(tr("Calendar"), self._calendar, ("C",), about=about)]

    def questions(self) -> list[AnyQuestion]:
        """Return the daily games that are slow to make, so that they are ready when chosen."""
        return [
            Question(daily.order, (self.day,))
            for solitaire, daily in self._dailies
            if daily.is_slow and solitaire.id not in self._done
        ]

    def _to_do(self, daily: Daily) -> str:
        return worded(daily.grade(self.day)) if daily.grade else tr("Not done yet")

    def _lead(self) -> Action:
        """Return the main suggestion: continue a game, learn the rule, or try the next puzzle."""
        host, solved = self._host, len(self._progress.solved)
        if self.under_way:
            game = host.catalogue[self.under_way[0]]
            label, about = tr("Continue"), worded(game.title)
        elif not host.settings[KNOWS_THE_RULE]:
            game, label, about = GUIDE, tr("Learn to play"), tr("A guided game of one minute")
        else:
            game, label = PUZZLE, tr("Next puzzle")
            about = tr("Solved so far: {solved}", solved=solved)
        return Action(label, partial(host.show, game.id), ("Enter",), about=about)

    def _calendar(self) -> None:

        self._host.open_dialog(Calendar(self._host, self._dailies))
