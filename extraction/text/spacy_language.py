"""What spaCy's blank tokenisers know of a language. Importing spaCy is slow, so it is done late."""

import warnings
from collections.abc import Callable
from functools import cache
from typing import TypedDict


class SpacyFacts(TypedDict):
    stop_words: list[str]
    special_cases: list[list[str]]  # words that are cut in a way of their own, as their pieces
    segments_words: bool  # the script has no spaces, and spaCy has a segmenter for it


def spacy_facts(lang: str) -> SpacyFacts:
    from spacy.symbols import ORTH
    from spacy.util import get_lang_class

    try:
        language = get_lang_class(lang)
    except ImportError:
        language = get_lang_class("xx")
    exceptions = language.Defaults.tokenizer_exceptions.values()
    cases = [[str(token[ORTH]) for token in tokens] for tokens in exceptions]
    return {
        "stop_words": sorted(language.Defaults.stop_words),
        "special_cases": sorted(pieces for pieces in cases if len(pieces) > 1),
        "segments_words": language.default_config["nlp"]["tokenizer"]["@tokenizers"] != "spacy.Tokenizer.v1",
    }


@cache
def segmenter(lang: str) -> Callable[[str], list[int]]:
    """A function from a run of letters to the offsets at which its words start."""
    import spacy

    try:
        tokeniser = spacy.blank(lang).tokenizer
    except ImportError as error:  # one such article in a feed must not stop the run
        warnings.warn(f"Words of {lang!r} are cut only at spaces and marks. {error}", stacklevel=1)
        return lambda letters: [0]
    return lambda letters: [token.idx for token in tokeniser(letters)]
