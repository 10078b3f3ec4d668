"""`summarise evaluate baseline`: summaries of the articles in a gold file, ready to be scored."""

import argparse
import datetime
from functools import cache

from extraction import load_rules
from extraction.command import open_output
from extraction.output import json_line
from summariser.evaluation.baselines import BASELINES, topline
from summariser.evaluation.command.score import add_gold_options
from summariser.evaluation.files import topic_records


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("method", choices=(*BASELINES, "topline"))
    add_gold_options(parser)
    parser.add_argument("--rules", metavar="DIR", action="append", default=[], help="a folder of your rules")
    parser.add_argument("-o", "--output", metavar="FILE", help="write the JSON Lines to this file")
    parser.set_defaults(action=_run)


def _run(args: argparse.Namespace) -> int:
    rules_of = cache(lambda lang: load_rules(lang, args.rules))
    with open_output(args.output, [args.gold]) as out:
        for topic, record in topic_records(args.gold, args.lang, args.update):
            words = args.words or topic.words or record.refuse('no "words". Add it, or give --words')
            articles = record.parts("update_articles" if args.update else "articles")
            names = {article: article.name("id", str(place)) for place, article in enumerate(articles, 1)}
            articles.sort(key=lambda article: article.day("date") or datetime.date.max)
            rules = rules_of(topic.lang)
            documents = [rules.read(article.text("text")) for article in articles]
            if args.method == "topline":
                chosen = topline(documents, topic.references, topic.lang, words)
            else:
                chosen = BASELINES[args.method](documents, rules, words, args.seed)
            sentences = [
                {
                    "article": names[articles[at]],
                    "start": s.start,
                    "end": s.end,
                    "text": s.text,
                }
                for at, s in chosen
            ]
            text = "\n".join(" ".join(sentence.text.split()) for _, sentence in chosen)
            summary = {"id": topic.id, "lang": topic.lang, "system": args.method, "text": text}
            out.write(json_line(summary | {"sentences": sentences}))
    return 0
