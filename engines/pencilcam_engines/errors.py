"""The one exception that callers need to catch."""


class PencilcamError(Exception):
    """A failure whose message names its cause and its cure."""
