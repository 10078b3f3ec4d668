"""Surnames that no rule can find alone, because they are everyday words or have no capital."""

from collections.abc import Iterator

from extraction.engine import Document, Sentence
from extraction.entities.names import Name


def lone_surnames(document: Document, person: Name) -> Iterator[tuple[Sentence, int, int]]:
    """Where the person's last word stands, written as in the name, outside all names."""
    word, own = person.form.hidden_surname, person.form.text.split()[-1]
    if document.text.count(own) <= len(person.matches):
        return
    for sentence in document.sentences:
        # Capitals say nothing in a headline, though in a script without them that is all there is.
        if own in sentence.text and not (sentence.caseless and own != own.lower()):
            taken = {at for match in sentence.matches("NAME") for at in range(match.first, match.stop)}
            for at, (folded, token) in enumerate(zip(sentence.words, sentence.tokens, strict=True)):
                if folded == word and token.text == own and at not in taken:
                    yield sentence, token.start, token.end
