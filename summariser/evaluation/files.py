"""References and system summaries, from JSON Lines or from folders of plain text.

A record that cannot be read stops the run, since a mean without it would be another figure.
"""

from collections.abc import Iterator
from pathlib import Path

from extraction import NewsloomError
from summariser.evaluation.corpus import Prediction, Topic
from summariser.evaluation.records import Record, plain_name, read_records


def read_topics(path: str | Path, lang: str | None = None, update: bool = False) -> list[Topic]:
    """The clusters that have references. `lang` fills in for those that name no language."""
    if not Path(path).is_dir():
        return [topic for topic, _ in topic_records(path, lang, update)]
    if update or not lang:
        remedy = (
            "has no update references. Leave out --update" if update else "names no language. Give --lang"
        )
        raise NewsloomError(f"{path}: a folder of texts {remedy}.")
    references: dict[str, list[str]] = {}
    for folder, name, file in _text_files(Path(path)):
        if not (text := _text_of(file)).strip():
            raise NewsloomError(f"{file}: the reference is empty.")
        references.setdefault(folder or name, []).append(text)
    return [Topic(name, texts, lang) for name, texts in references.items()]


def topic_records(path: str | Path, lang: str | None, update: bool) -> Iterator[tuple[Topic, Record]]:
    field = "update_references" if update else "references"
    origins: dict[str, str] = {}
    for record in read_records(path):
        if not (references := record.texts(field)):
            continue
        name = record.name("id")
        if origins.setdefault(name, record.origin) != record.origin:
            record.refuse(f"the id {name!r} was already used at {origins[name]}")
        code = record.lang(lang) or record.refuse('no "lang". Add it, or give --lang')
        yield Topic(name, references, code, record.count("words"), record.count("characters")), record
    if not origins:
        raise NewsloomError(f'{path}: no cluster has "{field}".')


def read_predictions(path: str | Path) -> list[Prediction]:
    """Summaries that name no system belong to one named after their file or folder."""
    if Path(path).is_dir():
        return [
            Prediction(name, _text_of(file), folder or Path(path).resolve().name, origin=str(file))
            for folder, name, file in _text_files(Path(path))
        ]
    system = Path(path).stem
    predictions = [
        Prediction(
            record.name("id"),
            record.text("text"),
            record.name("system", system),
            record.lang(None),
            record.numbers("grades"),
            record.origin,
        )
        for record in read_records(path)
    ]
    if not predictions:
        raise NewsloomError(f"{path}: the file holds no summaries.")
    return predictions


def _text_files(root: Path) -> list[tuple[str, str, Path]]:
    """Each file with its subfolder, if any, and its name up to the first full stop."""
    found = []
    for file in sorted(root.rglob("*")):
        *folders, name = parts = [plain_name(part) for part in file.relative_to(root).parts]
        if file.is_file() and not any(part.startswith(".") for part in parts):
            found.append(("/".join(folders), name.partition(".")[0], file))
    if not found:
        raise NewsloomError(f"{root}: the folder holds no texts.")
    return found


def _text_of(file: Path) -> str:
    import chardet

    content = file.read_bytes()
    try:
        return content.decode(chardet.detect(content, max_bytes=len(content) or 1)["encoding"] or "utf-8")
    except UnicodeError as error:
        raise NewsloomError(f"{file}: not plain text. Save it as UTF-8, or move it away.") from error
