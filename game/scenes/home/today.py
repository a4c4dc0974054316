"""The home screen's suggestions: what to play next, today's daily games and the calendar."""

from datetime import date
from functools import partial

from engine.deals import Puzzle, PuzzleSet
from game.scenes.home.calendar import Calendar
from game.scenes.puzzles.entries import PUZZLE
from game.scenes.puzzles.lessons import LESSONS
from game.scenes.puzzles.progress import Progress, cards_of, next_to_play
from game.scenes.row.entries import KNOWS_SWEEPERS, KNOWS_THE_RULE
from game.scenes.skip3.entries import GUIDE, OPEN, SIZES, SWEEPERS_GUIDE
from game.solitaire.daily import Streak, play_daily, show_when_dealt
from game.solitaire.declaration import AnySolitaire, Solitaire
from game.solitaire.onward import deal_action, on_to_the_next_size
from game.solitaire.variant_tabs import full_title
from game.solving.worker import AnyQuestion, Question
from game.storage import statistics
from game.ui.actions import Action
from game.ui.host import Host
from game.words import tr, tr_phrase


class Today:
    """A snapshot of the player's progress today, from which the home screen's suggestions come."""

    def __init__(self, host: Host) -> None:
        self._host = host
        store = host.store
        self.day = date.today()
        solitaires = [entry for entry in host.catalogue.values() if isinstance(entry, Solitaire)]
        # The catalogue's order is reversed so that the quicker daily game comes first.
        self._dailies = [(game, game.daily) for game in reversed(solitaires) if game.daily]
        self._done = {
            game.id: len(statistics.results_of_the_day(store, game, self.day))
            for game, _ in self._dailies
        }
        self._open_deal = self._todays_open_deal()
        self.streak = Streak.of(store, self.day)
        deals = (daily.deal_for(store, self.day) for _, daily in self._dailies)
        self.questions: list[AnyQuestion] = [each for each in deals if isinstance(each, Question)]
        """Background jobs that prepare the slow daily games before the player picks one."""
        self._progress = Progress.of(store)
        self._next_puzzle = next_to_play(store) or cards_of(*self._progress.suggested())
        played = {each.id: store.last_begun(each.id) for each in solitaires if not each.is_a_guide}
        latest_first = sorted(filter(played.get, played), key=played.__getitem__, reverse=True)
        self.under_way = [game for game in latest_first if store.is_under_way(game)]
        self._last = next((each for each in solitaires if [each.id] == latest_first[:1]), PUZZLE)
        saved = store.latest(self._last.id) if self._last.is_short else None
        self._has_won_a_short_deck = saved is not None and saved.result == self._last.counting.win

    def suggestion(self) -> Action:
        """Return the main suggestion, which follows on from what the player did last."""
        host = self._host
        following = self._next_puzzle
        run = partial(show_when_dealt, host, PUZZLE.id, following)
        if self.under_way:
            game = host.catalogue[self.under_way[0]]
            label = tr("Continue")
            about = tr_phrase(game.title)
            run = partial(self.open, game.id)
        elif self._last is not PUZZLE:
            return self._after(self._last)
        elif not host.settings[KNOWS_THE_RULE]:
            label = tr("Learn to play")
            about = tr("A guided game of one minute")
            run = partial(self.open, GUIDE.id)
        elif self._leads_with_the_puzzle:
            today = self.dailies()[PUZZLE.id]
            return today._replace(keys=("Enter",), about=tr("Medium, Hard and Expert"))
        elif isinstance(following, Puzzle) and following.puzzle_set is PuzzleSet.LESSONS:
            label = tr("Next lesson")
            about = tr("{number} of {total}", number=following.number, total=len(LESSONS))
        else:
            label = tr("Next puzzle")
            about = tr("Solved so far: {solved}", solved=len(self._progress.solved))
        return Action(label, run, ("Enter",), about=about)

    def open(self, screen: str) -> None:
        """Open a screen where it was left, or the puzzle after one that was solved."""
        deal = next_to_play(self._host.store) if screen == PUZZLE.id else None
        show_when_dealt(self._host, screen, deal)

    def dailies(self) -> dict[str, Action]:
        """Return the action that opens each daily game, by the id of its solitaire."""
        actions = {}
        for game, daily in self._dailies:
            label = tr_phrase(daily.title)
            done = self._done[game.id]
            if done >= daily.games:
                label = tr("{game}: done", game=label)
            elif done:
                part = tr("{number} of {total}", number=done, total=daily.games)
                label = tr("{name}: {value}", name=label, value=part)
            play = partial(play_daily, self._host, game.id, daily, self.day)
            actions[game.id] = Action(label, play, (daily.key,))
        return actions | {OPEN.id: self._open_deal}

    def _todays_open_deal(self) -> Action:
        """Return the action that opens the day's deal of the size of Open that was played last."""
        host = self._host
        behind = self.behind_tile(OPEN.id)
        game = next(
            (each for each in OPEN.sizes(host.catalogue.values()) if each.id == behind), SIZES[0]
        )
        label = tr("Today's deal")
        if statistics.results_of_the_day(host.store, game, self.day):
            label = tr("{game}: done", game=label)
        play = partial(host.show, game.id, game.deal_of_the_day(self.day))
        return Action(label, play, ("O",), about=full_title(game))

    def calendar(self) -> Action:
        host = self._host
        return Action(
            tr("Past days"), lambda: host.open_dialog(Calendar(host, self._dailies)), ("C",)
        )

    def behind_tile(self, screen: str) -> str:
        """Return the screen that a tile opens: the size of its game played last, or its guide."""
        host = self._host
        entry = self._host.catalogue[screen]
        sizes = entry.sizes(host.catalogue.values()) if isinstance(entry, Solitaire) else []
        listed = [each.id for each in sizes if each.variant and each.variant.is_listed]
        last = max(
            [*listed, *(each.id for each in sizes)], key=host.store.last_opened, default=None
        )
        if last is None:
            return screen
        has_begun = host.store.last_opened(last) or host.settings[KNOWS_SWEEPERS]
        return last if has_begun else SWEEPERS_GUIDE.id

    def _after(self, game: AnySolitaire) -> Action:
        """Return the suggestion of another game like the last or, after a win, of the next size."""
        larger = on_to_the_next_size(self._host, game) if self._has_won_a_short_deck else None
        return larger or deal_action(self._host, game, tr("Next game"))

    @property
    def _leads_with_the_puzzle(self) -> bool:
        """Whether today's puzzles are not begun, and the player is past the stage of lessons."""
        solved = self._progress.solved
        is_ready = len(solved) >= len(LESSONS) or any(each.puzzle_set.grade for each in solved)
        return is_ready and not self._done[PUZZLE.id]
