"""The first files of a rule folder, for a new domain or a new language."""

from extraction.workbench.scaffold.domain import domain_files
from extraction.workbench.scaffold.language import language_files

__all__ = ["domain_files", "language_files"]
