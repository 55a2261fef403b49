"""Translates Qt's own file dialogs, standard buttons and text menus."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardtable.words import SOURCE_LANGUAGE, languages

_translator: QTranslator | None = None
_language = SOURCE_LANGUAGE


def set_qt_language(code: str) -> None:
    """Qt speaks English if it has no catalogue for `code`."""
    global _translator, _language
    # Every widget is told of a change, and lays itself out again.
    if code == _language:
        return
    if _translator is not None:
        QCoreApplication.removeTranslator(_translator)
    _translator, _language = QTranslator(), code
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _translator.load(QLocale(code), "qtbase", "_", folder):
        QCoreApplication.installTranslator(_translator)


def system_language() -> str:
    """The first of the user's preferred languages that Cardtable speaks."""
    spoken = {code.partition("_")[0] for code in languages()}
    preferred = QLocale.system().uiLanguages()
    return next((code for code in preferred if code.partition("-")[0] in spoken), "")
