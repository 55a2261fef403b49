"""Draws the table of Tressette and Triumph, with its thirds and each side's working."""

from functools import cached_property

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.games.tressette.coach import Thirds
from cardtable.games.tressette.rules import SideScore, Tressette
from cardtable.games.tressette.table_thirds import Plates, put_mixed_number, thirds_words
from cardtable.games.tricks.facts import BasicTrickFacts, Trick
from cardtable.games.tricks.table import TrickTable
from cardtable.stage.looks import Panel
from cardtable.table.table import Feat
from cardtable.words import all_of, msg, nmsg


class TressetteTable(TrickTable[Tressette, BasicTrickFacts]):
    @cached_property
    def _plates(self) -> Plates:
        return Plates(self)

    @property
    def is_counting_up(self) -> bool:
        return isinstance(self.playback.subject, Thirds) or super().is_counting_up

    def lay_out(self, area: Box) -> None:
        if isinstance(thirds := self.playback.subject, Thirds):
            self._plates.lay_out(area, thirds)
        else:
            super().lay_out(area)

    def feat_of_trick(self, trick: Trick) -> Feat:
        eights = sum(self.game.is_point(card) for _, card in trick.plays)
        return Feat(min(Feat.HUGE, super().feat_of_trick(trick) + eights))

    def show_working(self, box: Box) -> bool:
        if not self.game.for_points:
            return False
        sheet, tallies = self.sheet, self.game.tallies(self.view.zones, self.view.facts)
        for side, (tally, row) in enumerate(zip(tallies, box.rows(2, 8), strict=True)):
            id = f"side:{side}"
            sheet.put(id, row, Panel(theme.PALE, 14))
            result, words = row.inset(12, 6).cut_right(150 if tally.spare_thirds else 50, 6)
            names, parts = words.at_most(words.w, 84).cut_top(34)
            who = all_of(self.names[seat] for seat in tally.seats)
            sheet.label(f"{id}:who", names, who, 20, theme.INK, align="left")
            sheet.label(
                f"{id}:parts", parts, _parts(tally), 18, theme.INK, align="left", bold=False
            )
            points, exact = result.at_most(result.w, 60).cut_right(50)
            if tally.spare_thirds:
                arrow, exact = exact.cut_right(30)
                put_mixed_number(sheet, id, exact, tally.in_thirds)
                sheet.label(f"{id}:arrow", arrow, "→", 24, theme.MUTED)
            sheet.label(f"{id}:points", points, str(tally.points), 37, theme.BLUE)
        return True


def _parts(tally: SideScore) -> str:
    parts = [thirds_words(tally.thirds)] * bool(tally.thirds)
    parts += [nmsg("{n} eight", "{n} eights", n=tally.eights)]
    parts += [msg("Most cards")] * tally.most_cards + [msg("The last trick")] * tally.last_trick
    return " + ".join(map(str, parts))
