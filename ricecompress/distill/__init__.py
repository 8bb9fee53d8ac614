"""Losses that make a student imitate a teacher."""
