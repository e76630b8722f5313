"""Errors that are meant for the user: each says what is wrong, where, and what to do next."""


class UserError(Exception):
    """Shown without a traceback; the command ends with `exit_code`."""

    exit_code = 2


class InputError(UserError, ValueError):
    """A file, a setting or an option is wrong."""


class DamagedRecordError(InputError):
    """A stored record cannot be read."""


class InconclusiveError(UserError):
    """The work could not be finished, so nothing can be said about the system under test."""

    exit_code = 3


class TrackingError(UserError):
    """MLflow could not be used. What the evaluation has stored locally is kept."""

    exit_code = 3
