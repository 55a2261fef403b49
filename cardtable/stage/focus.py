"""Moves the keyboard focus among a sheet's targets."""

from cardtable.art.box import Box
from cardtable.stage.sheet import Sheet, Target

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Focus:
    def __init__(self) -> None:
        self.id = ""
        # The ring shows once the keyboard is used, and hides again for the mouse.
        self.visible = False
        self._suggested = ""
        self._place = Box(0, 0, 0, 0)

    def follow(self, sheet: Sheet) -> None:
        """Stay put on a new sheet, unless it suggests something new or the target has gone."""
        suggested = sheet.suggested if sheet.suggested in sheet.targets else ""
        if suggested != self._suggested or self.id not in sheet.targets or not self.visible:
            stays = self.visible and self.id in sheet.targets and not suggested
            self.id = self.id if stays else suggested
        self._suggested = suggested
        self.go_to(sheet, self.id)

    def go_to(self, sheet: Sheet, id: str) -> None:
        self.id = id
        if id in sheet.targets:
            self._place = sheet.targets[id].box

    def back_to_suggested(self, sheet: Sheet) -> None:
        self.go_to(sheet, self._suggested or self.id)

    def step(self, sheet: Sheet, by: int) -> None:
        ids = list(sheet.targets)
        if ids:
            at = ids.index(self.id) + by if self.id in ids else 0
            self.go_to(sheet, ids[at % len(ids)])

    def toward(self, sheet: Sheet, dx: int, dy: int) -> None:
        here = self._place

        def ahead(target: Target) -> float:
            return (target.box.cx - here.cx) * dx + (target.box.cy - here.cy) * dy

        def cost(target: Target) -> float:
            box = target.box
            aside = abs(box.cy - here.cy) if dx else abs(box.cx - here.cx)
            clear = max(0, aside - ((box.h + here.h) if dx else (box.w + here.w)) / 2)
            return abs(ahead(target)) + aside / 4 + 4 * clear + (200 if clear else 0)

        lost = self.id not in sheet.targets
        choices = [target for target in sheet.targets.values() if lost or ahead(target) > 1]
        if choices:
            self.go_to(sheet, min(choices, key=cost).id)
