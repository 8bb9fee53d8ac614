"""Failures that a user can act on. The command line prints them without a traceback."""


class RiceError(Exception):
    """The job failed. The message says why, and what to do."""

    exit_code = 1


class InputError(RiceError):
    """A file, flag or setting is wrong."""

    exit_code = 2
