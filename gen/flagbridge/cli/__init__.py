"""The commands. Only this package prints, and picks exit statuses."""

from flagbridge.cli import collector


def main() -> None:
    collector.pause()
    from flagbridge.cli import streams
    from flagbridge.cli.app import app

    streams.run(app)
