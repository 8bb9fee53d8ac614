"""Structured channel pruning on a dependency graph."""
