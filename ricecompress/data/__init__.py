"""Reads, audits and splits datasets, and generates a sample."""
