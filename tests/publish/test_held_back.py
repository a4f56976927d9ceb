"""Prose that may be a secret stays out of the site, and ordinary prose stays in."""

import json

import pytest
from sites import SETUP, TURNS, Page, differences, ford_war, mentions, site_of

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.source.comments import without_comments
from support import flagbridge, replaced

DELAYED = SETUP + "publish_delay: 1\n"
SLIPS = {
    "no opening": "faction: Red\n---\n",
    "no dashes": "title: Plans\nfaction: Red\n\n",
    "capitals": "Faction: Red\n\n",
    "a turn": "turn: 9\n---\n",
    "a turn in capitals": "Turn: 9\n\n",
    "a subject": "about: Sleeper\n---\n",
    "a heading above": "# Plans\n\n---\nfaction: Red\n---\n",
    "a comment above": "<!-- draft -->\n---\nfaction: Red\n---\n",
    "a YAML comment above": "# draft\n---\nfaction: Red\n---\n",
    "a chat's preamble": "Here is the file:\n\n---\nfaction: Red\n---\n",
    "much above": "A line.\n\n" * 20 + "---\nfaction: Red\n---\n",
    "stars": "***\nfaction: Red\n***\n",
    "spaced stars": "* * *\n\nfaction: Red\n\n* * *\n",
    "spaced dashes": "- - -\nfaction: Red\n- - -\n",
    "underscores": "___\nfaction: Red\n___\n",
    "equals signs": "===\nfaction: Red\n===\n",
    "tildes": "~~~\nfaction: Red\n~~~\n",
    "minus signs": "−−−\nfaction: Red\n−−−\n",
    "escaped": "\\---\nfaction: Red\n\\---\n",
    "escaped, with breaks": "\\---  \nturn: 9\\\n\\---\n",
    "a no-break space": "---\xa0\nfaction: Red\n---\xa0\n",
    "a zero-width space": "\u200b---\nfaction: Red\n---\n",
    "a language": "---yaml\nfaction: Red\n---\n",
    "a comment on the dashes": "--- # secret\nfaction: Red\n---\n",
    "one line": "--- faction: Red ---\n",
    "one line, with a title": "--- title: Plans faction: Red ---\n",
    "a second block": "---\ntitle: Plans\n---\n---\nfaction: Red\n---\n",
    "a second block, spaced": "---\ntitle: Plans\n---\n\n---\n\nFaction: Red\n\n---\n",
    "a doubled opening": "---\n---\nfaction: Red\n---\n",
    "below the block": "---\ntitle: Plans\n---\nfaction: Red\n\n",
    "a blank faction": "---\nfaction:\n---\n",
    "a blank turn": "---\nturn: ~\n---\n",
    "under a title": "---\ntitle: |\n  Plans\n  faction: Red\n---\n",
    "in a comment": "<!--\nfaction: Red\n-->\n",
    "in a one-line comment": "<!-- faction: Red -->\n",
    "in a fence": "```yaml\nfaction: Red\n```\n",
    "indented": "    faction: Red\n\n",
    "quoted": "> ---\n> faction: Red\n> ---\n\n",
    "made a heading": "## faction: Red\n",
    "made bold": "**faction:** Red\n\n",
    "made a list": "- faction: Red\n\n",
    "made a table": "| faction | Red |\n|---|---|\n\n",
    "JSON": '{\n  "faction": "Red"\n}\n',
    "TOML": 'faction = "Red"\n\n',
    "a wide colon": "faction：Red\n\n",
    "a space before the colon": "faction : Red\n\n",
}
ORDINARY = [
    "Turn: 3 was bloody.\n",
    "# Turn: 3\n",
    "**Turn:** 3\n",
    "A line.\n\n" * 20 + "Turn: 3\n\nFaction: Red\n",
    "It was a hard day for the smaller\nfaction: three ships were lost by noon.\n",
    "| Faction | Ships |\n|---|---|\n| Red | 3 |\n",
    "| Turn | Ships |\n|---|---|\n| 1 | 3 |\n",
    "Start a secret so:\n\n```\n---\nfaction: Red\n---\n```\n",
    "Start a turn so:\n\n    turn: 3\n\n",
    "About: our club\n",
    "About: our club\n" + "-" * 80 + " and so on\n",
    "We lost 50% of them.\n\nThey lost 60%.\n",
    "Faction: Red <!-- meant -->\n",
    "---\n---\nFaction: Red\n",
    "---\ntitle: Log\n---\nTurn: 3\n",
    "---\nfaction: # meant\n---\n",
]


