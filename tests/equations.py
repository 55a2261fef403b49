"""Checks the equations and inequalities in a text, without the product's own arithmetic."""

import operator
import re
from fractions import Fraction

_NUMBER = r"\d+(?:/\d+)?"
_SIDE = rf"{_NUMBER}(?: [-+*/] {_NUMBER})*"
_STATEMENT = re.compile(rf"({_SIDE}) ([=<>→]) ({_SIDE})")
_RELATIONS = {"=": operator.eq, "→": operator.eq, "<": operator.lt, ">": operator.gt}
_PLAIN = str.maketrans("−×·÷:\N{NO-BREAK SPACE}", "-**// ")


def _value(side):
    return eval(re.sub(_NUMBER, r'F("\g<0>")', side), {"F": Fraction})


def truths(text):
    """Whether each statement in the text is true. A card, such as 3r, stands for its value."""
    plain = re.sub(r"(?<=\d)[a-z]\b", "", str(text).translate(_PLAIN))
    return [_RELATIONS[sign](_value(a), _value(b)) for a, sign, b in _STATEMENT.findall(plain)]
