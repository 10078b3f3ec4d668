"""Learning words and patterns from raw text. See docs/learning.md."""
