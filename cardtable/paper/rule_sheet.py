"""One page of rules, for the options in force."""

from cardtable.art import theme
from cardtable.art.rebus import paint_rebus
from cardtable.engine.about import ORIGIN_NAMES
from cardtable.engine.cards import OILER_SUITS
from cardtable.engine.game import AnyGame
from cardtable.paper.document import Paper, document
from cardtable.words import msg, nmsg

OILER_CREDIT = msg(
    "The deck and the game come from Oiler (oiler.education). Cardtable is independent of them."
)


def rule_sheet(paper: Paper, game: AnyGame, name: str = "") -> bytes:
    title = name or game.about.title
    facts = [
        game.about.practises,
        nmsg("{n} player", "{n} players", n=game.players),
        nmsg("{n} card", "{n} cards", n=len(game.deck)),
    ]
    with document(paper, title) as pdf:
        body = pdf.page(title, " · ".join(map(str, facts)))
        credit, body = body.cut_bottom(16, 6)
        if game.deck[0].suit in OILER_SUITS:
            pdf.text(credit, OILER_CREDIT, 9, theme.MUTED)
        lines = -(-len(game.declared) // 2)
        settings, body = body.cut_bottom(18 * lines, 12)
        for option, box in zip(game.declared, settings.grid(lines, 2, 2), strict=False):
            value = option.describe(game.options[option.key])
            pdf.text(
                box, msg("{option}: {value}", option=option.label, value=value), 11, theme.MUTED
            )
        rules = [game.dealing_rule(), *game.rules()]
        for rule, row in zip(rules, body.stack(len(rules), 104, 6), strict=True):
            pdf.frame(row)
            picture, words = row.inset(10, 6).cut_left(150, 16)
            paint_rebus(pdf.painter, picture.at_most(150, 70).rect, rule.picture, theme.INK)
            if origin := ORIGIN_NAMES.get(rule.origin):
                tag, words = words.cut_bottom(12)
                pdf.text(tag, origin, 9, theme.MUTED, align="right")
            pdf.text(words, rule.text, 15)
    return pdf.data
