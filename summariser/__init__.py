"""Summaries of news clusters."""
