"""Runs the steps of a campaign's GitHub workflow as a runner would, against a git remote on disk."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml
from desk import git, git_environment

from support import write

# A function call, text in quotes, a dotted name, or an operator that Python spells otherwise.
TOKEN = re.compile(r"cancelled\(\)|'[^']*'|[a-z][\w.-]*|&&|\|\||!(?!=)", re.IGNORECASE)
SPELLINGS = {"&&": " and ", "||": " or ", "!": " not ", "cancelled()": "False"}


class Run(NamedTuple):
    passed: bool
    log: str
    summary: str
    # The folder that was handed to GitHub Pages, if any.
    pages: Path | None


def value_of(expression, context):
    def in_python(token):
        return SPELLINGS.get(token[0]) or (
            token[0] if token[0][0] == "'" else repr(context.get(token[0], ""))
        )

    return eval(TOKEN.sub(in_python, expression.removeprefix("${{").removesuffix("}}")).strip())


def filled(variables, context):
    return {name: str(value_of(text, context) if "${{" in text else text) for name, text in variables.items()}


def check_out(remote, folder):
    """Flagbridge is already installed, so the step that installs it finds nothing to do."""
    git(folder.parent, "clone", "--quiet", remote, folder)
    for program, words in {"python": "", "flagbridge": "-m flagbridge"}.items():
        write(folder, {f".venv/bin/{program}": f'#!/bin/sh\nexec "{sys.executable}" {words} "$@"\n'})
        (folder / ".venv/bin" / program).chmod(0o755)
    write(folder, {".venv/.installed": ""})


def run(remote, scratch, *, private=True, secrets=(), **inputs):
    """With no inputs it is a push."""
    folder, files = scratch / "checkout", {name: scratch / name for name in ("event", "summary", "output")}
    write(scratch, {"event": json.dumps({"inputs": inputs}), "summary": ""})
    check_out(remote, folder)
    job = yaml.load((folder / ".github/workflows/pages.yml").read_text(), yaml.BaseLoader)["jobs"]["build"]
    context = {
        "github.event_name": "workflow_dispatch" if inputs else "push",
        "github.event.repository.private": private,
    }
    context |= {f"inputs.{key}": value for key, value in inputs.items()}
    context |= {f"secrets.{key}": value for key, value in dict(secrets).items()}
    context |= {f"env.{key}": value for key, value in filled(job["env"], context).items()}
    runner = {
        key: value
        for key, value in git_environment().items()
        if key not in ("CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID", "MAKEFLAGS")
    }
    runner |= {"GITHUB_ACTIONS": "true", "RUNNER_TEMP": scratch, "GITHUB_EVENT_PATH": files["event"]}
    runner |= {"GITHUB_STEP_SUMMARY": files["summary"], "GITHUB_OUTPUT": files["output"]}
    passed, log, pages = True, "", None
    for step in job["steps"]:
        condition, name = step.get("if", "'always'"), f"steps.{step.get('id')}"
        context[f"{name}.outcome"] = "skipped"
        if not ((passed or "cancelled()" in condition) and value_of(condition, context)):
            continue
        if "upload-pages-artifact" in step.get("uses", ""):
            pages = folder / step["with"]["path"]
        if "run" in step:
            assert "${{" not in step["run"], "nothing may be pasted into a script"
            variables = filled(job["env"] | step.get("env", {}), context)
            # A runner prints a step's variables, all but the secrets.
            log += str(
                {key: value for key, value in variables.items() if value not in dict(secrets).values()}
            )
            files["output"].write_text("")
            command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(command, cwd=folder, env=runner | variables, capture_output=True, text=True)
            log, passed = log + done.stdout + done.stderr, passed and not done.returncode
            context[f"{name}.outcome"] = "failure" if done.returncode else "success"
            outputs = (line.split("=", 1) for line in files["output"].read_text().splitlines())
            context |= {f"{name}.outputs.{key}": value for key, value in outputs}
    return Run(passed, log, files["summary"].read_text(), pages)
