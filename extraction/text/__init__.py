"""Paragraphs, tokens and numerals: everything about text that comes before any rule."""
