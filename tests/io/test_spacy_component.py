import datetime
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

TEXT = "Acme said that a fire killed three people in Lyon yesterday."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("newsloom")
    return nlp


def test_the_entry_point_needs_no_import():
    code = f"import spacy; nlp = spacy.blank('en'); nlp.add_pipe('newsloom'); print(nlp({TEXT!r})._.totals)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'dead': 3}\n"


def test_spans_and_frames_survive_saving(nlp):
    doc = nlp.make_doc(TEXT)
    doc._.published = datetime.date(2024, 3, 19)
    saved = DocBin(docs=[nlp(doc)], store_user_data=True).to_bytes()
    [doc] = DocBin().from_bytes(saved).get_docs(spacy.blank("en").vocab)
    [timex], [event], place = doc.spans["timexes"], doc.spans["events"], doc.spans["entities"][-1]
    assert (timex.text, timex._.item["val"]) == ("yesterday", "2024-03-18")
    assert (place.text, place.label_, place.kb_id_) == ("Lyon", "place", str(place._.item["geonameid"]))
    assert (event.label_, event._.item["slots"]["dead"][0]["count"]) == ("fire", 3)
    assert doc.ents == ()


@pytest.mark.parametrize("processes", [1, 2])
def test_pipe(nlp, processes):
    texts = [f"A fire killed {n} people on 2 May 2020." for n in range(2, 8)]
    docs = list(nlp.pipe([*texts, ""], n_process=processes, batch_size=2))
    assert [doc._.totals.get("dead") for doc in docs] == [*range(2, 8), None]
    assert docs[3].spans["timexes"][0]._.item["val"] == "2020-05-02"


def test_in_a_trained_pipeline_that_is_saved_and_loaded():
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("ner")
    examples = [Example.from_dict(nlp.make_doc(TEXT), {"entities": [(0, 4, "FIRM")]})]
    optimiser = nlp.initialize(lambda: examples)
    for _ in range(15):
        nlp.update(examples, sgd=optimiser)
    nlp.add_pipe("newsloom", config={"set_ents": True, "layers": ["timexes", "entities"]})
    nlp.to_disk("model")
    doc = spacy.load("model")(TEXT)
    assert [(span.text, span.label_) for span in doc.ents] == [
        ("Acme", "FIRM"),
        ("Lyon", "place"),
        ("yesterday", "date"),
    ]
    assert doc._.events is None


def test_a_language_without_rules_warns():
    nlp = spacy.blank("fi")
    nlp.add_pipe("newsloom")
    with pytest.warns(UserWarning, match="no rules for the language 'fi'"):
        assert nlp(TEXT)._.events == []


def test_a_multilingual_pipeline_detects_the_language():
    nlp = spacy.blank("xx")
    nlp.add_pipe("newsloom")
    assert nlp(TEXT)._.totals == {"dead": 3}