def warnings(root):
    return [each["code"] for each in json.loads(flagbridge("check", root, "--json").stdout)["problems"]]


def prose_in(root, **view):
    """The words of every file and note that a view publishes."""
    site = pipeline.site_of(root, pipeline.check(root).chronicle, View(**view))
    return " ".join(text.plain for text in site.library.texts())


@pytest.mark.parametrize("top", SLIPS.values(), ids=SLIPS)
def test_front_matter_slightly_off_holds_the_file_back(top, tmp_path):
    root = ford_war(tmp_path, {"content/tale.md": top + "Ambush!\n"})
    assert warnings(root) == ["held-back"]
    assert "Ambush" not in prose_in(root) + prose_in(root, faction="Blue")
    assert "Ambush" in prose_in(root, gm=True)


@pytest.mark.parametrize("top", ORDINARY)
def test_ordinary_prose_is_published(top, tmp_path):
    root = ford_war(tmp_path, {"content/tale.md": top + "\nThe end.\n"})
    assert warnings(root) == []
    assert "The end." in prose_in(root)


@pytest.mark.parametrize(
    ("file", "top"),
    [
        ("nsl-betrays-nac.md", "---\ndraft: true\n---\n"),
        ("nsl-betrays-nac.md", "---\npublish: false\nabout: Lance\n---\n"),
        ("nsl-betrays-nac.md", "---\nturn:\n---\n"),
        ("nsl-betrays-nac.md", "# Ambush\nfaction: Red\n\n"),
        ("battles/nsl-betrays-nac.md", ""),
        ("club-rules.md", "---\ndraft: true\n---\n"),
    ],
    ids=[
        "a draft",
        "about a design",
        "a blank key",
        "a stray key",
        "an unnamed writeup",
        "a rival's address",
    ],
)
def test_a_file_that_is_held_back_leaves_no_trace(file, top, tmp_path):
    setup, others = DELAYED + "url: https://example.org/\n", {"content/club/rules.md": "Be kind."}
    tale = {f"content/{file}": top + "[[Valour]] is the ambush's prey."}
    held = ford_war(tmp_path / "held", others | tale, setup=setup)
    none = ford_war(tmp_path / "none", others, setup=setup)
    for faction in (None, "Blue"):
        assert differences(site_of(held, faction=faction), site_of(none, faction=faction)) == []


def test_a_held_writeup_leaves_its_battle_without_one(tmp_path):
    turns = (TURNS[0], TURNS[1] + "    writeup: ford.md\n")
    held = site_of(ford_war(tmp_path / "held", {"content/ford.md": "faction: Red\n\nAmbush"}, turns=turns))
    assert differences(held, site_of(ford_war(tmp_path / "none", turns=TURNS[:2]))) == []


UNNAMED = {
    "a copy": (DELAYED, "fights/ford - Copy.md", "", True),
    "the first": (DELAYED, "battles/first.md", "", True),
    "a title": (DELAYED, "battles/first.md", "---\ntitle: Second Ford\n---\n", True),
    "an author": (DELAYED, "battles/first.md", "---\nauthor: Ann\ndraft: false\n---\n", True),
    "a subject": (DELAYED, "battles/first.md", "---\nabout: Ford\n---\n", True),
    "empty front matter": (DELAYED, "fights/more.md", "---\n---\n", True),
    "published": (DELAYED, "fights/more.md", "---\ntitle: More\npublish: true\n---\n", False),
    "a turn that is public": (DELAYED, "fights/more.md", "---\nturn: 0\n---\n", False),
    "meant": (DELAYED, "fights/more.md", "<!-- meant -->\n", False),
    "another folder": (DELAYED, "club/more.md", "", False),
    "no delay": (SETUP, "fights/more.md", "", False),
}


