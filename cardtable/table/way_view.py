"""Shows a way in place of the game: its picture, its steps, and the cards that it is about."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardtable.art import manipulatives, theme
from cardtable.art.box import Box
from cardtable.art.reading_order import in_reading_order, reading_side
from cardtable.coach.operations import DIVIDE, SUBTRACT
from cardtable.coach.questions import AnswerMethod
from cardtable.coach.ways.catalogue import ways_for
from cardtable.coach.ways.diagrams import ASKED, Diagram
from cardtable.coach.ways.steps import WayPosition, remark_in
from cardtable.coach.ways.way import FIRST, SAME, SECOND, Way, equation, with_missing_number
from cardtable.engine.cards import Card
from cardtable.engine.zones import HAND
from cardtable.play.current_question import CurrentQuestion
from cardtable.play.playback import Playback
from cardtable.stage.looks import PAPER, Art, CardLook, Label, Look, Panel, Style, avatar
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Piece, Sheet
from cardtable.table.diagrams.layout import description_of, number_reached, pieces_of, put_diagram
from cardtable.table.diagrams.pieces import HANDLE
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, msg, number

PICTURE = "way-picture"
_SIDE = 284
# The strip has five rows of keys, and the keypad four.
_STRIP, _KEYPAD = 266, 232
_HAND = 58
_HEAD, _REMARK, _FOOT = 60, 42, 40
_DONE = Panel("#dff3e3", 20)


class WayView:
    """Remembers how often the picture has been touched for the step in hand."""

    def __init__(self, playback: Playback, window: WindowInterface) -> None:
        self._playback, self._window = playback, window
        self._step: Hashable = None
        self._touches = 0
        self._diagrams: Sequence[Diagram] = ()
        # What to touch first, until the child has begun.
        self.invitation: Box | None = None
        # What is left for the bubble, while the paper shows the remark on a wrong answer.
        self.bubble_words: Msg | None = None

    def put(self, sheet: Sheet, area: Box, at: WayPosition, way: Way) -> Box:
        """Fills the cloth. Returns the place for the strip or the keypad."""
        playback, quiz = self._playback, self._playback.quiz
        solved = playback.solved
        question = quiz.question if quiz else solved.question if solved else None
        assert question
        side, paper = area.cut_right(_SIDE, 12)
        is_strip = question.method is AnswerMethod.STRIP
        keys, cards = side.cut_bottom(_STRIP if is_strip else _KEYPAD, 10)
        if None in at.cards and at.fact.operation in (SUBTRACT, DIVIDE):
            # A hidden card is asked for in this form, and its way takes away or divides.
            line, cards = cards.cut_bottom(_FOOT, 6)
            asked = with_missing_number(at.fact, answered=not quiz)
            look = Label(str(asked), 28, theme.INK, backing=Panel(theme.PAPER, 12))
            sheet.put("way-asked", line, look, name=asked)
        self._put_cards(sheet, cards, at.cards, question.seat)
        sheet.put("way", paper, PAPER)
        head, rest = paper.inset(12, 8).cut_top(_HEAD)
        foot, picture = rest.cut_bottom(_FOOT, 10)
        self._put_head(sheet, head, at)
        self.bubble_words = None
        if quiz and (remark := remark_in(question)):
            note, picture = picture.cut_top(_REMARK, 8)
            _put_remark(sheet, note.moved(0, 4), at.said, remark)
            self.bubble_words = None if quiz.misses else way.steps[at.step].text
        _put_steps(sheet, foot, at, way, is_told=bool(quiz and quiz.is_told))
        self._diagrams = way.steps[at.step].diagrams if at.step < len(way.steps) else (way.end,)
        # Two tries at one move share an id, although each has its own fact.
        if (question.id, at.fact) != self._step:
            self._step, self._touches = (question.id, at.fact), 0
        if quiz and quiz.is_told:
            self._touches = len(self._diagrams) - 1
        self._put_picture(sheet, picture, avatar(*playback.seating.face(question.seat)))
        if quiz and question.method is AnswerMethod.POINT:
            _put_fraction_choices(sheet, keys, quiz)
        return keys

    @property
    def has_more_to_show(self) -> bool:
        return self._touches < len(self._diagrams) - 1

    def touch(self) -> None:
        """Moves the picture on, or once it has nothing more to show takes it back to the start."""
        if not self.has_more_to_show:
            self._touches = 0
            self._window.play_sound("tap")
            return
        self._touches += 1
        self._window.play_sound(f"count-{min(self._touches, 20)}")
        if reached := number_reached(*self._diagrams[self._touches - 1 : self._touches + 1]):
            self._window.say(msg("And now?") if reached == ASKED else reached)

    def _put_picture(self, sheet: Sheet, box: Box, hopper: Look) -> None:
        diagram, quiz = self._diagrams[self._touches], self._playback.quiz
        pieces = put_diagram(sheet, diagram, box, hopper)
        description = description_of(diagram)
        sheet.described[PICTURE], sheet.for_reader = (box, description), str(description)
        self.invitation = None
        if not quiz or quiz.is_told or len(self._diagrams) == 1:
            return
        name = (
            msg("{picture} Move it on.") if self.has_more_to_show else msg("{picture} Start again.")
        )
        name = name.fill(picture=description)
        sheet.target(PICTURE, box, name, self.touch, keys=["n"])
        if self.has_more_to_show:
            after = pieces_of(self._diagrams[self._touches + 1], box, hopper)
            mover = _next_to_change(pieces, after)
            if not self._touches:
                self.invitation = mover.box if mover else box.centred(box.w / 3, box.h / 3)
            if mover and mover.travels is not None:
                drops = [Drop(PICTURE, box, self.touch, welcome=False)]
                sheet.target(f"way:{mover.id}", mover.box, name, self.touch, drops=drops)

    def _put_head(self, sheet: Sheet, box: Box, at: WayPosition) -> None:
        playback, is_asking = self._playback, self._playback.quiz is not None
        leave, box = box.cut_right(150, 8)
        another, box = box.cut_right(176, 8)
        name, fact = box.cut_bottom(20)
        written = equation(at.fact, answered=not is_asking)
        look = Label(str(written), 34, theme.BLUE, align="left")
        pulse = None if is_asking else Pulse(Motion.BOUNCE)
        sheet.put("way-fact", fact, look, name=written, pulse=pulse)
        sheet.label("way-name", name, at.name.label, 17, theme.MUTED, align="left")
        if not is_asking:
            return
        button = partial(sheet.button, style=Style.PALE)
        if len(ways_for(at.fact)) > 1:
            place, text = another.cut_top(48)[0], msg("Another way")
            button("another-way", place, text, playback.change_way, icon="reverse", keys=["w"])
        place, text = leave.cut_top(48)[0], msg("I know it")
        button("leave-way", place, text, playback.leave_way, icon="back", keys=["k"])

    def _put_cards(self, sheet: Sheet, box: Box, cards: Sequence[Card | None], seat: int) -> None:
        """The cards keep their ids, so they glide here from the table and back."""
        view, digits = self._playback.view, self._window.shows_digits
        tokens = {card: token for zone in view.zones for token, card in view.slots(zone) if card}
        held = view.known(HAND[seat]) if HAND[seat] in view.zones else ()
        hand = [card for card in held if card not in cards]
        places = box.spread(len(cards), 6)
        if hand:
            row, box = box.cut_bottom(_HAND, 8) if cards else (box, box)
            places = [*box.spread(len(cards), 6), *row.spread(len(hand), 4)]
        for at, (card, place) in enumerate(zip((*cards, *hand), places, strict=True)):
            id = f"card:{tokens[card]}" if card in tokens else f"way-card:{at}"
            name = card.spoken if card else msg("a face-down card")
            sheet.put(id, place, CardLook(card, digits=digits), travels=0, name=name)


def _next_to_change(now: Sequence[Piece], after: Sequence[Piece]) -> Piece | None:
    """The piece that the next touch will move or count, or else the diagram's handle."""
    later = {piece.id: piece for piece in after}
    in_sight = [each for each in now if each.travels is not None and not each.buried]
    handles = [each for each in now if each.id == HANDLE]
    changed = [each for each in in_sight if later.get(each.id, each) != each]
    moved = [each for each in changed if later[each.id].box != each.box]
    # Where all the rows move apart, the cut is at the first that changes colour.
    moved.sort(key=lambda each: later[each.id].look == each.look)
    return next(iter(handles + moved + changed), None)


