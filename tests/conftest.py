import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool that a test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("FLAGBRIDGE_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"FLAGBRIDGE_NO_SKIPS is set. {report.longrepr[-1]}"
    return report
