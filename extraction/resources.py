"""Where the shipped `grammars`, `lexicons` and `examples` folders are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel holds them inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
