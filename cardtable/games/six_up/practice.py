"""Lists the targets that Next for you may suggest."""

from cardtable.games.practice import Practice


class SixUpPractice(Practice):
    def targets(self) -> tuple[int, ...]:
        return (6, 8, 10, 12) if self.options["grid"] == "2x2" else (8, 10, 12, 15, 18)
