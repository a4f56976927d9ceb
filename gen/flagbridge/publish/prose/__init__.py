"""The GM's Markdown, from its files to its place on the site."""
