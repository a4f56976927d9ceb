"""The GM's tools: starting a campaign, drafting turns, comparing revisions and importing designs."""


class CannotDo(Exception):
    """What was asked cannot be done, though the campaign may be sound. The message says what to do."""
