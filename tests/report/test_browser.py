"""The pages as a reader meets them: on a phone, in the dark, by keyboard and on paper."""

import re

import pandas as pd
import pytest
from browser import PHONE, accessibility_violations, drawn, opened, overflow, printed, unfold
from planted_scores import scored_comments

import evenhand
from pipeline.report.document import Document, Part, Table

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
    evenhand.repair(comments, folder / "repair", groups=GROUPS, goal="parity", live_groups=True)
    return {file.parent.name: file for file in folder.glob("*/*.html")}


@pytest.mark.parametrize(("name", "colours"), [("audit", "light"), ("comparison", "dark"), ("repair", "light")])
def test_a_page_is_accessible_fits_a_phone_and_prints_whole(chromium, pages, name, colours):
    with opened(chromium, pages[name], viewport=PHONE, color_scheme=colours) as page:
        unfold(page)
        assert accessibility_violations(page) == {}
        assert overflow(page) == 0
        heights = page.eval_on_selector_all(".panel text", "all => all.map(one => one.getBoundingClientRect().height)")
        assert min(heights) >= 12
        printed(page)
        assert page.locator("table:visible").count() >= page.locator(".scroll table").count() > 0
        assert overflow(page) == 0


@pytest.mark.parametrize(
    ("command", "options", "tone", "headline"),
    [
        (evenhand.audit, {"against": "score", "score": "biased"}, "bad", "Do not release"),
        (evenhand.audit, {"fpr_tolerance": 0.2, "fnr_tolerance": 0.2}, "good", "This classifier passes"),
        (evenhand.repair, {}, "unsure", "Nothing was changed"),
    ],
)
def test_each_kind_of_verdict_shows_with_its_charts(chromium, tmp_path, command, options, tone, headline):
    fair = scored_comments(bias=0, rows=2000).assign(biased=scored_comments(rows=2000)["score"])
    command(fair, tmp_path, groups=GROUPS[:2], **options)
    with opened(chromium, next(tmp_path.glob("*.html")), viewport=PHONE) as page:
        assert page.locator(f".decision.{tone} h2").inner_text().startswith(headline)
        assert page.locator(".panel svg").count() == page.locator(".panel").count() >= 2
        assert overflow(page) == 0
        links = page.locator("a[href^='./']").all_text_contents()
    assert [name for name in links if not (tmp_path / name).is_file()] == []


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
        chart.locator("[aria-roledescription=point]").nth(1).hover(force=True)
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
        drawn(page)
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


@pytest.fixture(scope="module")
def long_page(tmp_path_factory):
    """A table of 15 columns and 120 rows, which names the group in its second column."""
    names = pd.DataFrame({"variant": [f"finetuned-uniform-{row // 3}" for row in range(120)], "group": GROUPS * 40})
    ends = {"": 0.69, "_low": 0.612, "_high": 0.745}
    frame = names.assign(**{f"measure_{column}{end}": value for column in range(13) for end, value in ends.items()})
    parts = [Part(f"Part {part}", [Table.of(frame, "Wide", file="a #1.csv", filter_by="group")]) for part in range(3)]
    file = tmp_path_factory.mktemp("long") / "page.html"
    file.write_text(Document("Long", parts).html(), encoding="utf-8")
    return file


def test_in_print_a_wide_table_is_cut_into_parts_and_no_figure_breaks_or_shrinks(chromium, long_page):
    with opened(chromium, long_page) as page:
        printed(page)
        tables = page.locator("section").first.locator("table:visible")
        headers = [table.locator("thead th").all_inner_texts() for table in tables.all()]
        assert len(headers) > 1 and all(header[:2] == ["variant", "group"] for header in headers)
        assert [name for header in headers for name in header[2:]] == [f"measure {column}" for column in range(13)]
        lines = tables.first.locator("td:nth-child(3)").first.evaluate(
            """cell => [cell.firstChild, cell.lastChild.firstChild].map(text => {
                const range = document.createRange();
                range.selectNode(text);
                return [range.getClientRects().length, parseFloat(getComputedStyle(text.parentElement).fontSize)];
            })"""
        )
        assert all(count == 1 and pixels >= 10 for count, pixels in lines)
        # A browser leaves a button blank in a heading that it repeats on a later page.
        assert (overflow(page), tables.locator("button").count()) == (0, 0)


def test_a_scrolled_table_keeps_the_group_in_view_and_a_focused_heading_clear_of_it(chromium, long_page):
    with opened(chromium, long_page, viewport={"width": 390, "height": 700}) as page:
        table = page.locator("table").first
        table.get_by_role("button").last.focus()
        group = table.locator("tbody td").first
        assert group.inner_text() == "male" and table.bounding_box()["x"] < -300 < 0 < group.bounding_box()["x"]
        edge = group.bounding_box()["x"] + group.bounding_box()["width"]
        for _ in range(12):
            page.keyboard.press("Shift+Tab")
            assert page.locator(":focus").bounding_box()["x"] >= edge - 1


def test_a_long_page_has_a_way_back_to_its_menu_a_filter_and_links_to_its_files(chromium, long_page):
    with opened(chromium, long_page) as page:
        page.get_by_role("link", name="Part 2").click()
        assert page.locator("nav").bounding_box()["y"] < 0 < page.locator(".to-menu").bounding_box()["y"] < 720
        page.locator(".to-menu").click()
        assert 0 <= round(page.locator("nav").bounding_box()["y"]) < 200
        page.get_by_label("Filter by group").first.select_option("male")
        assert page.locator("table").first.locator("tr:visible td:nth-child(2)").all_inner_texts() == ["male"] * 40
        link = page.get_by_role("link", name="a #1.csv").first
        assert link.evaluate("link => link.href") == long_page.with_name("a #1.csv").as_uri()


def test_after_back_the_sliders_handle_agrees_with_its_figures(chromium, pages):
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(pages["audit"].as_uri())
        page.locator(".slider input").press("PageUp")
        page.goto("about:blank")
        page.go_back()
        drawn(page)
        slider = page.locator(".chart:has(.slider)")
        threshold = slider.evaluate(
            "chart => JSON.parse(chart.dataset.chart).slider.thresholds[chart.querySelector('input').value]"
        )
        assert f"threshold of {threshold:g}," in slider.locator("output").inner_text()
