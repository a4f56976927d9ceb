"""This game's parts of the site."""

from flagbridge.publish.game_pages import GamePages


class Pages(GamePages):
    pass
