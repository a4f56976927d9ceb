"""The small campaign with a writeup of its battle, and what comes of that."""

import io
import json

from PIL import Image
from sites import TURNS, ford_war

from support import flagbridge

WRITEUP, PAGE = "content/battles/ford.md", "battles/ford-t2.html"
WRITTEN_UP = (TURNS[0], TURNS[1] + "    writeup: battles/ford.md\n", TURNS[2])


def with_writeup(root, text, more=()):
    return ford_war(root, {WRITEUP: text, **dict(more)}, turns=WRITTEN_UP)


def problems(root):
    found = json.loads(flagbridge("check", root, "--json").stdout)["problems"]
    return [(each["severity"], each["code"], each["file"], each["line"]) for each in found]


def photos(files):
    return [
        Image.open(io.BytesIO(data)) for path, data in sorted(files.items()) if path.startswith("photos/")
    ]
