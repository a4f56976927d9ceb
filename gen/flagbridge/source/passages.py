"""Prose inside YAML, less its comments, and held back if it has swallowed keys by their indentation."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from flagbridge.names import keyword
from flagbridge.problems import Problem
from flagbridge.source.comments import without_comments
from flagbridge.source.findings import Findings
from flagbridge.source.meant import is_meant
from flagbridge.source.tree import Scalar

_SECRET = "gm_note"
# The keys of a turn and a battle that hold lists or entries.
_SECTIONS = ("orders", "outcomes", "changes", "alliances", "expect", "losses")
_KEY = re.compile(r"(?P<item>- +\{? *)?(?P<key>\w[\w -]{0,30}):(?:\s+(?P<value>.*))?")
_ENTRY = re.compile(r"- +(\{|[a-z_]+: )|[^:]+: *([\[{#]|$)")


def publishable(key: str, node: Scalar, absent: Collection[str], findings: Findings) -> Scalar:
    """What may be published of the value of `key`. `absent` has the keys that its entry could still take."""
    swallowed = _swallowed(node.lines, absent, findings.verbs)
    if swallowed and not is_meant(node.lines[0]):
        offset, name = swallowed
        message = f"`{name}:` on line {node.span.line + offset} is indented as part of `{key}`"
        hint = "move it left, to line up with its fellows; if it is prose, end this line with `# meant`"
        if key == _SECRET:
            message += ", so it has no effect"
            findings.add(Problem("no-effect", node.span, message, hint, severity="warning"))
        else:
            message += ", so it has no effect and the text is held back"
            findings.add(Problem("held-back", node.span, message, hint, severity="warning"))
            return replace(node, text="")
    text, doubts = without_comments(node.text)
    for doubt in doubts:
        findings.add(doubt.warning(node.span))
    return replace(node, text=text)


def _swallowed(
    lines: Sequence[str], absent: Collection[str], verbs: Collection[str]
) -> tuple[int, str] | None:
    """The first line that reads as YAML and not as a sentence, and its key."""
    filled = [(offset, line.strip()) for offset, line in enumerate(lines) if offset and line.strip()]
    fenced = False
    for index, (offset, line) in enumerate(filled):
        fenced ^= line.startswith(("```", "~~~"))
        if fenced or not (match := _KEY.fullmatch(line)):
            continue
        written, value = match["key"], match["value"] or ""
        key = keyword(written)
        if match["item"]:
            is_yaml = written in verbs or ("{" in match["item"] and written == key)
        elif key in _SECTIONS and value:
            is_yaml = value.startswith("{") or (written == key and value.startswith(("[", "#")))
        elif key in _SECTIONS:
            is_yaml = any(_ENTRY.match(following) for _, following in filled[index + 1 : index + 2])
        else:
            is_yaml = written in absent
        if is_yaml or key == _SECRET:
            return offset, written
    return None
