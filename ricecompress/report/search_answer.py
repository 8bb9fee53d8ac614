"""The answer of `compress`, as tables and sentences."""

from ricecompress.artifacts.search_results import Candidate, Comparison, SearchResult
from ricecompress.progress import duration_text
from ricecompress.report.tables import Table
from ricecompress.report.text import interval_text, points, split_note
from ricecompress.runtime.sizes import size_text


def headline(result: SearchResult) -> str:
    """For a result that has a pick and a baseline."""
    assert result.pick and result.baseline and result.val
    if result.pick == result.baseline.name:
        return f"Deploy {result.pick}: the source at its own size. Nothing that was tried is better."
    scored = result.test or result.val
    cost = f"{_cost_text(scored.drop_points)} on {scored.after.split}"
    return f"Deploy {result.pick}: {result.speedup:.1f}x as fast as the source, with {cost}."


def details(result: SearchResult) -> list[str]:
    """What a reader should know beside the headline, a sentence or two each."""
    lines = [_loss_text(scored) for scored in (result.val, result.test) if scored]
    if result.test and result.max_drop is not None and result.test.drop_points > result.max_drop:
        lines.append(_over_the_bar_text(result.test, result.max_drop))
    if result.pick and not result.test:
        lines.append("The pick was chosen on those same images, and there is no test split to check it on.")
    if result.pick:
        lines += [_shrinking_text(result), *_passed_over(result)]
    if result.unscored_classes:
        names = ", ".join(result.unscored_classes)
        lines.append(f"Val has too few scenes to show whether these classes were kept: {names}.")
    return [*lines, _more_time_text(result)]


def _cost_text(drop_points: float) -> str:
    return f"{abs(drop_points):.1f} points {'less' if drop_points >= 0 else 'more'} mAP50-95"


def _loss_text(scored: Comparison) -> str:
    low, high = scored.drop_interval
    return (
        f"It loses {scored.drop_points:.1f} points (95% interval {low:.1f} to {high:.1f}) "
        f"on {split_note(scored.after)}."
    )


def _over_the_bar_text(test: Comparison, max_drop: float) -> str:
    miss = f"On test it is {test.drop_points - max_drop:.1f} points over --max-drop {max_drop:g}"
    if test.drop_interval[0] > max_drop:
        return f"{miss}, which is more than test's noise. Lower --max-drop, or add photos like test's to val."
    return f"{miss}, which is within test's noise. More photos in val would make the pick surer."


def _shrinking_text(result: SearchResult) -> str:
    shrunk, baseline = result.shrunk, result.baseline
    if shrunk and shrunk.name == result.pick:
        return "The pick has the source's own weights: no trained student did better."
    if not shrunk or not baseline or shrunk.model.imgsz == baseline.model.imgsz:
        return "Merely shrinking the source's image would not have met the goal."
    return (
        f"Merely shrinking the source's image, to {size_text(shrunk.model.imgsz)} px, would have been "
        f"{baseline.latency_ms.p50 / shrunk.latency_ms.p50:.1f}x as fast, "
        f"with {_cost_text(shrunk.drop_points)} on val."
    )


def _passed_over(result: SearchResult) -> list[str]:
    pick = result.candidate(result.pick)
    return [
        f"{each.name} was passed over, as it has lost much of {', '.join(each.lost_classes)}."
        for each in result.candidates
        if each.lost_classes
        and (each.latency_ms.p50 < pick.latency_ms.p50 or each.drop_points < pick.drop_points)
    ]


def _more_time_text(result: SearchResult) -> str:
    if outlook := result.more_time:
        return (
            f"More time should help: in another {duration_text(60 * outlook.minutes)}, {outlook.student} is "
            f"forecast to be {outlook.speedup:.1f}x as fast and lose {outlook.drop_points:.1f} points."
        )
    if result.complete:
        return "More time is unlikely to help."
    return "More time may help: the search has not finished, though no student is sure to do better."


def before_and_after(result: SearchResult) -> Table:
    """For a result that has a pick and a baseline."""
    assert result.baseline
    sides = (result.baseline, result.candidate(result.pick))
    rows = [
        ["network", *(_network_text(each) for each in sides)],
        ["image, px", *(size_text(each.model.imgsz) for each in sides)],
        ["latency, ms", *(f"{each.latency_ms.p50:.2f}" for each in sides)],
        ["size, MB", *(f"{each.model.bytes / 1e6:.2f}" for each in sides)],
    ]
    for scored in filter(None, (result.val, result.test)):
        before = f"{points(scored.before.map50_95)} {interval_text(scored.before_interval)}"
        after = f"{points(scored.after.map50_95)} {interval_text(scored.after_interval)}"
        rows.append([f"mAP50-95, {scored.after.split}", before, after])
    engine = f"{result.baseline.format} {result.baseline.precision}"
    note = f"Both are timed and sized in {engine}. The source is scored in FP32. Intervals are 95%."
    return Table("before-and-after", "Before and after", ["", "source", "pick"], rows, notes=[note])


def _network_text(candidate: Candidate) -> str:
    return f"{candidate.student}, {candidate.epochs:g} epochs" if candidate.epochs else candidate.model.arch


def class_table(scored: Comparison) -> Table:
    """The largest loss first."""
    rows = [
        [
            each.name,
            str(each.scenes),
            points(each.before),
            points(each.after),
            f"{each.drop_points:.1f}",
            "{:.1f} to {:.1f}".format(*each.drop_interval),
        ]
        for each in sorted(scored.classes, key=lambda each: -each.drop_points)
    ]
    header = ["class", "scenes", "source", "pick", "loss", "95% interval"]
    return Table("classes", f"AP50-95 by class, on {scored.after.split}", header, rows)
