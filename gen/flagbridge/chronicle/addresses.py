"""Where each thing's page is, from the site's root. Published links depend on these staying as they are."""

# Any other kind's folder is its plural.
_FOLDERS = {"article": "pages"}


def page(kind: str, thing_id: str) -> str:
    folder = _FOLDERS.get(kind, f"{kind}s")
    return f"{folder}/{thing_id}.html"


def turn_page(turn: int) -> str:
    return f"turns/{turn:03}.html"
