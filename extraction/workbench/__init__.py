"""Tools for those who write rules. See docs/workbench.md."""
