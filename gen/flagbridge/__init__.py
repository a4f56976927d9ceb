"""Flagbridge: a static-site generator for Full Thrust campaign archives. Every module is private."""
