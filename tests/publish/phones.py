"""What the tests in a browser share. Their fixtures are in conftest.py."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# The first has no windows to make, so it opens a page in half the time.
BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, BUILDS)), None)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need Chromium on PATH")
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}
# By itself axe would fetch the style sheets again, which file:// forbids.
AXE = {"resultTypes": ["violations"], "preload": 0}
expect.set_options(timeout=30_000)


def faults_on(page):
    """What makes the page hard to use on a phone, or with a screen reader."""
    faults = ["scrolls sideways"] if page.evaluate("document.documentElement.scrollWidth") > 375 else []
    for found in Axe().run(page, options=AXE).response["violations"]:
        if found["impact"] in ("serious", "critical"):
            faults.append((found["id"], found["nodes"][0]["html"]))
    return faults
