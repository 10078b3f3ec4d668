"""From the chosen sentences to the summary's record."""

from collections.abc import Sequence
from typing import cast

from extraction import Article
from summariser.aspects.matrix import Row
from summariser.aspects.mentions import Mention
from summariser.budget import count_words
from summariser.cluster import Cluster, Passage
from summariser.drafts import Draft, whole
from summariser.methods import Choice, Task
from summariser.records import Answer, AspectReport, Candidate, SourceSpan, Summary, SummarySentence

_MOST_ANSWERS = 5


def summary_record(
    name: str, articles: Sequence[Article], task: Task, choices: Sequence[Choice], notes: list[str]
) -> Summary:
    drafts, category = [choice.draft for choice in choices], task.aspects.category
    text = " ".join(draft.text for draft in drafts)
    summary: Summary = {
        "id": name,
        "lang": task.cluster.rules.lang,
        "category": category.name if category else None,
        "method": task.options.method,
        "text": text,
        "words": count_words(text),
        "budget": task.options.words,
        "articles": [article.id for article in articles],
        "sentences": [_sentence_record(task, choice) for choice in choices],
        "aspects": {row.aspect.name: _aspect_report(task.cluster, row, drafts) for row in task.aspects.rows},
        "notes": notes,
    }
    if task.options.explain:
        summary["candidates"] = _candidate_records(task, drafts)
    return summary


def _sentence_record(task: Task, choice: Choice) -> SummarySentence:
    draft, passage = choice.draft, choice.draft.passage
    date = task.cluster.analyses[passage.source].article.date
    record: SummarySentence = {
        "article": task.cluster.analyses[passage.source].article.id,
        "start": passage.start,
        "end": passage.end,
        "text": draft.text,
        "date": date.isoformat() if date else None,
        "time": task.timeline.value(passage),
        "aspects": _aspects_in(task, draft),
    }
    if draft.changes:
        record["edits"] = [
            {"start": one.start, "end": one.end, "replacement": one.replacement, "rule": one.rule}
            for one in draft.changes
        ]
    if task.options.explain:
        record["why"] = choice.why
    return record


def _candidate_records(task: Task, drafts: Sequence[Draft]) -> list[Candidate]:
    chosen = {draft.passage for draft in drafts}
    return [
        {
            **_span(task.cluster, passage, passage.start, passage.end),
            "aspects": _aspects_in(task, whole(passage)),
            "chosen": passage in chosen,
            "unfit": None if passage in chosen else task.readability.fault(whole(passage)),
        }
        for passage in task.cluster.passages
    ]


def _aspects_in(task: Task, draft: Draft) -> list[str]:
    mentions = task.aspects.mentions_in(draft.passage)
    numbers = {number for number, mention in mentions if draft.keeps(mention.start, mention.end)}
    return [task.aspects.rows[number].aspect.name for number in sorted(numbers)]


def _aspect_report(cluster: Cluster, row: Row, drafts: Sequence[Draft]) -> AspectReport:
    mentions = row.mentions or row.known
    firsts = {mention.key: mention for mention in reversed(mentions)}
    keys = list(dict.fromkeys(mention.key for mention in mentions))[:_MOST_ANSWERS]
    answers = list({(a := _answer(cluster, firsts[key]))["text"]: a for key in keys}.values())
    places = {draft.passage: place for place, draft in enumerate(drafts)}
    for mention in row.mentions:
        place = places.get(mention.passage)
        if place is not None and drafts[place].keeps(mention.start, mention.end):
            return {
                "status": "covered",
                "answer": _answer(cluster, mention),
                "sentence": place,
                "answers": answers,
            }
    if not answers:
        return {"status": "absent", "answer": None, "sentence": None, "answers": []}
    return {
        "status": "missed" if row.mentions else "known",
        "answer": answers[0],
        "sentence": None,
        "answers": answers,
    }


def _answer(cluster: Cluster, mention: Mention) -> Answer:
    answer = cast(Answer, _span(cluster, mention.passage, *mention.answer_span()))
    if mention.value:
        answer["value"] = mention.value
    return answer


def _span(cluster: Cluster, passage: Passage, start: int, end: int) -> SourceSpan:
    article = cluster.analyses[passage.source].article
    return {"article": article.id, "start": start, "end": end, "text": article.text[start:end]}
