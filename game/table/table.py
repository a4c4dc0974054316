"""The cards on show. A scene says where each belongs, and they glide there."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from engine.cards import Card
from game.storage.settings import Settings
from game.table import motion
from game.table.look import CardLook
from game.table.motion import Glide, Pose
from game.ui.drawing.canvas import Canvas, Pixel
from game.ui.drawing.geometry import placed_rect

_DEAL_STAGGER_SECONDS = 0.009


class CardPlace(NamedTuple):
    """Where a card belongs. A card whose `group` changes flies over the others to get there."""

    card: Card
    rect: Rect
    group: Hashable = None
    face_up: bool = True


class _Sprite:
    def __init__(self, placement: CardPlace) -> None:
        self.placement = placement
        self.glide = Glide(self.home, self.home, 0)
        self.flying = False

    @property
    def home(self) -> Pose:
        return Pose.at(self.placement.rect, self.placement.face_up)


class Table:
    """Cards that lie exactly on one another are drawn as one stack, as thick as it is deep."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sprites: dict[Card, _Sprite] = {}
        self._held: tuple[Card, ...] = ()
        self._pull: Pixel = (0, 0)

    @property
    def is_moving(self) -> bool:
        return not all(sprite.glide.is_done for sprite in self._sprites.values())

    def arrange(self, placements: Iterable[CardPlace], stagger: float = 0) -> None:
        """Send each card to its place, the lowest first. Flights start `stagger` seconds apart."""
        before, self._sprites, self._held = self._sprites, {}, ()
        delay = 0.0
        for placement in placements:
            sprite = before.get(placement.card) or _Sprite(placement)
            self._sprites[placement.card] = sprite
            regrouped = placement.group != sprite.placement.group
            sprite.placement = placement
            if sprite.home == sprite.glide.end:
                continue
            if regrouped:
                sprite.flying = True
                self._send(sprite, sprite.home, motion.FLIGHT_SECONDS, delay)
                delay += stagger
            else:
                self._send(sprite, sprite.home, motion.SLIDE_SECONDS)

    def deal_out(self, deck_top: Pixel) -> None:
        """Fly the cards to their places from a deck at `deck_top`, if they all lie face up."""
        places = [sprite.placement for sprite in self._sprites.values()]
        if all(place.face_up for place in places):
            deck = placed_rect(places[0].rect.size, midtop=deck_top)
            self.arrange(CardPlace(place.card, deck, "deck", False) for place in places)
            self.settle()
            self.arrange(places, _DEAL_STAGGER_SECONDS)

    def settle(self) -> None:
        """Put every card in its place at once."""
        self._held = ()
        self._sprites = {card: _Sprite(old.placement) for card, old in self._sprites.items()}

    def lift(self, cards: Sequence[Card]) -> None:
        self._held, self._pull = tuple(cards), (0, 0)
        for card in cards:
            sprite = self._sprites[card]
            sprite.flying = True
            self._send(sprite, sprite.glide.pose._replace(face=1, lift=1), motion.LIFT_SECONDS)

    def pull(self, offset: Pixel) -> None:
        """Hold the lifted cards this far from where they were picked up."""
        self._pull = offset

    def release(self) -> None:
        """Let the lifted cards spring back, unless `arrange` then sends them elsewhere."""
        for card in self._held:
            sprite = self._sprites[card]
            seconds = motion.FLIGHT_SECONDS * self._settings.time_scale
            sprite.glide = Glide(self._pose(card), sprite.home, seconds, ease=motion.spring)
        self._held = ()

    def update(self, dt: float) -> bool:
        """Returns whether any card moved."""
        moving = [sprite for sprite in self._sprites.values() if not sprite.glide.is_done]
        for sprite in moving:
            sprite.glide.advance(dt)
        for card, sprite in self._sprites.items():
            if sprite.flying and sprite.glide.is_done and card not in self._held:
                sprite.flying = False
        return bool(moving)

    def rect_of(self, card: Card) -> Rect:
        """Where the card is drawn now."""
        sprite = self._sprites[card]
        at_rest = sprite.glide.is_done and not sprite.flying
        return sprite.placement.rect if at_rest else self._pose(card).rect

    def home_of(self, card: Card) -> Rect:
        return self._sprites[card].placement.rect

    def is_flying(self, card: Card) -> bool:
        return self._sprites[card].flying

    def card_at(self, point: Pixel) -> Card | None:
        """The card that is drawn under a point."""
        top_first = reversed([*self._layer(flying=False), *self._layer(flying=True)])
        return next((card for card in top_first if self.rect_of(card).collidepoint(point)), None)

    def draw(self, canvas: Canvas) -> None:
        self.draw_layer(canvas, flying=False)
        self.draw_layer(canvas, flying=True)

    def draw_layer(self, canvas: Canvas, flying: bool) -> None:
        """The cards that lie on the table, or those above it: a scene's marks go in between."""
        look = CardLook.chosen(self._settings)
        stacks: dict[Pose, tuple[Card, int]] = {}
        for card in self._layer(flying):
            pose = self._pose(card)
            _, depth = stacks.pop(pose, (card, 0))
            stacks[pose] = (card, depth + 1)
        for pose, (card, depth) in stacks.items():
            canvas.part(_draw_stack, look, card, pose, depth, self.home_of(card).width)

    def _layer(self, flying: bool) -> list[Card]:
        cards = [
            card
            for card, sprite in self._sprites.items()
            if (sprite.flying and not sprite.glide.is_waiting) == flying
        ]
        return sorted(cards, key=self._held.__contains__) if flying else cards

    def _pose(self, card: Card) -> Pose:
        pose = self._sprites[card].glide.pose
        if card in self._held:
            return pose._replace(x=pose.x + self._pull[0], y=pose.y + self._pull[1])
        return pose

    def _send(self, sprite: _Sprite, end: Pose, seconds: float, delay: float = 0) -> None:
        scale, start = self._settings.time_scale, sprite.glide.pose
        ease = motion.ease_out if start.face == end.face else motion.ease_in_out
        sprite.glide = Glide(start, end, seconds * scale, delay * scale, ease)


def _draw_stack(
    canvas: Canvas, /, look: CardLook, top: Card, pose: Pose, depth: int, art_width: int
) -> None:
    look.draw(canvas, top if pose.face > 0.5 else None, pose.rect, depth, pose.lift, art_width)
