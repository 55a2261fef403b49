"""Counts down a timed game. A game with no time limit never needs waking."""


class Clock:
    def __init__(self) -> None:
        self.seconds = 0
        self.allowed = 0
        self.ticks_at: float | None = None

    def limit_to(self, minutes: int) -> None:
        """The shortest limit holds. 0 sets none."""
        self.allowed = min(filter(None, (self.allowed, 60 * minutes)), default=0)

    @property
    def is_up(self) -> bool:
        return 0 < self.allowed <= self.seconds

    def run(self, wanted: bool, now: float) -> None:
        if not wanted or self.seconds >= self.allowed:
            self.ticks_at = None
        elif self.ticks_at is None:
            self.ticks_at = now + 1

    def tick(self, now: float) -> bool:
        """One second at most, so that a laptop that has slept has used up no time."""
        if self.ticks_at is None or now < self.ticks_at:
            return False
        self.seconds += 1
        self.ticks_at = self.ticks_at + 1 if now < self.ticks_at + 1 else now + 1
        return True
