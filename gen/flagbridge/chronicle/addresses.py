"""Where each thing's page is, from the site's root. Published links depend on these staying as they are."""

_FOLDERS = {
    "faction": "factions",
    "system": "systems",
    "ship": "ships",
    "officer": "officers",
    "battle": "battles",
    "briefing": "briefings",
    "article": "pages",
}


def page(kind: str, thing_id: str) -> str:
    return f"{_FOLDERS[kind]}/{thing_id}.html"


def turn_page(turn: int) -> str:
    return f"turns/{turn:03}.html"
