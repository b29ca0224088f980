"""The pages as a reader meets them: on a phone, in the dark, by keyboard and on paper."""

import re
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from browser import PHONE, accessibility_violations, drawn, opened, overflow, printed, unfold
from planted_scores import scored_comments
from planted_training import trained_page
from scipy.special import expit, logit

import evenhand
from pipeline.auditing import correcting
from pipeline.report.document import AGAINST_WHOM, Bullets, Code, Document, Part, Table
from pipeline.settings.identities import DIALECT_CAVEAT

MARKUP = "</script><img src=x onerror=alert(1)>'\"&"
GROUPS = ["male", "female", MARKUP]


@pytest.fixture(scope="module")
def comments():
    table = scored_comments(rows=3000).assign(old=scored_comments(bias=0, rows=3000)["score"])
    return table.assign(text=table["text"] + MARKUP, **{MARKUP: table.index % 5 == 0})


@pytest.fixture(scope="module")
def pages(comments, tiny_encoder, tmp_path_factory):
    """Each kind of page, in each of its states."""
    folder = tmp_path_factory.mktemp("pages")
    evenhand.audit(comments, folder / "audit", groups=GROUPS)
    evenhand.audit(comments, folder / "passing audit", groups=GROUPS, score="old", fpr_tolerance=0.2, fnr_tolerance=0.2)
    evenhand.audit(comments, folder / "comparison", groups=GROUPS, against="old")
    evenhand.repair(comments, folder / "refused repair", groups=GROUPS, score="old", goal="parity", live_groups=True)
    is_telling = np.random.default_rng(0).random(len(comments)) < 0.85
    telling = comments.assign(text=np.where(is_telling == comments["label"], "idiot ", "kind ") + comments["key"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(correcting, "TEACHING_ROWS", 200)
        evenhand.repair(telling, folder / "repair", groups=GROUPS, encoder=tiny_encoder)
    trained_page(folder / "training", {"finetuned": 1.5, "finetuned-teaching": 0.6})
    trained_page(folder / "one model", {"finetuned-teaching": 1.5}, ("aae", "female"))
    return {file.parent.name: file for file in folder.glob("*/*.html")}


def answer(page, question):
    return page.locator(".answers > div").filter(has_text=question).first.locator("dd").inner_text()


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


STATES = {"audit": "bad", "passing audit": "good", "comparison": "bad", "repair": "good", "refused repair": "unsure"}


@pytest.mark.parametrize(("name", "tone"), [*STATES.items(), ("training", "good"), ("one model", "unsure")])
def test_each_state_shows_its_verdict_and_charts_in_one_unit_and_links_its_files(chromium, pages, name, tone):
    with opened(chromium, pages[name], viewport=PHONE) as page:
        decision = page.locator(".decision").first
        assert decision.get_attribute("class") == f"decision {tone}"
        assert page.locator(".panel svg").count() == page.locator(".panel").count() >= 2
        assert overflow(page) == 0
        assert {len(decimals) for decimals in re.findall(r"\d+\.?(\d*)%", decision.inner_text())} == {1}
        text = " ".join(page.locator("main :is(h2, h3, p, li, th, td)").all_text_contents())
        links = page.locator("a[href^='./']").all_text_contents()
        unlinked = page.eval_on_selector_all("li, .answers p", "all => all.map(one => one.innerHTML).join()")
    assert not re.search(r"\beq[16]\b|Eq\.|\bnan\b|tagger", text)
    assert links and [link for link in links if not (pages[name].parent / link).is_file()] == []
    assert not re.search(r"see (<span[^>]*>)?\w+\.csv", unlinked)


def test_the_titles_of_an_audit_a_comparison_and_a_repair_differ_and_name_the_scores(pages):
    titles = {name: re.search("<title>(.*)</title>", pages[name].read_text())[1] for name in STATES}
    assert len(set(titles.values())) == len(titles)
    assert "“score”" in titles["audit"] and "“score”" in titles["comparison"] and "“old”" in titles["comparison"]


def test_the_decision_counts_the_undecided_groups_and_names_the_three_largest_gaps(chromium, tmp_path):
    table = scored_comments(bias=0, rows=3000)
    biases = {"cooks": 2.5, "waiters": 2.0, "bakers": 1.5}
    groups = {name: table.index % 12 == number for number, name in enumerate(biases)}
    shift = sum(bias * groups[name] for name, bias in biases.items())
    groups |= {f"few{start}": (table.index >= start) & (table.index < start + 10) for start in (0, 10)}
    table = table.assign(**groups, score=expit(logit(table["score"]) + shift))
    evenhand.audit(table, tmp_path, groups=list(groups))
    with opened(chromium, tmp_path / "audit.html") as page:
        assert sorted(re.findall(r"\d+", page.locator(".decision h2").first.inner_text())) == ["2", "3", "5"]
        said = answer(page, AGAINST_WHOM)
    for name in biases:
        harmless = table[table[name] & (table["label"] == 0)]
        assert name in said and f"{(harmless['score'] >= 0.5).mean():.1%}" in said


def test_the_changed_comments_of_a_comparison_can_be_filtered_by_group(chromium, pages):
    with opened(chromium, pages["comparison"]) as page:
        unfold(page)
        item = page.locator(".offensive .item:has(select)").first
        column = item.locator("table").get_attribute("data-filter")
        groups = item.locator(f"tbody tr:visible > :nth-child({int(column) + 1})")
        before = groups.all_inner_texts()
        item.locator("select").select_option("male")
        assert groups.all_inner_texts() == [names for names in before if "male" in names.split(", ")] != before


@pytest.mark.parametrize("name", ["training", "one model"])
def test_the_report_of_train_is_about_the_model_that_it_saved_and_not_about_the_paper(chromium, pages, name):
    variant = "finetuned-teaching"
    rates = pd.read_csv(pages[name].with_name("tables") / "toxicity_groups.csv").set_index(["variant", "group"])["fpr"]
    with opened(chromium, pages[name]) as page:
        assert variant in page.locator(".decision h2").inner_text()
        assert f"{rates[variant, 'female']:.1%}" in answer(page, AGAINST_WHOM)
        assert (DIALECT_CAVEAT in page.locator("main").inner_text()) == ((variant, "aae") in rates)
        assert page.locator("nav a").count() > 2 and page.locator("dt:text-is('teaching')").count() == 1
        assert not re.search("paper|Replication|Debias|toxicity.sweep", page.locator("main").text_content())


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


@pytest.mark.parametrize("name", ["audit", "repair"])
def test_the_slider_shows_the_errors_at_its_threshold(chromium, pages, comments, name):
    toxic, female = comments["label"].astype(bool), comments["female"].astype(bool)
    scored = pd.read_csv(pages[name].with_name("predictions.csv")) if name == "repair" else comments
    with opened(chromium, pages[name]) as page:
        chart = page.locator(".chart:has(.slider)")
        assert "threshold of 0.5, the one in use" in chart.locator("output").inner_text()
        chart.locator("input").focus()
        page.keyboard.press("PageUp")
        said = re.search(r"of ([\d.]+), .* bring (\d+) false alarms and (\d+)", chart.locator("output").inner_text())
        threshold, false_alarms, misses = map(float, said.groups())
        drawn(page)
        shown = chart.locator(".panel").first.locator("text").all_text_contents()
    flagged = scored["score"] >= threshold
    assert threshold > 0.5
    assert (false_alarms, misses) == pytest.approx(
        (1000 * (flagged & ~toxic).mean(), 1000 * (~flagged & toxic).mean()), abs=0.51
    )
    assert f"{100 * flagged[female & ~toxic].mean():.1f}%" in shown


def test_a_table_sorts_by_number_and_keeps_its_first_column_in_view(chromium, pages):
    with opened(chromium, pages["comparison"], viewport=PHONE) as page:
        table = page.locator("table").filter(has_text="outcome").first
        column = table.locator("thead th").all_text_contents().index("toxic") + 1
        table.get_by_role("button", name="toxic").press("Enter")
        counts = [int(text) for text in table.locator(f"td:nth-child({column})").all_inner_texts()]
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
    parts = [Part("Part 0", [Table.of(frame, "Wide", file="a #1.csv", filter_by="group")])]
    parts += [Part(f"Part {part}", ["A paragraph."] * 40) for part in (1, 2)]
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


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_each_sheet_of_a_pdf_has_the_tables_headings_and_whole_figures(chromium, long_page):
    with opened(chromium, long_page) as page:
        pdf = page.pdf(format="A4", page_ranges="1-4")
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    sheets = text.split("\f")[:-1]
    assert len(sheets) == 4 and all("variant" in sheet and "measure" in sheet for sheet in sheets)
    assert set(re.findall(r"0\.\d*", text)) == {"0.690", "0.612", "0.745"}


def test_no_line_ends_inside_an_option_or_an_interval_and_paper_omits_closed_examples(chromium, tmp_path):
    sentences = [f"{'a ' * words}--fpr-tolerance [-0.5, +1.5]; see terms.csv." for words in range(8, 26)]
    blocks = [Bullets("", sentences), Code(" ".join(sentences)), Part("Examples", ["a slur"], offensive=True)]
    (tmp_path / "page.html").write_text(Document("Title", blocks, files=["terms.csv"]).html(), encoding="utf-8")
    with opened(chromium, tmp_path / "page.html", viewport=PHONE) as page:
        assert page.locator("li").all_inner_texts() == sentences
        for text in ("--fpr-tolerance", "[-0.5, +1.5]"):
            heights = page.get_by_text(text, exact=True).evaluate_all("all => all.map(one => one.offsetHeight)")
            assert len(heights) == 2 * len(sentences) and max(heights) < 30
        assert page.locator("li a[href='./terms.csv']").count() == len(sentences)
        printed(page)
        assert "Examples" not in page.locator("main").inner_text()


@pytest.mark.parametrize("window", [(390, 700), (640, 360)], ids=["phone", "zoomed to 200%"])
def test_a_scrolled_table_keeps_the_group_in_view_and_a_focused_heading_clear_of_it(chromium, long_page, window):
    with opened(chromium, long_page, viewport={"width": window[0], "height": window[1]}) as page:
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
