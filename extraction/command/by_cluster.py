"""`extract --fuse`: one result a cluster."""

from functools import partial

from extraction.articles import Article, InputError, article_size, by_cluster, check_cluster
from extraction.command.run import Run
from extraction.errors import NewsloomError
from extraction.output import cluster_format
from extraction.pipeline import Extractor


def extract_fused(run: Run, extractor: Extractor) -> None:
    if run.args.resume:
        raise NewsloomError("--fuse reads all articles before it writes, so there is nothing to --resume.")
    format = cluster_format(run.format, run.terminal)
    if run.args.cluster:
        from extraction.stories import fuse_stories

        run.write(
            format, fuse_stories(run.dated_articles(), extractor, window=run.args.window, mapper=run.map)
        )
    else:
        from extraction.fusion import fuse_clusters, read_reports

        reports = run.map(partial(read_reports, extractor), _within_limits(run), article_size)
        run.write(format, fuse_clusters(reports))


def _within_limits(run: Run) -> list[Article]:
    clusters, articles = by_cluster(run.dated_articles()), []
    for members in clusters.values():
        try:
            check_cluster(members)
            articles += members
        except InputError as error:
            if len(clusters) == 1:
                raise
            run.skip(error)
    return articles
