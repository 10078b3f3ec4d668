"""The pages, in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from extraction import BUILT_IN, Article
from extraction.command import main
from summariser import Summariser
from summariser.command import main as summarise
from summariser.output import Sourced

MARKUP = '</div><script>document.title="ran"</script><img src=x onerror="alert(1)"><b>&amp;'
ARABIC = "قتل ثلاثة أشخاص في حريق في القاهرة يوم 18 مارس 2024، بحسب الشرطة."
PAGES = [(main, []), (main, ["--fuse"]), (summarise, ["--guided"]), (summarise, ["--cluster"])]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        )


@pytest.fixture
def page(browser):
    """No page may ask for anything or raise an error."""
    page, trouble = browser.new_page(), []
    page.on("request", lambda request: request.url.endswith("/page.html") or trouble.append(request.url))
    for event in ("pageerror", "console", "dialog"):
        page.on(event, lambda what: trouble.append(what))
    yield page
    page.close()
    assert trouble == []


@pytest.fixture
def show(page, extract):
    def show(*arguments, command=main):
        assert extract(*arguments, "-o", "page.html", command=command).status == 0
        page.goto(Path("page.html").absolute().as_uri())

    return show


def test_a_span_tells_its_meaning_and_rule(page, show, save, feed):
    show(save("a.jsonl", feed(1)))
    page.click("main mark.timex")
    expect(page.locator("#meaning")).to_contain_text("2024-02-29 · date · rule ")
    expect(page.locator(".frame")).to_contain_text("2 people (2)")
    page.uncheck("[value=timex]")
    expect(page.locator("main mark.timex")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_filters_and_timeline_with_500_articles(page, show, save, feed):
    flood = {"text": "Floods killed nine people in São Paulo yesterday.", "date": "2024-04-20", "lang": "en"}
    show(save("a.jsonl", [*feed(499), flood]))
    shown = page.locator(".item:not([hidden])")
    expect(shown).to_have_count(500)
    page.select_option("#type", "fire")
    expect(shown).to_have_count(499)
    page.select_option("#type", "")
    page.fill("#search", "sao paulo")
    expect(shown).to_have_count(1)
    page.fill("#search", "")
    page.click("#timeline [title='2024-04-19: 1']")
    expect(shown).to_contain_text("Floods")


def test_a_summary_leads_to_its_sources(page, show):
    show(BUILT_IN / "examples/cluster/articles.jsonl", "--guided", command=summarise)
    for link in (page.locator(".summary a").last, page.locator(".aspects a").first):
        link.click()
        expect(page.locator("mark:target")).to_be_in_viewport()
        expect(page.locator("mark:target")).to_have_text(link.inner_text())
    expect(page.locator(".matrix a.picked")).to_have_count(page.locator(".summary a").count())
    expect(page.get_by_role("img", name="dead over time")).to_be_visible()


@pytest.mark.parametrize(("command", "options"), PAGES)
def test_markup_stays_text_and_fits_a_phone(page, show, save, command, options):
    text = f"A fire killed three people in Lyon on Monday, police said. {MARKUP} {'x' * 300}"
    article = dict.fromkeys(("id", "title", "cluster"), MARKUP) | {
        "text": text,
        "lang": "en",
        "date": "2024-03-19",
    }
    page.set_viewport_size({"width": 360, "height": 700})
    show(save("a.jsonl", [article]), *options, command=command)
    expect(page.locator("h2")).to_contain_text(MARKUP)
    expect(page.locator("main :is(script, img, b)")).to_have_count(0)
    assert page.locator("html, .item").evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")


def test_right_to_left(page, show, save):
    show(save("a.jsonl", [{"title": ARABIC, "text": ARABIC, "lang": "ar"}]))
    for part in ("h2", ".text"):
        expect(page.locator(part)).to_have_css("direction", "rtl")
    assert page.locator(".text").bounding_box()["x"] > page.viewport_size["width"] / 2
    expect(page.locator(".text")).to_have_text(ARABIC)


def test_notebook_display_styles_only_itself(page, extractor):
    article = Article(
        f"A fire killed three people in Lyon on Monday, police said.\n\n{MARKUP}", "a", lang="en"
    )
    results = extractor.analyse(article), Sourced(Summariser().summarise([article]), [article])
    page.set_content("<h2>Notebook</h2>" + "".join(result._repr_html_() for result in results))
    expect(page.locator(".newsloom .frame")).to_contain_text("three people")
    expect(page.locator(".newsloom .summary")).to_contain_text("A fire killed")
    expect(page.locator("script, img")).to_have_count(0)
    expect(page.locator("body > h2")).to_have_css("font-size", "24px")
