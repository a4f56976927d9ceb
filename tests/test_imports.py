"""What imports what."""

import subprocess
import sys

import grimp
import networkx as nx
import pytest

from support import PROJECT


def test_imports_run_in_no_circle():
    """Not even inside a function, or only for types."""
    modules = grimp.build_graph("flagbridge", cache_dir=None)
    imports = nx.DiGraph({each: modules.find_modules_directly_imported_by(each) for each in modules.modules})
    assert len(imports) > 100
    assert [sorted(circle) for circle in nx.strongly_connected_components(imports) if len(circle) > 1] == []


@pytest.mark.parametrize(
    ("campaign", "own", "other"),
    [
        ("examples/four-houses", "ad4000", "jump_lanes"),
        ("tests/frozen/jump-lanes-hexes", "jump_lanes", "ad4000"),
    ],
)
def test_check_waits_for_no_other_game_and_for_nothing_that_only_draws(campaign, own, other):
    code = "import atexit, sys, flagbridge.cli\n"
    code += "atexit.register(lambda: print(*sys.modules))\nflagbridge.cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "check", PROJECT / campaign], capture_output=True, text=True
    )
    watched = {f"flagbridge.games.{own}", f"flagbridge.games.{other}", "jinja2", "pygraphviz"}
    assert (done.returncode, watched & set(done.stdout.split())) == (0, {f"flagbridge.games.{own}"})
