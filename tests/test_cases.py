"""Runs the rule cases in `cases/` through the real reader. `cases/README.md` gives their format."""

import json
import re
from pathlib import Path

import pytest
import yaml

from support import CODES, campaign_files, flagbridge, write

FOLDER = Path(__file__).parent / "cases"
MARK = re.compile(r"# (error|warning): ([a-z-]+)")
BLAME = re.compile(r"# (?:error|warning): [a-z-]+ @(\S+)")
KEYS = {"name", "setup", "more", "turns", "files", "facts", "facts_at", "says", "flags"}


def load_cases():
    for path in sorted(FOLDER.rglob("*.yaml")):
        book = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for case in book["cases"]:
            files = campaign_files(case.get("setup", book.get("setup")), case.get("turns", ()))
            files |= {"content/more.yaml": case["more"]} if "more" in case else {}
            files |= case.get("files", {})
            yield pytest.param(case, files, id=f"{path.parent.name}/{path.stem}: {case['name']}")


CASES = list(load_cases())


def marked(files):
    return sorted(
        (file, number, severity, code)
        for file, text in files.items()
        for number, line in enumerate(text.split("\n"), 1)
        for severity, code in MARK.findall(line)
    )


def look_up(value, path):
    """Follows `ships > NAC/Valiant > damage`. What is not there is `absent`, and two are `several`."""
    for step in path.split(" > "):
        if isinstance(value, list):
            found = [each for each in value if step in (each["name"], f"{each['faction']}/{each['name']}")]
            if len(found) != 1:
                return "several" if found else "absent"
            value = found[0]
        elif step in value:
            value = value[step]
        else:
            return "absent"
    return value


def unordered(value):
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize(("case", "files"), CASES)
def test_case(case, files, tmp_path):
    assert set(case) <= KEYS
    assert marked(files) or case.get("facts") or case.get("facts_at"), "this case expects nothing"
    write(tmp_path, files)

    result = flagbridge("check", tmp_path, "--json", *case.get("flags", ()))
    problems = json.loads(result.stdout)["problems"]
    assert sorted((p["file"], p["line"], p["severity"], p["code"]) for p in problems) == marked(files), (
        problems
    )
    for problem in problems:
        line = files[problem["file"]].split("\n")[problem["line"] - 1]
        if blamed := BLAME.findall(line):
            assert line[problem["column"] - 1 :].startswith(tuple(blamed)), problem
    assert result.exit_code == any(problem["severity"] == "error" for problem in problems)
    assert all(problem["message"] and problem["hint"] for problem in problems)
    said = " ".join(" ".join([p["message"], *p["notes"], p["hint"]]) for p in problems)
    for words in case.get("says", ()):
        assert str(words) in said

    for turn, facts in {**case.get("facts_at", {}), None: case.get("facts")}.items():
        if facts:
            options = [] if turn is None else ["--turn", turn]
            answer = flagbridge("state", tmp_path, "--json", *options)
            assert answer.exit_code == 0, answer.stdout
            found = {path: unordered(look_up(json.loads(answer.stdout), path)) for path in facts}
            assert found == {path: unordered(value) for path, value in facts.items()}


def test_every_problem_code_has_a_case():
    assert set(CODES) ^ {code for case in CASES for *_, code in marked(case.values[1])} == set()


def test_every_waivable_code_has_a_case_that_waives_it():
    clean = [files for _, files in (case.values for case in CASES) if not marked(files)]
    waivers = " ".join(
        re.findall(r"waive: (\[.*?\]|[a-z-]+)", " ".join(t for f in clean for t in f.values()))
    )
    assert [code for code, about in CODES.items() if about.waivable and code not in waivers] == []
