"""Parses arguments, calls the pipeline and displays its results."""
