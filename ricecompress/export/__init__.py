"""Turns a network into files that an inference engine runs."""
