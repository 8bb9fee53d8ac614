"""A run folder: artifacts that are written once, and names that point to them."""

import logging
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ricecompress.artifacts.artifact import MANIFEST, Artifact
from ricecompress.artifacts.environment import describe_environment
from ricecompress.artifacts.files import draft_of, flush_to_disk, hash_tree
from ricecompress.artifacts.keys import Job
from ricecompress.artifacts.manifest import Manifest
from ricecompress.errors import InputError, RiceError

log = logging.getLogger(__name__)
ARTIFACT_FOLDER = re.compile(r".+-[0-9a-f]{8}(\.\d+)?")


class GateMissed(RiceError):
    """The result exists and is kept, but no name points to it."""

    exit_code = 3

    def __init__(self, artifact: Artifact) -> None:
        super().__init__(f"{artifact.manifest.missed} The result is kept in {artifact.path}.")
        self.artifact = artifact


@dataclass(frozen=True)
class Workspace:
    out: Path  # becomes the artifact
    scratch: Path  # survives a crash, for resuming, and is deleted on success


Compute = Callable[[Workspace], dict[str, Any]]  # returns the manifest's result fields


@dataclass(frozen=True)
class Run:
    folder: Path

    def has(self, name: str) -> bool:
        return (self.folder / name).is_dir()

    def has_begun(self) -> bool:
        return bool(self._folders() or self.unfinished())

    def names(self) -> dict[str, Artifact]:
        pointers = (path for path in self._folders() if not ARTIFACT_FOLDER.fullmatch(path.name))
        return {path.name: Artifact.open(path, verify=False) for path in pointers}

    def artifacts(self) -> list[Artifact]:
        """Oldest first, unverified. One whose manifest cannot be read is reported and left out."""
        found = []
        for folder in (path for path in self._folders() if ARTIFACT_FOLDER.fullmatch(path.name)):
            try:
                found.append(Artifact.open(folder, verify=False))
            except InputError as error:
                log.warning("%s", error)
        return sorted(found, key=lambda artifact: artifact.manifest.created)

    def unfinished(self) -> list[Path]:
        """The scratch folders of jobs that are running or were stopped."""
        return sorted(self.folder.glob(".work/*"))

    def inputs_of_unfinished(self, scratch: Path) -> list[str]:
        listed = scratch / "inputs"
        return listed.read_text(encoding="utf-8").split() if listed.exists() else []

    def is_busy(self) -> bool:
        try:
            for path in self.folder.glob(".locks/*"):
                with FileLock(path, blocking=False):
                    pass
        except Timeout:
            return True
        return False

    def _folders(self) -> list[Path]:
        return sorted(path.parent for path in self.folder.glob(f"[!.]*/{MANIFEST}"))

    def produce(
        self, job: Job, name: str, compute: Compute, force: bool = False, point: bool = True
    ) -> Artifact:
        """Returns the job's artifact, computing it unless it exists, and points `name` at it."""
        if not re.fullmatch(r"\w[\w.=+-]{0,99}", name) or ARTIFACT_FOLDER.fullmatch(name):
            raise InputError(
                f"--name {name!r}: use letters, digits, '.', '-' and '_', not ending like a key."
            )
        pointer = self.folder / name
        if point and pointer.exists() and not pointer.is_symlink() and not self._is_copied_pointer(pointer):
            raise InputError(f"{pointer} exists and is not one of this run's names. Choose another --name.")
        with self.locked(job.key[:16], name):
            artifact = None if force else self._find(job.key)
            if artifact:
                log.info("%s: cached in %s.", name, artifact.path.name)
            else:
                log.info("%s: computing, because %s.", name, "of --force" if force else self._why(job, name))
                artifact = self._compute(job, name, compute)
        if artifact.manifest.missed:
            raise GateMissed(artifact)
        if point:
            self.point(name, artifact)
        return artifact

    @contextmanager
    def locked(self, lock_name: str, waiting_for: str) -> Iterator[None]:
        (self.folder / ".locks").mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder / ".locks" / lock_name)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.info("%s: waiting for another command that is computing it.", waiting_for)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def _find(self, key: str) -> Artifact | None:
        folders = (path for path in self.folder.glob(f"*-{key[:8]}*") if ARTIFACT_FOLDER.fullmatch(path.name))
        # Repeats are numbered, so the newest is found without opening an older one that may be damaged.
        for folder in sorted(folders, key=_repeat_number, reverse=True):
            artifact = Artifact.open(folder)
            if artifact.manifest.key == key and not artifact.manifest.missed:
                return artifact
        return None

    def _why(self, job: Job, name: str) -> str:
        if not self.has(name):
            return "it has no result yet"
        return " and ".join(job.changes_since(Artifact.open(self.folder / name, verify=False).manifest))

    def _compute(self, job: Job, name: str, compute: Compute) -> Artifact:
        scratch = self.folder / ".work" / job.key[:16]
        out = scratch / "out"
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir(parents=True)
        sources = " ".join(source.artifact or "" for source in job.inputs.values())
        (scratch / "inputs").write_text(sources, encoding="utf-8")  # so that `clean` spares them
        started = time.perf_counter()
        try:
            results = compute(Workspace(out, scratch))
        except InputError:
            if not any(scratch.glob("*resume*")):
                shutil.rmtree(scratch)
            raise
        stem = f"{name}-{job.key[:8]}"
        repeats = [_repeat_number(path) for path in self.folder.glob(f"*-{job.key[:8]}*")]
        manifest = Manifest(
            stage=job.stage,
            key=job.key,
            folder=f"{stem}.{max(repeats) + 1}" if repeats else stem,
            created=datetime.now(UTC).isoformat(timespec="milliseconds"),
            config=job.config,
            inputs=dict(job.inputs),
            files=hash_tree(out),
            environment=describe_environment(),
            # A resumed stage adds the time that it spent before the interruption.
            seconds=time.perf_counter() - started + results.pop("earlier_seconds", 0),
            **results,
        )
        text = manifest.model_dump_json(indent=2)
        (out / MANIFEST).write_text(text + "\n", encoding="utf-8")
        for path in (*out.rglob("*"), out):
            flush_to_disk(path)
        out.rename(self.folder / manifest.folder)
        flush_to_disk(self.folder)
        shutil.rmtree(scratch)
        return Artifact(
            (self.folder / manifest.folder).resolve(), Manifest.model_validate_json(text), cached=False
        )

    def point(self, name: str, artifact: Artifact) -> None:
        pointer = self.folder / name
        draft = draft_of(pointer)
        draft.symlink_to(artifact.path.name, target_is_directory=True)
        if self._is_copied_pointer(pointer):
            shutil.rmtree(pointer)
        draft.replace(pointer)

    def _is_copied_pointer(self, pointer: Path) -> bool:
        """Tools such as scp copy a link as a second copy of the folder that it points to."""
        if pointer.is_symlink() or not (pointer / MANIFEST).exists():
            return False
        return hash_tree(pointer) == hash_tree(self.folder / Artifact.open(pointer).manifest.folder)


def _repeat_number(folder: Path) -> int:
    match = ARTIFACT_FOLDER.fullmatch(folder.name)
    return int(match[1][1:]) if match and match[1] else 1
