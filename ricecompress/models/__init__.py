"""Architectures, their registry and the checkpoint format."""