def _put_remark(sheet: Sheet, box: Box, said: int | None, remark: Msg) -> None:
    """The child's own answer comes first, crossed out, since the remark calls it "that"."""
    sheet.put("way-remark", box, Panel(theme.PALE, 12))
    answer, words = in_reading_order(box.inset(5, 1).cut_left(66, 10))
    if said is not None:
        look = Label(str(number(said)), 24, theme.INK, backing=Panel(theme.PAPER, 9))
        sheet.put("way-remark:said", answer.inset(0, 4), look)
        sheet.put("way-remark:line", answer.centred(50, 2), Panel(theme.MUTED, 1), tilt=-20)
    sheet.label("way-remark:words", words, remark, 21, theme.INK, align=reading_side("left"))


def _put_steps(sheet: Sheet, box: Box, at: WayPosition, way: Way, *, is_told: bool) -> None:
    """Each step in figures: those answered, the one in hand, and an empty place for the rest."""
    for index, (step, place) in enumerate(
        zip(way.steps, box.line(len(way.steps), 230, 8), strict=True)
    ):
        id = f"way-step:{index}"
        if index > at.step:
            sheet.put(id, place.inset(2), Art(manipulatives.paint_tray, (True,)))
            continue
        written = step.equation(answered=index < at.step or is_told)
        backing = _DONE if index < at.step else Panel(theme.GOLD, 20, raised=True)
        look = Label(str(written), 25, theme.INK, backing=backing)
        sheet.put(id, place, look, name=written, pulse=Pulse(Motion.BOUNCE, look.text))


def _put_fraction_choices(sheet: Sheet, box: Box, quiz: CurrentQuestion) -> None:
    sheet.put("choices", box, PAPER)
    same, both = box.inset(8).cut_bottom(56, 10)
    operands, misses = quiz.question.operands, quiz.posed.misses

    def button(answer: str, place: Box, name: object, icon: str = "") -> None:
        shake = Pulse(Motion.SHAKE, len(misses)) if misses[-1:] == (answer,) else None
        sheet.button(
            f"answer:{answer}",
            place,
            str(name),
            partial(quiz.answer, answer),
            icon=icon,
            style=Style.SKY,
            size=24,
            wordless=not icon,
            pulse=shake,
        )

    for answer, place, fraction in zip(
        (FIRST, SECOND), both.columns(2, 10), (operands[:2], operands[2:]), strict=True
    ):
        button(answer, place, "{}/{}".format(*fraction))
        look = Art(manipulatives.paint_stacked_fraction, fraction)
        sheet.put(f"fraction:{answer}", place.inset(14, 20), look)
    button(SAME, same, msg("The same"), "same")
