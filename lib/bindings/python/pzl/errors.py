"""The exceptions. Each also derives from the built-in one that fits, where there is one."""


class Error(Exception):
    """Any failure in the library. `line` and `column` count from 1, and are 0 without a place."""

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        places = {"line": self.line, "column": self.column}
        place = ", ".join(f"{name} {number}" for name, number in places.items() if number)
        return f"{place}: {self.message}" if place else self.message


class InputError(Error, ValueError):
    """An argument, text or data that describes no puzzle."""


class AmbiguousError(InputError):
    """Input that can be read in more than one way."""


class TooLargeError(InputError):
    """Input past a documented limit."""


class NotFoundError(Error, LookupError):
    """No catalogue entry, problem or piece of that name."""


class ImpossibleError(Error):
    """What was asked for cannot exist, such as a path to a state that the moves do not reach."""


class UnsupportedError(Error):
    """A format, grid or feature that is not available."""


class StateError(Error, RuntimeError):
    """The object cannot take this call now."""


class IncompleteError(Error):
    """Work was cancelled, or met its limit on time, nodes or memory. It can run again."""
