"""The baselines of `summariser.evaluation`, which know nothing of aspects or readability."""

from summariser.drafts import whole
from summariser.evaluation import BASELINES
from summariser.methods import Choice, Task


def choose(task: Task) -> list[Choice]:
    cluster, options = task.cluster, task.options
    passages = {passage.sentence: passage for passage in cluster.passages}
    documents = [analysis.document for analysis in cluster.analyses]
    choices, room = [], options.words
    for _, sentence in BASELINES[options.method](documents, cluster.rules, options.words, options.seed):
        if (passage := passages.get(sentence)) and passage.length <= room:
            note = f"chosen by the baseline {options.method}"
            choices.append(
                Choice(whole(passage), {"score": 0, "aspect_share": 0, "terms": [], "notes": [note]})
            )
            room -= passage.length
    return choices
