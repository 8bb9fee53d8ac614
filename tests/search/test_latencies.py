from types import SimpleNamespace

import pytest

from ricecompress.export.settings import Target
from ricecompress.pipeline.search.journal import Speeds
from ricecompress.pipeline.search.latencies import Latencies
from ricecompress.pipeline.search.students import TUNED, Student

TARGET = Target(format="openvino", precision="int8")
RELU = Student("relu", "twin")


@pytest.fixture
def latencies(monkeypatch, tmp_path):
    """The source takes 10 ms, a throwaway export of `relu` took 5, and later timings give 6, then 7."""
    speeds = Speeds(source_ms={"openvino-int8": 10}, shape_shares={"relu openvino-int8": {256 * 256: 0.5}})
    journal = SimpleNamespace(speeds=speeds, save=lambda: None)
    workshop = SimpleNamespace(journal=journal, imgsz=320, open=lambda folder: SimpleNamespace(path=folder))
    shares = iter([0.6, 0.7])
    monkeypatch.setattr(Latencies, "_share", lambda *_: next(shares))
    return Latencies(workshop, tmp_path)


def trial_ms(latencies, student, imgsz, artifact="first"):
    return latencies.of_trial(SimpleNamespace(student=student, imgsz=imgsz, artifact=artifact), TARGET)


def test_more_training_cannot_make_a_shape_faster_than_itself(latencies):
    assert latencies.estimate_ms(RELU, 256, TARGET, TARGET) == 5
    assert trial_ms(latencies, "relu", 256) == 6
    assert latencies.estimate_ms(RELU, 256, TARGET, TARGET) == 6
    assert trial_ms(latencies, "relu", 256, "second") == 6
    assert trial_ms(latencies, "relu", 288, "third") == 7


def test_the_tuned_source_is_as_fast_as_the_source(latencies):
    assert trial_ms(latencies, "source", 256) == trial_ms(latencies, "tuned", 256, "second") == 6
    assert trial_ms(latencies, "tuned", 320, "third") == 10
    assert latencies.estimate_ms(TUNED, 320, TARGET, TARGET) == 10
