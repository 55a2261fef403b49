"""Lists the targets that Next for you may suggest."""

from cardtable.games.practice import Practice


class AddemupPractice(Practice):
    def targets(self) -> tuple[int, ...]:
        if self.options["flip_target"]:
            return ()
        if self.options["top"] > 10:
            return (48, 56, 60, 72, 100)
        others = {"add": (8, 10), "multiply": (24, 36), "divide": (12, 24, 36)}
        return others.get(self.options["operations"], (6, 8, 10, 12, 15, 20))
