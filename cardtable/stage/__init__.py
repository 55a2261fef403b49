"""Shows every child's screen in one widget, and turns all kinds of input into presses.

A screen keeps no widgets. Whenever something changes it composes a fresh `Sheet` of pieces and
targets; the stage animates the difference, and serves mouse, touch and keyboard from the targets.
"""
