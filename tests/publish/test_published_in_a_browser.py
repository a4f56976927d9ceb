"""A site as a player meets it at the host: the link to the form, and the page for a link that has ended."""

import re
from urllib.parse import urlsplit

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import Page

from cloudflare_stand_in import standing_in
from support import flagbridge

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def newcomer(tmp_path_factory):
    """The stand-in and the link, after a newcomer's four commands."""
    folder = tmp_path_factory.mktemp("newcomer")
    with standing_in(folder) as host:
        root = folder / "cygnus"
        for words in (["new", "--rules", "jump-lanes"], ["invite", "NAC"], ["publish"], ["invite", "NAC"]):
            result = flagbridge(*words, root)
            assert result.exit_code == 0, result.output
        yield host, result.stdout.strip()


@pytest.fixture
def page(browser):
    with browser.new_context(**PHONE) as context:
        yield context.new_page()


def test_four_commands_give_a_link_that_opens_the_order_form(newcomer, page):
    host, link = newcomer
    assert (urlsplit(link).netloc, host.visit(link)[0]) == ("cygnus.club.workers.dev", 200)
    page.goto(host.origin + urlsplit(link).path)
    page.locator("main a[href^='orders.html']").first.click()
    page.wait_for_function("typeof canSeal == 'boolean' && canSeal")
    expect(page.locator("main button:visible").first).to_be_enabled()


@pytest.mark.parametrize("path", ["/gone", f"/{'0' * 32}/index.html", f"/{'0' * 32}/ships/a/b.html"])
def test_an_ended_link_says_what_to_do_at_any_depth(newcomer, page, path):
    host, _ = newcomer
    assert page.goto(host.origin + path).status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", f"{host.origin}/index.html")
    expect(page.get_by_text("Ask your GM")).to_be_visible()
    assert faults_on(page) == []


def test_a_missing_page_behind_a_living_link_leads_back_to_that_view(newcomer, page):
    host, link = newcomer
    front = host.origin + urlsplit(link).path
    page.goto(front.replace("index.html", "ships/gone.html"))
    expect(page.get_by_role("link")).to_have_attribute("href", front)
    expect(page.get_by_text("Ask your GM")).to_be_hidden()


def test_without_scripts_it_needs_no_other_file_and_links_only_in_full(newcomer):
    data = newcomer[0].files("cygnus")["404.html"]
    assert Page(data).links == ["https://cygnus.club.workers.dev/index.html"]
    assert not re.search(rb"url\(|@import", data)
