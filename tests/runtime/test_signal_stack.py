import subprocess
import sys

SCRIPT = """
import signal
from ricecompress import Detector

first, second = Detector(), Detector()
del first, second
signal.signal(signal.SIGTERM, lambda *_: print("handled"))
signal.raise_signal(signal.SIGTERM)
"""


def test_signals_are_handled_after_openvino_engines_are_freed_out_of_order():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "handled\n"
