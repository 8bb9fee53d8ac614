"""What `compress` adds to its manifest. A field with a default may be absent from an older manifest."""

from ricecompress.artifacts.manifest import Metrics, ModelInfo, Record, Result
from ricecompress.artifacts.results import Interval, Latency


class ClassChange(Record):
    """One class's AP50-95, from the source in FP32 to a candidate."""

    name: str
    scenes: int  # that show it
    before: float
    after: float
    drop_points: float
    drop_interval: Interval


class Comparison(Record):
    """The source in FP32 and a candidate, on the same images."""

    before: Metrics
    after: Metrics
    before_interval: Interval  # of mAP50-95
    after_interval: Interval
    drop_points: float
    drop_interval: Interval
    classes: list[ClassChange]


class Candidate(Record):
    name: str
    artifact: str
    model: ModelInfo
    metrics: Metrics
    drop_points: float
    latency_ms: Latency
    format: str | None = None
    precision: str | None = None
    student: str | None = None
    epochs: float | None = None  # that the search trained it
    margin_points: float = 0  # added to its drop, as picking the best of many flatters the pick
    lost_classes: tuple[str, ...] = ()
    left_out: str | None = None  # why it does not compete


class RoundResult(Record):
    student: str
    artifact: str
    imgsz: int
    images: int  # trained on
    epochs: float
    drop_points: float  # in FP32


class Outlook(Record):
    """A forecast of what more time would give."""

    minutes: float
    student: str
    speedup: float
    drop_points: float
    chance: float


class SearchResult(Result):
    candidates: list[Candidate]
    front: list[str]
    pick: str | None = None
    nearest: str | None = None
    complete: bool
    max_drop: float | None = None
    baseline: Candidate | None = None  # the source at its own size, on the pick's engine and precision
    speedup: float | None = None
    drop_points: float | None = None
    shrunk: Candidate | None = None  # what would be picked if only the image could change
    val: Comparison | None = None
    test: Comparison | None = None
    unscored_classes: tuple[str, ...] = ()
    rounds: tuple[RoundResult, ...] = ()
    more_time: Outlook | None = None

    def candidate(self, name: str | None) -> Candidate:
        return next(each for each in self.candidates if each.name == name)
