"""What a game adds to the site."""


class GamePages:
    """A game's map, templates and parts of pages."""
