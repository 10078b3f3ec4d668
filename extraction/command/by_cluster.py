"""`extract --fuse`: one result a cluster."""

from functools import partial

from extraction.articles import article_size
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

        run.write(format, fuse_stories(run.articles(), extractor, window=run.args.window, mapper=run.map))
    else:
        from extraction.fusion import fuse_clusters, read_reports

        run.write(
            format, fuse_clusters(run.map(partial(read_reports, extractor), run.articles(), article_size))
        )
