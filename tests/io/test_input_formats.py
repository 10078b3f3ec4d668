"""Every format, as people save it, gives the same articles."""

import csv
import datetime
import gzip
import io
import json
import textwrap
import unicodedata

import openpyxl
import pytest

from extraction import Article

RECORDS = [
    {
        "id": "a1",
        "title": "Café blast in Zürich",
        "date": "2024-03-19",
        "text": "Three people were killed yesterday in a “huge” blast at José’s café, police said.\n\n"
        'An inquiry starts next Monday; it will be "thorough".',
    },
    {"id": "a2", "title": "Floods", "date": "2024-04-02", "text": "Floods hit São Paulo, and 1,200 fled."},
]
ARTICLES = [Article(**record, lang="en") for record in RECORDS]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def table(delimiter=",", header=RECORDS[0]):
    text = io.StringIO()
    rows = [list(header), *(record.values() for record in RECORDS)]
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def each(template):
    return "".join(
        template.format(
            **record,
            markup="".join(f"<P>\n{part}\n</P>" for part in record["text"].split("\n\n")),
            day=datetime.date.fromisoformat(record["date"]),
        )
        for record in RECORDS
    )


# Late in the evening west of Greenwich, when it is already the next day in UTC.
RSS = '<?xml version="1.0"?>\n<rss version="2.0"><channel>{}</channel></rss>'.format(
    each(
        '<item><guid isPermaLink="false">{id}</guid><title>{title}</title>'
        "<pubDate>{day:%a, %d %b %Y} 23:30:00 -0500</pubDate>"
        "<description><![CDATA[{markup}]]></description></item>"
    )
)
ATOM = '<feed xmlns="http://www.w3.org/2005/Atom">{}</feed>'.format(
    each(
        "<entry><id>{id}</id><title>{title}</title><published>{date}T23:30:00-05:00</published>"
        "<summary>Short.</summary><content>{text}</content></entry>"
    )
)
SGML = each(
    "<DOC>\n<DOCNO> {id} </DOCNO>\n<DATE_TIME> {date} 10:00 </DATE_TIME>\n"
    "<HEADLINE>\n{title}\n</HEADLINE>\n<TEXT>\n{markup}\n</TEXT>\n</DOC>\n"
)
FILES = {
    "a.jsonl": LINES,
    "list.json": json.dumps(RECORDS, indent=2),
    "line.json": json.dumps(RECORDS),
    "answer.json": json.dumps({"status": "ok", "response": {"results": RECORDS}}),
    "a.csv": table(),
    "a.tsv": table("\t"),
    "semicolons.csv": table(";"),
    "titled.csv": f"News export, March\n\n{table()}\n,,,\n",
    "synonyms.csv": table(header=["Article ID", "HEADLINE", "Published_At", " Body "]),
    "a.rss": RSS,
    "a.atom": ATOM,
    "a.sgml": SGML,
}
SAVED = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_each_format_however_it_is_saved(read, name, saved):
    assert read(name + ".gz" * (saved == "gzip"), SAVED[saved](FILES[name])) == (ARTICLES, [])


@pytest.mark.parametrize("name", FILES)
def test_the_format_is_told_without_an_ending(read, name):
    assert read("export", FILES[name]) == (ARTICLES, [])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", RECORDS[0]["text"]),
        ("cp1251", "В результате пожара в жилом доме погибли три человека, сообщили спасатели."),
        ("cp1254", "Dün akşam İzmir yakınlarında bir otobüsün devrilmesi sonucu üç kişi yaşamını yitirdi."),
        ("cp1256", "قتل ثلاثة أشخاص وأصيب خمسة آخرون في انفجار وقع أمس في وسط المدينة."),
    ],
)
def test_code_pages(read, encoding, text):
    assert read("a.txt", text.encode(encoding))[0][0].text == text


def test_a_named_encoding_is_obeyed(read):
    assert read("a.jsonl", LINES.encode("cp1252"), encoding="cp1252") == (ARTICLES, [])


