"""Failures that a user can act on. The command line prints them without a traceback."""


class RiceError(Exception):
    """The job failed. The message says why, and what to do."""

    exit_code = 1


class InputError(RiceError):
    """A file, flag or setting is wrong."""

    exit_code = 2


class NoDataset(InputError):
    """No dataset was named, and the one that a model was made with is not here."""


class OutOfReach(InputError):
    """A pruning target that no choice of channels meets."""


class OutOfTime(RiceError):
    """A time limit has passed. What was finished is kept."""
