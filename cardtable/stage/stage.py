"""Adds input to the display: each tap, drag or key presses one of the sheet's targets."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QHelpEvent,
    QInputDevice,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QToolTip

from cardtable.art.box import Box
from cardtable.art.text_direction import marked_up
from cardtable.stage.display import Display
from cardtable.stage.focus import ARROWS, Focus
from cardtable.stage.input_highlights import Mark, MarkKind
from cardtable.stage.keys import KeyRepeats, key_name
from cardtable.stage.looks import Button, RoundButton
from cardtable.stage.pointer import Point, Pointers
from cardtable.stage.sheet import Sheet
from cardtable.stage.text_fields import TextBoxes
from cardtable.words import is_right_to_left

_MOUSE = -1
_TOUCHSCREEN = QInputDevice.DeviceType.TouchScreen


class Stage(Display):
    # A target has been pressed, and its action has run.
    acted = Signal()
    # The player pressed nothing in particular, and would like things to move along.
    hurried = Signal()

    def __init__(self, compose: Callable[[Sheet], None]) -> None:
        super().__init__(compose)
        self.guards_double_taps = True
        self.pointers = Pointers(self)
        self.focus = Focus()
        self.text_boxes = TextBoxes(self, self.refresh, self.activate)
        self._repeats = KeyRepeats()
        self._has_been_touched = False
        self._group: Box | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    # Keeping the display in step with the input.

    def start_afresh(self) -> None:
        self.focus.id = ""
        self.pointers.presses.clear()
        super().start_afresh()

    def _follow_sheet(self) -> None:
        self.pointers.forget_vanished()
        self.focus.follow(self.sheet)
        self.text_boxes.show(self.sheet.fields, self.scale)

    @property
    def _needs_frames(self) -> bool:
        return self.pointers.holding or super()._needs_frames

    def _frame(self) -> None:
        self.pointers.tick(monotonic())
        super()._frame()

    def _repaint_changes(self) -> None:
        self.sprites.hover(self.pointers.hovered, lively=bool(self.slowness))
        super()._repaint_changes()

    def _current_marks(self) -> list[Mark]:
        targets, marks = self.sheet.targets, []
        for press in self.pointers.presses.values():
            if press.over and press.over.welcome:
                marks.append(Mark(MarkKind.DROP, press.over.box))
            elif press.target.hold_seconds:
                share = (monotonic() - press.began) / press.target.hold_seconds
                marks.append(Mark(MarkKind.HOLD, press.target.box, min(1, share)))
            elif not press.dragging:
                marks.append(Mark(MarkKind.PRESSED, self._outline_of(press.target.id)))
        if not self.pointers.presses and self.pointers.hovered in targets:
            piece = self.sheet.pieces.get(self.pointers.hovered)
            if piece and isinstance(piece.look, Button):
                marks.append(Mark(MarkKind.HOVER, piece.box))
        if self._group:
            marks.append(Mark(MarkKind.FOCUS, self._group))
        elif self.focus.visible and self.focus.id in targets:
            marks.append(Mark(MarkKind.FOCUS, self._outline_of(self.focus.id)))
        return marks

    def _outline_of(self, id: str) -> Box:
        sprite = self.sprites.by_id.get(id)
        return sprite.pose.of(sprite.box) if sprite else self.sheet.targets[id].box

    def show_focus_on(self, id: str) -> None:
        if id in self.sheet.targets:
            self.focus.go_to(self.sheet, id)
            self.focus.visible = True
            self._repaint_changes()

    def show_group(self, box: Box | None) -> None:
        """Put the focus ring round this box, in place of the keyboard's."""
        self._group = box
        self._repaint_changes()

    # Pressing.

    def hurry(self) -> None:
        if self.sprites.moving:
            self.finish_motion()
        else:
            self.hurried.emit()

    def activate(self, id: str) -> None:
        """Press a target, if the sheet still has it."""
        self.release()
        if id in self.text_boxes.by_id:
            self.text_boxes.by_id[id].setFocus()
            self.text_boxes.by_id[id].selectAll()
        elif target := self.sheet.targets.get(id):
            target.action()
        self._acted()

    def drop(self, id: str, place: str) -> None:
        self.release()
        drops = self.sheet.targets[id].drops if id in self.sheet.targets else ()
        for drop in drops:
            if drop.id == place:
                drop.action()
        self._acted()

    def _acted(self) -> None:
        self.refresh()
        self.acted.emit()

    # Qt's events.

    def _point(self, position: QPointF) -> Point:
        return position.x() / self.scale, position.y() / self.scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.release()
        self.setFocus()
        self.focus.visible = False
        self.pointers.press(_MOUSE, self._point(event.position()), monotonic())
        self._repaint_changes()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointers.move(_MOUSE, self._point(event.position()))
        shape = Qt.CursorShape.PointingHandCursor
        self.setCursor(shape if self.pointers.hovered else Qt.CursorShape.ArrowCursor)
        self._repaint_changes()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointers.release(_MOUSE, self._point(event.position()), monotonic())
        self._repaint_changes()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A Mac also reports fingers that rest on its trackpad, as touches at the pointer.
            if event.deviceType() == _TOUCHSCREEN:
                self._touch(event)
            return True
        if isinstance(event, QMouseEvent) and self._echoes_a_touch(event):
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._name_wordless_button(event.globalPos())
            return True
        if event.type() == QEvent.Type.WindowDeactivate:
            self._repeats.forget()
            self._let_go_of_everything()
        return super().event(event)

    def _echoes_a_touch(self, event: QMouseEvent) -> bool:
        """Windows follows each touch with a click. Some old screens send the click alone."""
        return self._has_been_touched and event.deviceType() == _TOUCHSCREEN

    def _touch(self, event: QTouchEvent) -> None:
        self._has_been_touched = True
        self.focus.visible = False
        if event.type() == QEvent.Type.TouchCancel:
            self._let_go_of_everything()
        for touch in event.points():
            point = self._point(touch.position())
            if touch.state() == QEventPoint.State.Pressed:
                self.release()
                self.pointers.press(touch.id(), point, monotonic())
            elif touch.state() == QEventPoint.State.Released:
                self.pointers.release(touch.id(), point, monotonic())
            else:
                self.pointers.move(touch.id(), point)
        self.pointers.hovered = ""
        self._repaint_changes()
        event.accept()

    def _let_go_of_everything(self) -> None:
        if self.pointers.presses:
            self.pointers.let_go_of_all()
            self.refresh()

    def _name_wordless_button(self, pointer: QPoint) -> None:
        piece = self.sheet.pieces.get(self.pointers.hovered)
        target = self.sheet.targets.get(self.pointers.hovered)
        look = piece and piece.look
        is_wordless = isinstance(look, RoundButton) or (isinstance(look, Button) and not look.text)
        if target and is_wordless:
            from html import escape  # its table of entities would slow every start

            marked, _ = marked_up(target.name, is_right_to_left())
            name = f"<p style='white-space:pre'>{escape(marked)}</p>"
            QToolTip.showText(pointer, name, self, self.pixels(target.box))

    def focusNextPrevChild(self, next: bool) -> bool:
        # Tab moves among the targets, not among widgets.
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        box = self.text_boxes.by_id.get(self.focus.id)
        is_paste = event.matches(QKeySequence.StandardKey.Paste)
        if box and box.field.submit and (is_paste or event.text().isalnum()):
            # A prompt takes typing at once. Giving it the keyboard sooner would trap a switch.
            box.setFocus()
            box.keyPressEvent(event)
        else:
            self.press_key(key_name(event), repeat=self._repeats.press_is_repeat(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._repeats.release(event)

    def press_key(self, key: str, *, repeat: bool) -> None:
        self.release()
        focus, sheet = self.focus, self.sheet
        shortcut = next((target for target in sheet.targets.values() if key in target.keys), None)
        if key in ARROWS or key in ("Tab", "Backtab"):
            if not focus.visible and focus.id:
                pass  # The first press only shows where the focus is.
            elif key in ARROWS:
                focus.toward(sheet, *ARROWS[key])
            else:
                focus.step(sheet, 1 if key == "Tab" else -1)
            focus.visible = True
            self._repaint_changes()
        elif repeat:
            pass  # A key that is leant on must not play a whole game.
        elif key in sheet.shortcuts:
            self.finish_motion()
            sheet.shortcuts[key]()
            self._acted()
        elif shortcut:
            focus.back_to_suggested(sheet)
            self.finish_motion()
            self.activate(shortcut.id)
        elif key in ("Return", "Space") and focus.id:
            focus.visible = True
            self.finish_motion()
            self.activate(focus.id)
        elif key in ("Return", "Space"):
            self.hurry()
