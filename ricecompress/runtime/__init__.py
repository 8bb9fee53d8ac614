"""Inference with NumPy, OpenCV and an engine. Runs on Python 3.8, and never imports torch."""
