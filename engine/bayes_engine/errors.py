"""The root of the engine's own errors."""


class EngineError(ValueError):
    """Input that the engine cannot use. The message is written for the person who supplied it."""
