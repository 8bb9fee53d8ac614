"""Accuracy, latency, memory and their statistics."""
