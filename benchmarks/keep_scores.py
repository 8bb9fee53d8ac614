"""Saves the accuracy from `ricecompress benchmark` as benchmarks/results/NAME.json.

ricecompress benchmark --json | python benchmarks/keep_scores.py NAME
"""

import json
import sys

from peers import report

SCORES = ("metrics", "val", "interval", "difference", "drop", "robustness", "verdicts")
KEPT = ("name", "engine", "precision", "model", *SCORES)

rows = json.load(sys.stdin)["rows"]
report(sys.argv[1], {"rows": [{key: row[key] for key in KEPT if key in row} for row in rows]})