def test_accents_may_come_late_in_a_long_file(read):
    articles, errors = read("a.csv", "text\n" + f"{'Rain fell. ' * 100}\n" * 300 + "Zürich\n")
    assert (articles[-1].text, errors) == ("Zürich", [])


def test_workbook(read):
    book = openpyxl.Workbook()
    for row in (["News export"], [], ["ID", "Headline", "Published", "Body"]):
        book.active.append(row)
    for article in ARTICLES:
        book.active.append([article.id, article.title, article.date, article.text])
        book.active.append([])
    book.create_sheet("Notes").append(["Exported on Monday"])
    book.save("a.xlsx")
    assert read("a.xlsx") == (ARTICLES, [])


@pytest.mark.parametrize(
    ("meta", "date"),
    [
        ('<meta property="article:published_time" content="2024-03-19T23:30:00-05:00">', "2024-03-19"),
        ("", None),
    ],
)
def test_a_saved_page_has_only_the_date_that_it_states(read, meta, date):
    first = ARTICLES[0]
    body = "".join(f"<p>{part}</p>" for part in first.text.split("\n\n"))
    page = (
        f"<!doctype html><html><head><title>{first.title} - Herald</title>{meta}</head>"
        '<body><nav><a href="/">Home</a>'
        f"</nav><article><h1>{first.title}</h1>{body}</article><footer>© 2019 Herald</footer></body></html>"
    )
    assert read("a.html", page) == ([Article(first.text, "a.html", first.title, date, "en")], [])


def test_newswire_takes_its_date_from_the_id(read):
    document = '<DOC id="WIRE_ENG_20050609.0625"><TEXT>Rain &amp; wind\ncame.\n It left.</TEXT></DOC>'
    assert read("wire", document)[0] == [
        Article("Rain & wind came.\n\nIt left.", "WIRE_ENG_20050609.0625", "", "2005-06-09", "en")
    ]


def test_columns_can_be_named(read):
    assert (
        read("a.csv", table(header="wxyz"), columns=dict(zip(RECORDS[0], "wxyz", strict=True)))[0] == ARTICLES
    )
    nested = [{"fields": {"words": "Rain fell."}}]
    assert read("a.jsonl", nested, columns={"text": "fields.words"})[0][0].text == "Rain fell."


def test_articles_inside_a_cluster_s_record_belong_to_it(read):
    clusters = [{"id": name, "lang": "fr", "articles": [{"text": "Pluie."}]} for name in "ab"]
    assert [(one.cluster, one.lang) for one in read("a.jsonl", clusters)[0]] == [("a", "fr"), ("b", "fr")]


def test_a_folder_is_read_in_order_without_its_clutter(read, save):
    for name in ("b.txt", "a/c.txt", ".hidden", "Thumbs.db", "README.md", "~$b.xlsx"):
        save(f"news/{name}", "Rain fell.")
    articles, errors = read("news")
    assert ([article.id for article in articles], errors) == (["news/a/c.txt", "news/b.txt"], [])


@pytest.mark.parametrize("content", [LINES.encode(), table().encode(), gzip.compress(LINES.encode())])
def test_standard_input(extract, content):
    ran = extract("--lang", "en", "--layers", "sentences", "--format", "jsonl", stdin=content)
    assert [record["id"] for record in ran.records] == ["a1", "a2"]


CLEAN = (
    'At least 12 people were killed in a "huge" blast in São Paulo on 18 March, according to the police, '
    "who didn't say what had caused it."
)


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(textwrap.wrap(CLEAN, 56)),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace('"huge"', "“huge”").replace("'", "’"),
        CLEAN.replace(" ", "\u00a0"),
    ],
    ids=["wrapped", "decomposed", "curly", "no-break"],
)
def test_typography_does_not_change_what_is_found(read, extractor, text):
    found = extractor.analyse(read("a.txt", text, date=datetime.date(2024, 3, 19))[0][0])
    assert found.totals == {"dead": 12}
    assert [timex["val"] for timex in found.timexes] == ["2024-03-18"]
    assert [entity["country"] for entity in found.entities] == ["BR"]
