"""The pages as a reader meets them: on a phone, in the dark, by keyboard and on paper."""

import re

import pytest
from browser import A4_WIDTH, PHONE, accessibility_violations, opened, overflow, unfold
from planted_scores import scored_comments

import evenhand

MARKUP = "</script><img src=x onerror=alert(1)>'\"&"
GROUPS = ["male", "female", MARKUP]


@pytest.fixture(scope="module")
def comments():
    table = scored_comments(rows=3000).assign(old=scored_comments(bias=0, rows=3000)["score"])
    return table.assign(text=table["text"] + MARKUP, **{MARKUP: table.index % 5 == 0})


@pytest.fixture(scope="module")
def pages(comments, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    evenhand.audit(comments, folder / "audit", groups=GROUPS)
    evenhand.audit(comments, folder / "comparison", groups=GROUPS, against="old")
    evenhand.repair(comments, folder / "repair", groups=GROUPS)
    return {file.parent.name: file for file in folder.glob("*/*.html")}


@pytest.mark.parametrize(("name", "colours"), [("audit", "light"), ("comparison", "dark"), ("repair", "light")])
def test_a_page_is_accessible_fits_a_phone_and_prints_whole(chromium, pages, name, colours):
    with opened(chromium, pages[name], viewport=PHONE, color_scheme=colours) as page:
        unfold(page)
        assert accessibility_violations(page) == {}
        assert overflow(page) == 0
        heights = page.eval_on_selector_all(".panel text", "all => all.map(one => one.getBoundingClientRect().height)")
        assert min(heights) >= 12
        page.set_viewport_size({"width": A4_WIDTH, "height": 1000})
        page.emulate_media(media="print")
        assert page.eval_on_selector_all("table", "all => all.map(one => one.getBoundingClientRect().right)")
        assert overflow(page) == 0


def test_a_chart_gives_exact_values_by_keyboard_and_pointer_and_names_stay_text(chromium, pages, comments):
    harmless = comments[~comments["label"].astype(bool)]
    rates = {group: 100 * (harmless.loc[harmless[group].astype(bool), "score"] >= 0.5).mean() for group in GROUPS}
    with opened(chromium, pages["audit"]) as page:
        chart = page.locator(".chart").first
        chart.locator(".panel").first.focus()
        for group, rate in rates.items():
            assert chart.locator(".tip").inner_text().startswith(f"{group}, False alarms")
            assert f": {rate:.1f}% [" in chart.locator(".tip").inner_text()
            page.keyboard.press("ArrowDown")
        chart.locator("[aria-label=dot] > *").nth(1).hover(force=True)
        assert f"{rates['female']:.1f}%" in chart.locator(".tip").inner_text()
        assert page.locator("img").count() == 0


def test_the_slider_shows_the_errors_at_its_threshold(chromium, pages, comments):
    toxic, female = comments["label"].astype(bool), comments["female"].astype(bool)
    with opened(chromium, pages["audit"]) as page:
        chart = page.locator(".chart:has(.slider)")
        assert "threshold of 0.5, the one in use" in chart.locator("output").inner_text()
        chart.locator("input").focus()
        page.keyboard.press("PageUp")
        said = re.search(r"of ([\d.]+), .* bring (\d+) false alarms and (\d+)", chart.locator("output").inner_text())
        threshold, false_alarms, misses = map(float, said.groups())
        shown = chart.locator(".panel").first.locator("text").all_text_contents()
    flagged = comments["score"] >= threshold
    assert threshold > 0.5
    assert (false_alarms, misses) == pytest.approx(
        (1000 * (flagged & ~toxic).mean(), 1000 * (~flagged & toxic).mean()), abs=0.51
    )
    assert f"{100 * flagged[female & ~toxic].mean():.1f}%" in shown


def test_a_table_sorts_by_number_and_keeps_its_first_column_in_view(chromium, pages):
    with opened(chromium, pages["comparison"], viewport=PHONE) as page:
        table = page.locator("table").first
        table.get_by_role("button", name="toxic").press("Enter")
        counts = [int(text) for text in table.locator("td:nth-child(3)").all_inner_texts()]
        assert counts == sorted(counts) != sorted(counts, key=str)
        table.evaluate("table => table.parentElement.scrollLeft = 200")
        assert table.bounding_box()["x"] < -100
        assert table.locator("tbody th").first.bounding_box()["x"] > 0
