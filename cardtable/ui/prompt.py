"""Shows a question or a notice over the current screen."""

from collections.abc import Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.stage.looks import Panel, Style, character, icon
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.screen_stack import Layer, Stack
from cardtable.words import Msg, msg


class Prompt(Layer):
    """A sentence and a button for each reply. The first is the safe one, which Escape gives."""

    see_through = True

    def __init__(
        self, window: Stack, text: Msg | str, replies: Sequence[Reply] = (), picture: str = "info"
    ) -> None:
        self.window = window
        self.text, self.picture = text, picture
        self.replies = replies or [Reply(msg("OK"), "check")]

    @property
    def speaks(self) -> bool:
        """Whether the voice reads out the sheet's caption."""
        return self.window.voice_is_on(youngest=False)

    def compose(self, sheet: Sheet) -> None:
        sheet.veil()
        paper = sheet.area.centred(660, 290).moved(0, 40)
        sheet.put("paper", paper, Panel(theme.PAPER, raised=True))
        mood = Mood.THINKING if len(self.replies) > 1 else Mood.CALM
        sheet.put("asker", behind_table(paper.x + 130, paper.y + 3, 140), character("owl", 0, mood))
        buttons, words = paper.inset(24).cut_bottom(64, 14)
        picture, words = words.cut_left(84, 18)
        sheet.put("picture", picture.fit(), icon(self.picture, theme.BLUE))
        sheet.label("question", words, self.text, 26, theme.INK, align="left")
        for at, box in enumerate(buttons.line(len(self.replies), 280, 16)):
            reply = self.replies[at]
            sheet.button(
                f"reply:{at}",
                box,
                reply.text,
                partial(self._answer, reply),
                icon=reply.icon,
                style=Style.PALE if at else Style.MAIN,
                size=22,
                keys=[] if at else ["Escape"],
            )
        sheet.suggested, sheet.caption = "reply:0", str(self.text)

    def _answer(self, reply: Reply) -> None:
        self.window.pop()
        if reply.action:
            reply.action()
