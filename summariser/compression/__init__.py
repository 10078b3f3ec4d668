"""Shorter wordings of a sentence: by grammar rules, or by the papers' noisy channel."""
