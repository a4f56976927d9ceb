import gc
import os
from functools import cache

import pytest

from flagbridge import games
from flagbridge.publish.output import workers
from flagbridge.source.schema import schema_of
from flagbridge.workbench import founding

# No test may reach Cloudflare or the user's keyring. `publish` refuses this address; a stand-in sets one.
os.environ |= {"CLOUDFLARE_BASE_URL": "none", "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool that a test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("FLAGBRIDGE_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"FLAGBRIDGE_NO_SKIPS is set. {report.longrepr[-1]}"
    return report


def pytest_collection_finish():
    """The collector would otherwise spend a tenth of the run looking over the tests themselves."""
    gc.freeze()
    gc.set_threshold(300_000, 50, 50)


def pytest_sessionfinish():
    """pytest collects five times as it exits, which takes seconds with all that the tests have left."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def each_schema_once():
    """`new` would otherwise make the same schemas for each of a hundred campaigns."""
    made = cache(lambda kind, names, _registry: schema_of(kind, names, games.grammars()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            founding, "schema_of", lambda kind, names, known: made(kind, tuple(names), tuple(known))
        )
        yield


@pytest.fixture(autouse=True, scope="session")
def one_process():
    """The tests already fill the cores. Those of `test_shortcuts_change_nothing.py` ask for workers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "available", lambda: 1)
        yield
