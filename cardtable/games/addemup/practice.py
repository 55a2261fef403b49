"""Lists the targets that Next for you may suggest."""

from cardtable.games.practice import Practice


class AddemupPractice(Practice):
    def targets(self) -> tuple[int, ...]:
        return () if self.options["flip_target"] else (6, 8, 10, 12, 15, 20)
