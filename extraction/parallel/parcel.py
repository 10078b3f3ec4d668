"""A function with the rule folders that it reads, packed for a machine that does not share our disk."""

import io
import pickle
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from extraction.engine.folders import digest, rule_files
from extraction.errors import NewsloomError
from extraction.parallel.batches import Work


class Parcel(NamedTuple):
    version: str
    function: bytes
    files: dict[str, bytes]  # by the folder's position and the path within it


def pack(function: Work, folders: Sequence[Path]) -> Parcel:
    class Pickler(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            return folders.index(value) if isinstance(value, Path) and value in folders else None

    pickled = io.BytesIO()
    Pickler(pickled).dump(function)
    files = {
        f"{position}/{Path(file.name).relative_to(folder).as_posix()}": file.content
        for position, folder in enumerate(folders)
        for file in rule_files(
            sorted({layer.name for layer in folder.glob("*/*") if layer.is_dir()}), [folder]
        )
        if not file.built_in
    }
    return Parcel(version("newsloom"), pickled.getvalue(), files)


def unpack(parcel: Parcel, folder: Path) -> Work:
    """The function, now reading its rules below `folder`."""
    if parcel.version != version("newsloom"):
        raise NewsloomError(f"a worker has Newsloom {version('newsloom')}. Install {parcel.version} on all.")
    # Named after its content, so that the next run finds these rules compiled.
    parts = (part for name, content in parcel.files.items() for part in (name.encode(), content))
    root = folder / f"newsloom-{digest(parts)}"

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, position: int) -> Path:
            (root / str(position) / "grammars").mkdir(parents=True, exist_ok=True)  # it may have been empty
            return root / str(position)

    for name, content in parcel.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    function: Work = Unpickler(io.BytesIO(parcel.function)).load()
    return function
