"""Saves the accuracy from `ricecompress benchmark` as benchmarks/results/NAME.json.

ricecompress benchmark --json | python benchmarks/keep_scores.py NAME
"""

import json
import sys

from peers import report

KEPT = ("name", "engine", "precision", "model", "metrics", "interval", "difference")

report(sys.argv[1], {"rows": [{key: row[key] for key in KEPT} for row in json.load(sys.stdin)["rows"]]})
