"""What cannot be read is reported with its place, and costs nothing else."""

import gzip
import sys
import zipfile

import pytest

from extraction import Article, InputError, read_articles
from extraction.articles import check_cluster, limits
from extraction.command import main
from summariser.command import main as summarise

GOOD = b'{"text": "Rain fell."}\n'
NEWSWIRE = "<DOC>\n<TEXT>Rain fell.</TEXT>\n</DOC>\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut', "not valid JSON"),
        (b"[1, 2]", "not an article"),
        (b'{"txet": "Rain."}', "no field 'text' among: txet"),
        (b'{"text": null}', "the article has no text"),
        (b'{"text": {"a": 1}}', "the text is not a string"),
        (b'{"text": "caf\xe9"}', "the text has a byte (0xE9)"),
        (b'{"text": ' + b"[" * 100_000, "the JSON is nested too deeply"),
        (
            b'{"text": "' + b"a" * (limits.ARTICLE + 1) + b'"}',
            "the article is longer than the limit of 2,000,000",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_among_good_ones(read, line, cause):
    articles, [error] = read("a.jsonl", GOOD + line + b"\n" + GOOD)
    assert [article.text for article in articles] == ["Rain fell."] * 2
    assert error.startswith(f"a.jsonl:2: {cause}")


@pytest.mark.parametrize(
    ("name", "content", "kept", "message"),
    [
        ("a.csv", 'id,text\n1,Rain.\n2,"Open\n3,Snow.\n', 2, "a.csv:3: a quoted cell is not closed"),
        ("a.csv", "id,text\n1,Rain, then snow.\n2,Sun.\n", 1, "a.csv:2: the row has 3 cells"),
        ("a.csv", "id,words\n1,Rain.\n", 0, "--column text=NAME"),
        ("a.json", '[\n{"text": "Rain."},\n{"text": ', 1, "a.json:3: not valid JSON"),
        ("a.sgml", "<DOC>\n<TEXT>Cut\n" + NEWSWIRE, 1, "a.sgml:1: this <DOC> has no </DOC>"),
        ("a.rss", "<rss><channel><item><title>Rain</title></item><item><ti", 1, "damaged or cut short"),
        (
            "a.rss",
            '<!DOCTYPE rss [\n<!ENTITY a "aaaa">]><rss>&a;</rss>',
            0,
            "a.rss:2: XML entities are refused",
        ),
        ("a.xml", '<?xml version="1.0"?><invoice/>', 0, "is not RSS, Atom or newswire"),
        ("a.html", "<html><body><script>load()</script></body></html>", 0, "no article was found"),
        ("a.xlsx", b"PK\x03\x04 cut short", 0, "not a sound xlsx workbook"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), 0, "a.png: not text, but image/png"),
        ("a.pdf", b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\n", 0, "a.pdf: not text, but application/pdf"),
        ("a.jsonl", b"\x89PNG" + bytes(range(256)), 0, "binary data"),
        ("a.txt", r"{\rtf1 Rain.}", 0, "RTF"),
        ("a.jsonl.gz", gzip.compress(GOOD * 3)[:-6], 3, "a.jsonl.gz: damaged or cut short"),
        ("a.txt", "a " * limits.ARTICLE, 0, "longer than the limit"),
        ("missing.txt", None, 0, "missing.txt: No such file"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file(read, name, content, kept, message):
    articles, [error] = read(name, content)
    assert len(articles) == kept
    assert message in error


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", GOOD + b'{"text": "' + b"a" * 3000 + b'"}\n' + GOOD),
        ("a.csv", "text\nRain fell.\n" + "a" * 3000 + "\nRain fell.\n"),
        ("a.sgml", NEWSWIRE + "<DOC><TEXT>" + "a\n" * 3000 + "</TEXT></DOC>\n" + NEWSWIRE),
    ],
    ids=["line", "row", "document"],
)
def test_a_record_past_the_limit(read, monkeypatch, name, content):
    monkeypatch.setattr(limits, "RECORD", 1000)
    articles, [error] = read(name, content)
    assert [article.text for article in articles] == ["Rain fell."] * 2
    assert "longer than the limit of 1,000" in error


def test_a_whole_file_past_the_limit(read, monkeypatch):
    monkeypatch.setattr(limits, "WHOLE_FILE", 100)
    assert "longer than the limit of 100" in read("a.json", b"[\n" + GOOD * 10 + b"]")[1][0]


def test_files_that_unpack_too_far(read, monkeypatch):
    monkeypatch.setattr(limits, "FREE_EXPANSION", 1_000_000)
    with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 5_000_000)
    for _, [error] in (read("a.xlsx"), read("a.jsonl.gz", gzip.compress(GOOD + b" " * 5_000_000))):
        assert "unpacks to more than 500 times its size" in error


def test_a_cluster_past_the_limit():
    articles = [Article("Rain.", cluster="c")] * limits.CLUSTER_ARTICLES
    check_cluster(articles)
    with pytest.raises(InputError, match="cluster c has 10,001 articles"):
        check_cluster([*articles, articles[0]])


@pytest.mark.parametrize(
    ("name", "module", "extra"),
    [("a.xlsx", "openpyxl", "xlsx"), ("a.rss", "feedparser", "web"), ("a.html", "trafilatura", "web")],
)
def test_a_missing_extra_gives_the_line_to_install(read, monkeypatch, name, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    [error] = read(name, b"PK\x03\x04" if extra == "xlsx" else "<p>Rain.</p>")[1]
    assert error.endswith(f"pip install 'newsloom[{extra}]'")


@pytest.mark.parametrize(("command", "options"), [(main, ["--fuse"]), (summarise, [])])
def test_only_that_cluster_is_skipped(extract, save, feed, monkeypatch, command, options):
    monkeypatch.setattr(limits, "CLUSTER_ARTICLES", 2)
    articles = [one | {"cluster": name} for one, name in zip(feed(4), "abaa", strict=True)]
    ran = extract(save("a.jsonl", articles), *options, "--format", "jsonl", command=command)
    assert (ran.status, [record["id"] for record in ran.records]) == (1, ["b"])
    assert ran.err.startswith("cluster a has 3 articles")


def test_python_raises_unless_asked_to_go_on(save):
    with pytest.raises(InputError, match=r"a\.jsonl:1: not valid JSON"):
        list(read_articles(save("a.jsonl", b'{"text"\n' + GOOD)))
