"""The end of a search: times its exports side by side, picks one, and scores that on test."""

from collections.abc import Sequence
from typing import Any

from ricecompress.artifacts.results import Latency
from ricecompress.artifacts.search_results import Candidate, SearchResult
from ricecompress.evaluate.device_timings import TimingFile, assign_timings
from ricecompress.pipeline.search.contest import Contest
from ricecompress.pipeline.search.goal import Goal, pareto_front
from ricecompress.pipeline.search.guards import unscored_classes
from ricecompress.pipeline.search.latencies import time_folders
from ricecompress.pipeline.search.students import SOURCE
from ricecompress.runtime.timing import percentiles

SECONDS_EACH = 0.5
NO_EXPORT = "No export was finished. Give a longer --time-budget, or run it again to go on."


def conclude(contest: Contest, timings: Sequence[TimingFile], complete: bool) -> SearchResult:
    workshop, goal = contest.workshop, contest.goal
    result = choose(_timed(contest, timings), goal, complete)
    shrunk = goal.pick([each for each in result.candidates if each.student == SOURCE.name])
    found: dict[str, Any] = {"shrunk": shrunk, "rounds": tuple(workshop.journal.rounds)}
    if not (name := result.pick or result.nearest):
        return result.model_copy(update=found)

    chosen, trials = result.candidate(name), {trial.name: trial for trial in contest.trials()}
    val = trials[name].val
    found |= {"drop_points": chosen.drop_points, "val": val}
    found["unscored_classes"] = tuple(unscored_classes(workshop.splits.names, val.classes))
    for candidate in result.candidates:
        trial = trials[candidate.name]
        if contest.is_baseline(trial) and trial.target == trials[name].target:
            found |= {"baseline": candidate, "speedup": candidate.latency_ms.p50 / chosen.latency_ms.p50}
    test = workshop.splits.scoring.get("test")
    if result.pick and test and test.has_boxes:
        found["test"], _ = workshop.meter.compare(workshop.open(chosen.artifact), chosen.model.imgsz, "test")
    return result.model_copy(update=found)


def _timed(contest: Contest, timings: Sequence[TimingFile]) -> list[Candidate]:
    """With a device's `timings`, only the exports that it timed compete."""
    candidates = contest.candidates()
    exports = {each.name: contest.workshop.open(each.artifact) for each in candidates}
    latencies = {name: timing.latency_ms for name, timing in assign_timings(exports, timings).items()}
    if exports and not timings:
        folders, threads = [each.path for each in exports.values()], contest.workshop.context.hardware.threads
        for name, samples_ms in zip(exports, time_folders(folders, threads, SECONDS_EACH), strict=True):
            latencies[name] = Latency(**percentiles(samples_ms))
    return [
        each.model_copy(update={"latency_ms": latencies[each.name]})
        for each in candidates
        if each.name in latencies
    ]


def choose(candidates: list[Candidate], goal: Goal, complete: bool) -> SearchResult:
    usable = [each for each in candidates if goal.usable(each)]
    pick = goal.pick(usable)
    # One that was passed over must not hide the pick, though it may look better on both axes.
    rivals = [each for each in usable if not pick or each is pick or not _hides(each, pick)]
    front = pareto_front(rivals)
    names = [each.name for each in front]
    result = SearchResult(candidates=candidates, front=names, complete=complete, max_drop=goal.max_drop)
    if pick:
        return result.model_copy(update={"pick": pick.name})
    if not front:
        missed = "No export kept the source's accuracy. Try another --precision or --imgsz."
        return result.model_copy(update={"missed": missed if candidates else NO_EXPORT})
    nearest = goal.nearest(front)
    figures = f"{nearest.latency_ms.p50:.2f} ms, {nearest.drop_points:.2f} points lost"
    if nearest.lost_classes:
        figures += f", and much of {', '.join(nearest.lost_classes)}"
    elif nearest.drop_points <= goal.allowed_points < nearest.drop_points + nearest.margin_points:
        figures += f", with {nearest.margin_points:.2f} more to allow for val's noise"
    missed = f"Nothing fits. The nearest is {nearest.name}: {figures}."
    return result.model_copy(update={"nearest": nearest.name, "missed": missed})


def _hides(rival: Candidate, pick: Candidate) -> bool:
    return rival.latency_ms.p50 <= pick.latency_ms.p50 and rival.drop_points <= pick.drop_points
