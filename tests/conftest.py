import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests leave the user's cache of compiled rules alone."""
    before = os.environ.get("NEWSLOOM_CACHE")
    os.environ["NEWSLOOM_CACHE"] = before or str(tmp_path_factory.mktemp("cache"))
    yield
    if before is None:
        del os.environ["NEWSLOOM_CACHE"]
