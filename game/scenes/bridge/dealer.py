"""The controls that move a bridge deal forwards and backwards, by card, round or trick."""

from functools import partial

from engine.cards import Card, Suit
from engine.deck import CardOrder
from game.desktop.sound import Cue
from game.scenes.bridge.entries import DEALING_SPEED, PROGRESS
from game.scenes.bridge.progress import DealProgress
from game.scenes.bridge.view import BridgeView
from game.storage.settings import SPEEDS, StoredState
from game.ui.actions import Action
from game.ui.host import Host
from game.ui.scene import Activity, Elapsed
from game.ui.timer import StepTimer
from game.words import tr, tr_phrase

_SECONDS_A_CARD = dict(zip(DEALING_SPEED.values, (0.8, 0.34, 0.1), strict=True))

_STAGGER_SECONDS = 0.09
_SKIPPING_STAGGER_SECONDS = 0.008
_SECONDS_A_TRICK_LIES = 1.8


class Dealer:
    """Steps through a bridge deal. Each change is saved in the settings and shown in `view`."""

    def __init__(self, host: Host, order: CardOrder | None) -> None:
        """Start dealing the cards in `order`, or resume the saved deal if `order` is None."""
        self._host = host
        self.progress = DealProgress.from_state(StoredState(host.settings[PROGRESS]))
        if order:
            self.progress = self.progress._replace(card_order=order, dealt=0, tricks=())
            host.settings[PROGRESS] = self.progress.to_state()
        self.view = BridgeView(host, self.progress)
        self.is_running = self.progress.dealt == 0
        self._timer = StepTimer()

    def advance(self, elapsed: Elapsed) -> Activity:
        if is_waiting := elapsed.play and (self.is_running or self.view.shows_a_trick):
            self._wait(elapsed.play)
        is_moving = self.view.table.update(elapsed.motion)
        return max(Activity.WAITING.when(is_waiting), Activity.MOVING.when(is_moving))

    def go_to(
        self, progress: DealProgress, running: bool = False, stagger: float = _STAGGER_SECONDS
    ) -> None:
        """Save and show `progress`. If `running` is true, go on dealing from there."""
        if progress != self.progress:
            self._host.sound(Cue.DROP if progress.tricks else Cue.DEAL)
        self.progress = progress
        self._timer.reset()
        self.is_running = running and not progress.is_dealt
        self._host.settings[PROGRESS] = progress.to_state()
        self.view.show(progress, stagger)
        if not running:
            self._host.status.hush()

    def lead(self, lead: Card | Suit) -> None:
        self.go_to(self.progress.after_leading(lead))

    def on_key(self, key: str) -> bool:
        now = self.progress
        rounds = {"Shift+Left": now.round - 1, "Shift+Right": now.dealt // now.players + 1}
        if key in rounds and not now.tricks:
            self.go_to(now.at_round(rounds[key]))
        hand = self.view.played.hands[self.view.played.leader]
        suits = {suit.letter: suit for suit in Suit if now.can_lead and hand.finger(suit)}
        if key in suits:
            self.lead(suits[key])
        return key in rounds or key in suits

    def actions(self) -> list[Action]:
        """Return the toolbar's actions: Resume or Pause, Back, Step and Skip."""
        now = self.progress
        is_dealing = not now.is_dealt
        toggle = partial(self.go_to, now, running=not self.is_running)
        back = partial(self.go_to, now.back())
        step = partial(self.go_to, now.forward())
        skip = partial(self.go_to, now._replace(dealt=now.total), stagger=_SKIPPING_STAGGER_SECONDS)
        undone = tr("Take back the last trick") if now.tricks else tr("Take back the last card")
        return [
            Action(
                tr("Pause") if self.is_running else tr("Resume"), toggle, ("Space",), is_dealing
            ),
            Action(tr("Back"), back, ("Left", "Ctrl+Z"), now.dealt > 0, about=undone),
            Action(tr("Step"), step, ("Right",), is_dealing, about=tr("Deal one card")),
            Action(tr("Skip"), skip, ("End",), is_dealing, about=tr("Deal the rest at once")),
        ]

    def speed_action(self) -> Action:
        """Return the action that names the dealing speed, and goes on to the next."""
        settings = self._host.settings
        speeds = DEALING_SPEED.values
        index = speeds.index(settings[DEALING_SPEED])
        change = partial(settings.__setitem__, DEALING_SPEED, speeds[(index + 1) % len(speeds)])
        label = tr("Speed: {speed}", speed=tr_phrase(SPEEDS[index][1]))
        return Action(label, change, ("V",), about=tr("Change the dealing speed"))

    def _wait(self, seconds: float) -> None:
        """Let time pass, and then deal the next card or gather the trick if it is due."""
        if self.is_running:
            pause = _SECONDS_A_CARD[self._host.settings[DEALING_SPEED]]
            if self._timer.has_waited(pause, seconds):
                self.go_to(self.progress.forward(), running=True)
        elif self._timer.has_waited(_SECONDS_A_TRICK_LIES, seconds):
            self.view.gather()
