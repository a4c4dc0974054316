"""Tracks and draws the cards on screen. A scene says where each belongs, and it glides there."""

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
    """The cards on screen, each with its place and its current animation.

    Cards that lie exactly on one another are drawn as one stack, which is thicker the more cards it
    holds. With `column`, each face shows its suit beside its rank, so that both stay visible when
    cards overlap in a column.
    """

    def __init__(self, settings: Settings, column: bool = False) -> None:
        self.column = column
        self._settings = settings
        self._sprites: dict[Card, _Sprite] = {}
        self._held: tuple[Card, ...] = ()
        self._pull: Pixel = (0, 0)

    @property
    def is_moving(self) -> bool:
        return not all(sprite.glide.is_done for sprite in self._sprites.values())

    def arrange(self, placements: Iterable[CardPlace], stagger: float = 0) -> None:
        """Start moving each card to its place. `placements` lists the bottom cards first.

        Cards that change group take off `stagger` seconds apart.
        """
        before = self._sprites
        self._sprites = {}
        self._held = ()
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
        self._held = tuple(cards)
        self._pull = (0, 0)
        for card in cards:
            sprite = self._sprites[card]
            sprite.flying = True
            self._send(sprite, sprite.glide.pose._replace(face=1, lift=1), motion.LIFT_SECONDS)

    def pull(self, offset: Pixel) -> None:
        """Move the lifted cards to `offset` pixels from where they were picked up."""
        self._pull = offset

    def release(self) -> None:
        """Let the lifted cards spring back, unless `arrange` then sends them elsewhere."""
        for card in self._held:
            sprite = self._sprites[card]
            seconds = motion.FLIGHT_SECONDS * self._settings.time_scale
            sprite.glide = Glide(self._pose(card), sprite.home, seconds, ease=motion.spring)
        self._held = ()

    def update(self, dt: float) -> bool:
        """Advance the animations by `dt` seconds, and return whether any card moved."""
        moving = [sprite for sprite in self._sprites.values() if not sprite.glide.is_done]
        for sprite in moving:
            sprite.glide.advance(dt)
        for card, sprite in self._sprites.items():
            if sprite.flying and sprite.glide.is_done and card not in self._held:
                sprite.flying = False
        return bool(moving)

    def rect_of(self, card: Card) -> Rect:
        """Return the rectangle that the card is drawn in now, even in mid-animation."""
        sprite = self._sprites[card]
        at_rest = sprite.glide.is_done and not sprite.flying
        return sprite.placement.rect if at_rest else self._pose(card).rect

    def home_of(self, card: Card) -> Rect:
        return self._sprites[card].placement.rect

    def is_flying(self, card: Card) -> bool:
        return self._sprites[card].flying

    def card_at(self, point: Pixel) -> Card | None:
        """Return the topmost card drawn at `point`, or None."""
        top_first = reversed([*self._layer(flying=False), *self._layer(flying=True)])
        return next((card for card in top_first if self.rect_of(card).collidepoint(point)), None)

    def draw(self, canvas: Canvas) -> None:
        self.draw_layer(canvas, flying=False)
        self.draw_layer(canvas, flying=True)

    def draw_layer(self, canvas: Canvas, flying: bool) -> None:
        """Draw either the cards in the air (`flying`) or the cards that lie on the table.

        The two layers are separate so that a scene can draw its marks between them.
        """
        look = CardLook.chosen(self._settings, self.column)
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
        scale = self._settings.time_scale
        start = sprite.glide.pose
        ease = motion.ease_out if start.face == end.face else motion.ease_in_out
        sprite.glide = Glide(start, end, seconds * scale, delay * scale, ease)


def _draw_stack(
    canvas: Canvas, /, look: CardLook, top: Card, pose: Pose, depth: int, art_width: int
) -> None:
    look.draw(canvas, top if pose.face > 0.5 else None, pose.rect, depth, pose.lift, art_width)
