"""Open a page in Chromium, with no network."""

import shutil
from contextlib import contextmanager

import pytest

PHONE = {"width": 360, "height": 740}
A4_WIDTH = 703
"""In CSS pixels, between the margins that the pages ask for."""


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def opened(chromium, file, **options):
    """Fails if the page logs anything, opens a dialog or asks for another file."""
    with chromium.new_context(offline=True, **options) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        page.goto(file.as_uri())
        drawn(page)
        yield page
    assert (requests, errors) == ([file.as_uri()], [])


def drawn(page):
    """Wait until each chart is drawn."""
    page.locator("[aria-busy]").first.wait_for(state="detached")


def printed(page):
    """Lay the page out as the browser does for paper."""
    page.set_viewport_size({"width": A4_WIDTH, "height": 1000})
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")


def unfold(page):
    page.eval_on_selector_all("main details", "all => all.forEach(one => one.open = true)")


def accessibility_violations(page):
    from axe_playwright_python.sync_playwright import Axe

    # Preloading would fetch files, which the page's policy forbids.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return {one["id"]: one["nodes"][0]["html"][:200] for one in found}


def overflow(page):
    """By how many pixels the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
