"""Other people's software and type in a package. The build gathers each one's licence."""

from typing import NamedTuple


class Part(NamedTuple):
    name: str
    licence: str
    # Its name on the package index, where its licence file comes from.
    distribution: str = ""


PARTS = (
    Part("Qt", "LGPL-3.0"),
    Part("PySide6", "LGPL-3.0"),
    Part("Python", "Python-2.0"),
    Part("Andika", "OFL-1.1"),
    Part("attrs", "MIT", "attrs"),
    Part("cattrs", "MIT", "cattrs"),
    Part("openpyxl", "MIT", "openpyxl"),
    Part("et_xmlfile", "MIT", "et_xmlfile"),
    Part("xlrd", "BSD-3-Clause", "xlrd"),
    Part("calamine", "MIT", "python-calamine"),
    Part("typing_extensions", "PSF-2.0", "typing_extensions"),
    Part("charset-normalizer", "MIT", "charset-normalizer"),
    Part("platformdirs", "MIT", "platformdirs"),
    Part("PyNaCl", "Apache-2.0", "PyNaCl"),
    Part("cffi", "MIT-0", "cffi"),
    Part("spake2", "MIT", "spake2"),
    Part("hkdf", "BSD-2-Clause", "hkdf"),
    Part("psutil", "BSD-3-Clause", "psutil"),
    Part("wakepy", "MIT", "wakepy"),
    Part("Jeepney", "MIT", "jeepney"),
    Part("appnope", "BSD-2-Clause", "appnope"),
    Part("PyInstaller", "GPL + exception", "pyinstaller"),
)