@pytest.mark.parametrize(("setup", "file", "top", "held"), UNNAMED.values(), ids=UNNAMED)
def test_under_a_delay_a_writeup_waits_for_its_battle(setup, file, top, held, tmp_path):
    turns = (TURNS[0], TURNS[1] + "    writeup: fights/ford.md\n")
    files = {"content/fights/ford.md": "A fight.", f"content/{file}": top + "Ambush"}
    root = ford_war(tmp_path, files, setup=setup, turns=turns)
    assert warnings(root) == ["held-back"] * held
    assert ("Ambush" in prose_in(root)) != held


def test_a_design_does_not_pass_for_the_secret_ship_of_its_name(tmp_path):
    turns = ("", "orders: {Red: [{build: Lance, design: Dart, at: Keep}]}")
    root = ford_war(
        tmp_path, {"content/new.md": "---\nabout: Lance\n---\nAmbush"}, setup=DELAYED, turns=turns
    )
    public = site_of(root)
    assert "pages/new.html" not in public
    assert mentions(public, "Ambush") == []
    assert "Ambush" not in prose_in(root, faction="Blue")
    assert "Ambush" in Page(site_of(root, faction="Red")["ships/red-lance-t2.html"]).text


def test_a_later_ship_does_not_pass_for_the_unseen_first_of_its_name(tmp_path):
    turns = (
        "orders: {Red: [{rename: Sleeper, to: Dozer}, {rename: Spark, to: Sleeper}]}",
        TURNS[0],
        TURNS[1],
    )
    files = {
        "content/old.md": "---\nabout: Sleeper\n---\nAmbush",
        "content/met.md": "---\nabout: Anvil\n---\nFamous",
    }
    root = ford_war(tmp_path, files, turns=turns)
    assert prose_in(root, faction="Blue") == "Famous"
    assert "Ambush" in prose_in(root, faction="Red")


@pytest.mark.parametrize(
    ("front", "warned", "readers"),
    [
        ("about: Van", True, [None]),
        ("about: Red/Van", False, [None, "Red"]),
        ("about: Van\nfaction: Red", False, ["Red"]),
    ],
)
def test_a_name_that_two_factions_use(front, warned, readers, tmp_path):
    setup = replaced(SETUP, {"name: Hammer": "name: Van"})
    root = ford_war(tmp_path, {"content/van.md": f"---\n{front}\n---\nAmbush"}, setup=setup, turns=[""])
    assert warnings(root) == ["ambiguous-name"] * warned
    assert [each for each in (None, "Blue", "Red") if "Ambush" in prose_in(root, faction=each)] == readers


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("a <!-- x --> b", "a b"),
        ("a %% x %% b%%x%%.", "a b."),
        ("a\n<!-- x -->\nb <!-- x -->\nc", "a\nb\nc"),
        ("<!-- x --> <!-- x -->\na", "a"),
        ("a <!-- x\n\n# x\n\nx --> b", "a b"),
        ("%%\n```\nx\n%%\na <!-- x -->", "a"),
        ("<!-- `x --> a` <!-- x -->", "a`"),
        ("a ` b\n\n<!-- x --> `", "a ` b\n\n`"),
        ("> - a <!-- x -->", "> - a"),
        ("a[^1]\n\n[^1]: b\n\n    c <!-- x -->", "a[^1]\n\n[^1]: b\n\n    c"),
        ("![a <!-- x -->](b.png)", "![a ](b.png)"),
        ("a <!— x —> b", "a b"),
        ("a\n\n    %% x %%\n\nb", "a\n\n\nb"),
        ("a\n\n\t<!-- x\n\nx -->\nb", "a\n\nb"),
        ("\t%% x %%\na", "a"),
        ("- a\n\n      ` %% x %% `", "- a\n\n      ` `"),
        ("```\na\n\n%% x %%", "```\na\n\n"),
        ("| a ` | %% x %% | ` |\n|-|-|-|", "| a ` | | ` |\n|-|-|-|"),
        ("turn 5%% x\n\nx %% a", "turn 5 a"),
        ("turn 3%% x %% and 4 %% x %%", "turn 3 and 4"),
        ("`<!-- a -->` and ``%% ` %%``", None),
        ("```\n<!-- a -->\n\n```", None),
        ("| `%%` | `<!--` |\n|-|-|", None),
        ("- a\n\n  ~~~\n  <!-- a -->\n  ~~~", None),
        ("\\<!-- a --> \\%% b", None),
    ],
)
def test_comments_are_dropped_outside_code(written, left):
    assert without_comments(written) == (left or written, ())


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("Calm <!-- Ambush\n\nAmbush", "Calm"),
        ("Calm 3 %% Ambush", "Calm 3"),
        ("Calm 3%% Ambush\n\nAmbush", "Calm 3"),
        ("Calm\n\n    %% Ambush\n\nAmbush", "Calm"),
        ("Calm %% Ambush %% seas\n\n%% Ambush", "Calm seas"),
        ("Calm 50%% of %% Ambush %% them", "Calm 50"),
        ("Calm 50 %% of %% Ambush\nAmbush %% them", "Calm 50"),
        ("Calm %% Ambush\n\nseas %% Ambush\n%%", "Calm"),
        ("Calm 50%% of\n\n%% Ambush %%\n\nand 60%% seas", "Calm 50 seas"),
    ],
)
def test_marks_in_doubt_hold_back_all_that_may_be_a_comment(written, left, tmp_path):
    in_file = ford_war(tmp_path / "file", {"content/tale.md": written}, turns=())
    in_notes = ford_war(tmp_path / "notes", turns=[f"notes: {json.dumps(written)}"])
    for root in (in_file, in_notes):
        assert (warnings(root), prose_in(root).strip()) == (["held-back"], left)


