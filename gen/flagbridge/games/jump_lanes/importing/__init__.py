"""The spreadsheets that `import` reads for this game."""

from flagbridge.games.jump_lanes.importing import officers, roster, star_map

SPREADSHEETS = (star_map.MAP, roster.ROSTER, officers.OFFICERS)
