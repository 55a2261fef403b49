"""Shows a sheet in a widget: it glides the pieces, and repaints what has changed."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil, floor
from time import monotonic

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from cardtable.art.box import Box
from cardtable.stage import prerender
from cardtable.stage.input_highlights import Mark, paint_mark
from cardtable.stage.looks import BLEED
from cardtable.stage.painting import felt, paint_sprites
from cardtable.stage.picture_cache import PictureCache
from cardtable.stage.sheet import MIN_HEIGHT, MIN_WIDTH, Sheet
from cardtable.stage.sprites import Sprites

_FRAME_MS = 15
# How many frames the words may follow behind the cards.
_MOST_LAG = 4
# Beyond this shape of window a layout gains nothing, so it stays in the middle.
_WIDEST, _TALLEST = 1200, 700


class Display(QWidget):
    # The last glide has ended.
    rested = Signal()
    # There is a new sheet.
    composed = Signal()
    # Work has begun on a picture, and that picture is on the screen.
    frame_began, frame_ended = Signal(), Signal()
    _released = Signal()

    def __init__(self, compose: Callable[[Sheet], None]) -> None:
        super().__init__()
        self._compose = compose
        # Multiplies the length of every glide; 0 for no motion at all.
        self.slowness = 1.0
        self.has_painted = False
        self.scale = 1.0
        self.sheet = Sheet(Box(0, 0, 1, 1), Box(0, 0, 1, 1))
        self.sprites = Sprites()
        self._pictures = PictureCache()
        # The sheet has yet to be painted, and that frame has no time to spare.
        self._is_fresh = False
        # The frames left for the still pieces to catch up with the sheet; 0 once they have.
        self._lag = 0
        self._felt = QPixmap()
        self._marks: list[Mark] = []
        self._hold: Callable[[], object] | None = None
        self._released.connect(self.release, Qt.ConnectionType.QueuedConnection)
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    # What input adds.

    def _follow_sheet(self) -> None:
        """There is a new sheet, and the pieces have yet to head for it."""

    def _current_marks(self) -> list[Mark]:
        return []

    @property
    def _needs_frames(self) -> bool:
        return self.sprites.stirring

    # Composing and moving.

    def refresh(self, *, glide: bool = True) -> None:
        """Compose the screen again, and head for the result."""
        if self._hold:
            return
        self.frame_began.emit()
        self.scale = min(self.width() / MIN_WIDTH, self.height() / MIN_HEIGHT) or 1
        whole = Box(0, 0, self.width() / self.scale, self.height() / self.scale)
        sheet = Sheet(whole, whole.at_most(_WIDEST, _TALLEST))
        self._compose(sheet)
        if sheet.backdrop != self.sheet.backdrop:
            self.repaint_everything()
        self.sheet, self._is_fresh = sheet, True
        self._follow_sheet()
        if glide:
            self._set_off()
        else:
            self._aim_all(0)
            self.sprites.finish()
        self._repaint_changes()
        self.composed.emit()

    def _set_off(self) -> None:
        sprites, pieces = self.sprites, self.sheet.pieces
        may_lag = self.slowness and sprites.by_id and not self._felt.isNull()
        if may_lag and any(prerender.wanted_by_still(pieces, self._pictures)):
            # A frame's start, so that the first painting already has the cards on their way.
            began = monotonic() - _FRAME_MS / 1000
            sprites.aim(prerender.with_still_as_shown(pieces, sprites.by_id), began, self.slowness)
            sprites.tick(monotonic())
            if sprites.moving:  # or no frame would come to bring the rest
                self._lag = self._lag or _MOST_LAG
                return
        self._aim_all(self.slowness)

    def _aim_all(self, slowness: float) -> None:
        self._lag = 0
        self.sprites.aim(self.sheet.pieces, monotonic(), slowness)

    def _paint_ahead(self) -> None:
        """Painting pictures and first showing them each have a frame of their own."""
        pictures = self._pictures
        if not self._lag:
            gliding = prerender.wanted_by_gliding(self.sprites.by_id.values(), pictures)
            prerender.paint_some(gliding, pictures)
        elif self._lag > 1 and (still := [*prerender.wanted_by_still(self.sheet.pieces, pictures)]):
            self._lag -= 1
            prerender.paint_some(still, pictures)
        else:
            self._aim_all(self.slowness)

    def hold_still(self, catch_up: Callable[[], object]) -> None:
        """Keep this sheet while the next is not ready. `catch_up` waits until it is."""
        self._hold = catch_up

    def end_hold(self) -> None:
        catch_up, self._hold = self._hold, None
        if catch_up:
            catch_up()

    def release(self) -> None:
        """Before any press, so that none is made on a sheet that is out of date."""
        if self._hold:
            self.end_hold()
            self.refresh()

    def release_soon(self) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # the window has gone
            self._released.emit()

    def start_afresh(self) -> None:
        """Nothing of the last screen carries over to the next."""
        self.sprites = Sprites()
        self.refresh()
        self.update()

    def repaint_everything(self) -> None:
        self._felt = QPixmap()
        self.update()

    @property
    def animating(self) -> bool:
        """Whether `rested` is still to come."""
        return self._frames.isActive()

    def finish_motion(self) -> None:
        if self._lag:
            self._aim_all(self.slowness)
        self.sprites.finish()
        self._repaint_changes()

    def _frame(self) -> None:
        self.frame_began.emit()
        was_moving = self.sprites.moving
        self.sprites.tick(monotonic())
        if self._lag and not self.sprites.moving:
            self._aim_all(self.slowness)
        elif not self._is_fresh:
            self._paint_ahead()
        self._repaint_changes()
        if not self._needs_frames:
            self._frames.stop()
            self.rested.emit()
        elif was_moving and not self.sprites.moving:
            self.rested.emit()

    def _repaint_changes(self) -> None:
        marks = self._current_marks()
        changed = [mark.box for mark in set(marks) ^ set(self._marks)]
        self._marks = marks
        for box in {*self.sprites.dirty, *changed}:
            self.update(self._touched(box))
        self.sprites.dirty.clear()
        if not self._frames.isActive() and self._needs_frames:
            self._frames.start()

    def _touched(self, box: Box) -> QRect:
        """The pixels that a look in this box may paint."""
        scale, spare = self.scale, BLEED + 2
        left, top = floor((box.x - spare) * scale), floor((box.y - spare) * scale)
        right, bottom = ceil((box.right + spare) * scale), ceil((box.bottom + spare) * scale)
        return QRect(left, top, right - left, bottom - top)

    def pixels(self, box: Box) -> QRect:
        return Box(*(side * self.scale for side in box)).rect.toAlignedRect()

    # Qt's events.

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        self.frame_began.emit()
        handled = super().event(event)
        self.frame_ended.emit()
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        self.has_painted, self._is_fresh = True, False
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        if self._felt.size() != size:
            self._felt = felt(size, self.sheet.backdrop, self.sheet.whole)
            self._pictures.reset(self.scale * ratio, size.width() * size.height())
        exposed = Box(*(side / self.scale for side in event.rect().getRect()))  # type: ignore[attr-defined]
        sprites = self.sprites.in_drawing_order(exposed.inset(-BLEED))
        if (region := event.region()).rectCount() > 1:
            sprites = [each for each in sprites if region.intersects(self._touched(each.reach))]
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawPixmap(0, 0, self._felt)
            paint_sprites(painter, (s for s in sprites if not s.held), self._pictures)
            painter.save()
            painter.scale(self.scale * ratio, self.scale * ratio)
            for mark in self._marks:
                paint_mark(painter, mark)
            painter.restore()
            paint_sprites(painter, (s for s in sprites if s.held), self._pictures)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.end_hold()
        self.refresh(glide=False)
