"""Exact cover: your own problem, as items and options or in Knuth's DLX format."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Self, Unpack

from ._abi import lib
from ._calls import borrowed, call, exactly, integers, made, name_in, text_in
from .errors import InputError, NotFoundError
from .problem import Problem
from .search import Options, Search, new_search
from .solution import Solution


class Selection(Solution):
    """The options of one exact cover."""

    __slots__ = ()
    _repr_svg_ = None  # type: ignore[assignment]  # It has no picture.

    @property
    def options(self) -> list[int]:
        """Their numbers, ascending."""
        return self.values


def _names(names: str | Iterable[str]) -> Iterable[str]:
    return names.split() if isinstance(names, str) else names


class Cover(Problem[Selection]):
    """Items, and options that use them. Both are numbered from 0 as they are added.

    >>> Cover("a b", secondary="x", options=["a x:red", "b x:red", "b x:blue"]).solve().options
    [0, 1]
    """

    _copy = lib.pzl_cover_copy
    _diagnose = lib.pzl_cover_diagnose
    _write = lib.pzl_cover_write

    def __init__(
        self,
        items: str | Iterable[str] | Mapping[str, int | tuple[int, int]] = (),
        *,
        secondary: str | Iterable[str] = (),
        options: Iterable[str | Iterable[str]] = (),
    ) -> None:
        """A mapping gives each primary item its number of uses, or the least and the most."""
        self._pointer = made(lib.pzl_cover_new)
        for name in _names(items):
            uses = items[name] if isinstance(items, Mapping) else 1
            self.add_item(name, *((uses,) if isinstance(uses, int) else uses))
        for name in _names(secondary):
            self.add_secondary_item(name)
        for option in options:
            self.add_option(option)

    @classmethod
    def catalog(cls) -> list[str]:
        return []

    @classmethod
    def from_catalog(cls, name: str) -> Self:
        raise NotFoundError("exact cover has no catalogue")

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        """Reads Knuth's DLX format."""
        return cls._made_by(lib.pzl_cover_from_text, *text_in(text))

    def add_item(self, name: str | None = None, least: int = 1, most: int | None = None) -> None:
        """A primary item. `most` is `least` unless given, and the name is the item's number."""
        bounds = exactly(2, (least, least if most is None else most), "the bounds")
        call(lib.pzl_cover_add_item, self, None if name is None else name_in(name), *bounds)

    def add_secondary_item(self, name: str | None = None) -> None:
        call(lib.pzl_cover_add_secondary_item, self, None if name is None else name_in(name))

    def add_option(self, option: str | Iterable[str]) -> None:
        """By names: "p q x:red", or a sequence of such words."""
        if not isinstance(option, str):
            words = list(option)
            option = " ".join(words)
            if option.split() != words:
                raise InputError("each word of an option must name one item")
        call(lib.pzl_cover_read_option, self, *text_in(option))

    def add_numbered_option(
        self, items: Iterable[int], colours: Iterable[int] | None = None
    ) -> None:
        """By the items' numbers. A colour is a positive number, or 0 for none."""
        numbers, count = integers(items)
        given = None if colours is None else exactly(count, colours, "the colours")
        call(lib.pzl_cover_add_option, self, numbers, given, count)

    @property
    def items(self) -> list[str]:
        """The name of each item."""
        names = (lib.pzl_cover_item_name(self, item) for item in itertools.count())
        return [name.decode() for name in itertools.takewhile(bool, names)]

    def option(self, number: int) -> dict[str, str | None]:
        """An option's items, each with its colour or None."""
        items = borrowed(lib.pzl_cover_option_items, self, number) if number >= 0 else []
        if not items:
            raise InputError(f"there is no option {number}")
        names = [lib.pzl_cover_item_name(self, item).decode() for item in items]
        colours = [lib.pzl_cover_option_colour(self, number, i) for i in range(len(items))]
        return {
            name: colour.decode() if colour else None
            for name, colour in zip(names, colours, strict=True)
        }

    @property
    def ignored_options(self) -> list[int]:
        """Those with no primary item, which are in no solution."""
        return borrowed(lib.pzl_cover_ignored_options, self)

    def search(self, **options: Unpack[Options]) -> Search[Selection]:
        return new_search(Selection, options, lib.pzl_cover_search, self)
