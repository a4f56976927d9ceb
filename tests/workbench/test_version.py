import tomllib

from support import PROJECT, flagbridge


def test_the_version_is_the_projects():
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    result = flagbridge("--version")
    assert (result.exit_code, result.stdout) == (0, f"flagbridge {version}\n")
