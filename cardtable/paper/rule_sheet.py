"""Prints one page of rules, for the options in force."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.art.reading_order import in_reading_order
from cardtable.art.rebus import paint_rebus
from cardtable.art.stickers import is_sticker, paint_sticker
from cardtable.engine.about import ORIGIN_NAMES, Rule
from cardtable.engine.cards import OILER_SUITS
from cardtable.engine.game import AnyGame
from cardtable.games.materials import materials_of
from cardtable.paper.document import Paper, document
from cardtable.words import Msg, msg, nmsg

OILER_CREDIT = msg(
    "The deck and the game come from Oiler (oiler.education). Cardtable is independent of them."
)


def rule_sheet(
    paper: Paper, game: AnyGame, name: str = "", own_rule: str = "", picture: str = ""
) -> bytes:
    title = name or game.about.title
    with document(paper, title) as pdf:
        paint_rules(pdf, game, title, own_rule, picture)
    return pdf.data


def paint_rules(
    pdf: Document, game: AnyGame, title: Msg | str, own_rule: str = "", sticker: str = ""
) -> None:
    facts = [
        game.practises,
        nmsg("{n} player", "{n} players", n=game.players),
        nmsg("{n} card", "{n} cards", n=len(game.deck)),
    ]
    body = pdf.page(title, " · ".join(map(str, facts)))
    if is_sticker(sticker):
        corner, _ = in_reading_order(Box(body.x, body.y - 100, body.w, 56).cut_right(56))
        paint_sticker(pdf.painter, corner.rect, sticker, True)
    credit, body = body.cut_bottom(16, 6)
    if game.deck[0].suit in OILER_SUITS:
        pdf.text(credit, OILER_CREDIT, 9, theme.MUTED)
    elif type(game)(game.players, {}).deck[0].suit in OILER_SUITS:
        text = msg("The game comes from Oiler (oiler.education). Cardtable is independent of them.")
        pdf.text(credit, text, 9, theme.MUTED)
    lines = -(-len(game.declared_in_use) // 2)
    settings, body = body.cut_bottom(18 * lines, 12)
    places = in_reading_order(settings.grid(lines, 2, 2))
    for option, box in zip(game.declared_in_use, places, strict=False):
        value = option.describe(game.options[option.key])
        pdf.text(box, msg("{option}: {value}", option=option.label, value=value), 11, theme.MUTED)
    if notes := materials_of(game).real_card_notes():
        foot, body = body.cut_bottom(34 + 21 * len(notes), 8)
        pdf.frame(foot, colour=theme.INK)
        heading, *rows = foot.inset(10, 6).rows(len(notes) + 1)
        pdf.text(heading, msg("With real cards"), 13, bold=True)
        for note, row in zip(notes, rows, strict=True):
            pdf.text(row, note, 12)
    ready, body = body.cut_top(24, 6)
    pdf.text(ready, materials_of(game).cards_needed(), 15, bold=True)
    rules = [game.dealing_rule(), *game.rules()]
    if own_rule:
        rules.append(Rule(msg("Our own rule: {rule}", rule=own_rule), "icon:pencil"))
    for rule, row in zip(rules, body.stack(len(rules), 104, 6), strict=True):
        pdf.frame(row)
        picture, words = in_reading_order(row.inset(10, 3).cut_left(150, 16))
        paint_rebus(pdf.painter, picture.at_most(150, 70).rect, rule.picture, theme.INK)
        if origin := ORIGIN_NAMES.get(rule.origin):
            # Under the words, it would leave a crowded page's rule one line of small print.
            parts = words.cut_bottom(11) if words.h > 40 else words.cut_right(52, 4)
            tag, words = in_reading_order(parts)
        pdf.text(words, rule.text, 15)
        if origin:  # last, so that a PDF reader does not put it inside the sentence
            pdf.text(tag, origin, 9, theme.MUTED, align="right")
