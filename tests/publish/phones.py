"""What the tests in a browser share. Their fixtures are in conftest.py."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# The first has no windows to make, so it opens a page in half the time.
BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, BUILDS)), None)
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need Chromium on PATH")
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}
AXE_FAULTS = Path(__file__).with_name("axe_faults.js").read_text(encoding="utf-8")
expect.set_options(timeout=30_000)


def faults_on(page):
    """What makes the page hard to use on a phone, or with a screen reader."""
    faults = ["scrolls sideways"] if page.evaluate("document.documentElement.scrollWidth") > 375 else []
    page.evaluate(Axe().axe_script)
    return faults + page.evaluate(AXE_FAULTS)
