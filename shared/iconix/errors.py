"""Failures that the layers report to one another."""


class StartupError(Exception):
    """Something that whoever ran the command must put right. Its text is one sentence, with no secret."""


class Unavailable(Exception):
    """Redis did not do it in time. Whether a write took effect is unknown."""


class PicturesUnavailable(Unavailable):
    """It was the picture store that failed. Its text is the cause, with no secret."""
