"""The names of sectors and levels."""

from flagbridge.games.ad4000.records import Sector


def sector_name(sector: Sector, levels: int) -> str:
    across, down, level = sector
    square = f"{chr(64 + across)}{down}" if across <= 26 else f"{across}-{down}"
    return square if levels == 1 else f"{square} {level_name(level, levels)}"


def level_name(level: int, levels: int) -> str:
    return ("upper", "lower")[level - 1] if levels == 2 else f"level {level}"
