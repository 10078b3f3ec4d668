"""The rows of the term-by-sentence matrix, and what each is worth."""
