"""Where the built-in theme is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
# A checkout keeps the theme at its top level, and a wheel carries it inside the package.
THEME = (_PACKAGE if (_PACKAGE / "themes").is_dir() else _PACKAGE.parents[1]) / "themes/default"
TEMPLATES = THEME / "templates"
