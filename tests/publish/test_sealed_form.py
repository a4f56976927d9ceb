"""Under a private link, the order form hands over a sealed message."""

import random

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import SETUP, ford_war
from test_order_form import form_of, order_lines, press, tick

from flagbridge.source.invitations import Invitation
from flagbridge.source.sealed import sealed_in
from support import replaced

pytestmark = needs_chromium
LINK = Invitation("Blue", "0123456789abcdef" * 2)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHIPS = """
Resolute Indefatigable Agincourt Bellerophon Courageous Dauntless Endeavour Formidable Glorious Hyperion
Illustrious Jupiter Kestrel Leviathan Minotaur Nemesis Orion Penelope Quiberon Repulse Swiftsure
Thunderer Ulysses Vanguard Warspite Xenophon Yarmouth Zealous Arethusa Boadicea Calliope Diomede Euryalus
Fearless Galatea Hermione Inflexible Juno Kingfisher Lysander Magnificent Naiad Obdurate Phaeton
Ramillies Scylla Temeraire Undaunted Venerable Wyvern Amphion Bulwark Centaur Defiance Excalibur Furious
Goliath Hotspur Invincible Javelin
"""
SYSTEMS = "Altair Algieba Ruchbah Deneb Alnilam Mira Capella Procyon Fomalhaut Achernar Bellatrix Canopus"
DESIGNS = "Huron Ticonderoga Harrison Tacoma Furious Vandenburg Majestic Victoria"


@pytest.fixture
def address(tmp_path):
    root = ford_war(tmp_path / "campaign", setup=replaced(SETUP, {"1000": "100000"}), turns=())
    return form_of(root, "Blue", tmp_path / LINK.secret)


def opened(text):
    [message] = sealed_in(text, [LINK])
    return message


def copied(page, button="#copy"):
    page.locator(button).tap()
    expect(page.locator("#status")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_copy_and_share_give_the_sealed_message_and_the_plain_text_is_still_offered(visit, address):
    page = visit(address, **PHONE, **CLIPBOARD)
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.text; }; }")
    press(page, "Van", "Ford")
    tick(page, "rim")
    press(page, "Add the order", "Share")
    plain = page.locator("#message").text_content()
    assert order_lines(page) == ["- {move: Van, to: Ford, zone: rim}"]
    for text in (page.evaluate("window.shared"), copied(page), page.locator("#sealed").text_content()):
        assert text.startswith("The Ford War: Blue, turn 1\n")
        assert "Van" not in text.split()
        message = opened(text)
        assert (message.faction, message.turn, message.stage, message.text) == ("Blue", 1, "orders", plain)
    page.get_by_text("The plain text").tap()
    assert copied(page, "#copy-plain") == plain
    assert faults_on(page) == []


def test_the_message_copied_last_is_the_latest_though_its_page_was_opened_first(visit, address):
    first, second = (visit(address, **PHONE, **CLIPBOARD) for _ in range(2))
    earlier = opened(copied(second)).made
    first.wait_for_function("(earlier) => sealed.made > earlier", arg=earlier)
    assert opened(copied(first)).made > earlier


def test_a_clock_that_is_put_back_does_not_make_a_later_message_look_older(visit, address):
    page = visit(address, **PHONE, **CLIPBOARD)
    earlier = opened(copied(page)).made
    page.add_init_script("Date.now = () => 1000")
    page.reload()
    assert opened(copied(page)).made > earlier


def test_sixty_varied_orders_fit_in_a_chat_message(visit, address):
    dice, ships = random.Random(1), SHIPS.split()

    def order(ship):
        system, other, points = dice.choice(SYSTEMS.split()), dice.choice(ships), dice.randrange(1, 400)
        design = dice.choice(DESIGNS.split())
        return dice.choice(
            [
                f'build: "{ship}", design: {design}, at: {system}, fit: [ecm], pay: {points}',
                f"move: {ship} Squadron, to: {system}, zone: {dice.choice(['rim', 'inner'])}",
                f'transfer: [{ship}, {other}], into: "Task Force {points}"',
                f"fund: {ship}, pay: {points}",
                f"repair: {ship}, at: {system}, boxes: {points % 9}, pay: {points}",
                f"refit: {ship}, fit: [flag bridge, enhanced sensors], at: {system}",
                f'commission: "Captain {other}", rank: commodore, ship: {ship}',
                f'rename: {ship}, kind: ship, to: "Pride of {system}"',
            ]
        )

    text = "turn: 14\nfaction: Blue\norders: # until END\n"
    text += "".join(f"- {{{order(ship)}}}\n" for ship in ships) + "# END\n"
    message = visit(address).evaluate("(text) => sealedMessage({ ...form.envelope, text })", text)
    assert (len(ships), opened(message).text) == (60, text)
    assert len(message) <= 2000