def test_comments_leave_no_trace_in_a_site(tmp_path):
    def site(name, comment):
        turn = f"title: Calm {comment}\nnotes: |\n  Quiet. {comment}\n"
        turn += f"orders: {{Blue: [{{move: Van, to: Ford, note: '{comment}'}}]}}".replace(", note: ''", "")
        files = {"content/tale.md": f"{comment}\n# Tale {comment}\nOnce. {comment}\n".lstrip()}
        texts = {path: text.replace(" \n", "\n") for path, text in (files | {"turn": turn}).items()}
        return site_of(ford_war(tmp_path / name, turns=[texts.pop("turn")], more=texts))

    assert differences(site("with", "<!-- [[Sleeper]] --> %% ambush %%"), site("without", "")) == []


@pytest.mark.parametrize(
    ("turn", "held"),
    [
        ("notes: |\n  Calm.\n  gm_note: Ambush\n", True),
        ("notes: >-\n  Calm.\n  GM_Note: Ambush\n", True),
        ('notes: "Calm.\n  gm_note: Ambush"\n', True),
        ("notes: |\n  Calm.\n\n    orders:\n      Red: [{move: Hammer, to: Ambush}]\n", True),
        ("orders:\n  Red:\n  - move: Hammer\n    to: Ford\n    note: |\n      - scrap: Ambush\n", True),
        ("notes: | # meant\n  gm_note: Ambush\n", False),
        ("notes: |\n  Orders: Ambush by Monday.\n  Date: Thursday\n", False),
        ("notes: |\n  Orders:\n  - Ambush them\n  - Red: hold\n", False),
        ("notes: |\n  We await your\n  orders: Ambush or not?\n", False),
        ("notes: |\n  ```\n  gm_note: Ambush\n  ```\n", False),
    ],
)
def test_keys_indented_under_a_note_hold_it_back(turn, held, tmp_path):
    root = ford_war(tmp_path, turns=[turn])
    assert warnings(root) == ["held-back"] * held
    assert ("Ambush" in prose_in(root)) != held


def test_a_reason_that_is_held_back_still_serves_its_waiver(tmp_path):
    order = "  - build: Big\n    design: Lance\n    at: Haven\n    pay: 170\n    waive: planet-cap\n"
    root = ford_war(
        tmp_path, turns=[f"orders:\n  Blue:\n{order}    reason: |\n      Fair.\n      gm_note: Ambush\n"]
    )
    assert warnings(root) == ["held-back"]
    assert mentions(site_of(root), "Ambush") == []


def test_files_that_want_one_address_keep_the_addresses_that_they_had(tmp_path):
    files = {"content/club/rules.md": "---\n---\n<!-- meant -->\nInner", "content/club-rules.md": "Outer"}
    root = ford_war(tmp_path, files)
    site = site_of(root)
    assert warnings(root) == []
    assert b"Outer" in site["pages/club-rules.html"]
    assert b"Inner" in site["pages/club-rules_2.html"]
