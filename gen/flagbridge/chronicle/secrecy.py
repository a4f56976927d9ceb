"""How a record says who may know each of its fields.

A field is marked `Seen`, `Own` or `Log`. One with no mark reaches no faction's view, so it needs a default.
A plain value, such as a design or a tuple, is as secret as the field that holds it.
"""

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, TypeVar, dataclass_transform

T = TypeVar("T")


class Access(IntEnum):
    """How close a faction is to a record. Each level knows all that the lower ones do."""

    ONLOOKER = 1
    OWNER = 2
    MAKER = 3


# Known to any faction that knows of the record at all.
Seen = Annotated[T, Access.ONLOOKER]
# Known to the faction that it belongs to, or to the parties to an event.
Own = Annotated[T, Access.OWNER]
# Known only to the faction that built or commissioned it: a prize does not come with its log.
Log = Annotated[T, Access.MAKER]


class Record:
    """The base of everything whose fields are marked."""

    __slots__ = ()


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record(declared: type[T]) -> type[T]:
    """It is mypy that keeps a record from changing: one frozen at run time is far slower to make."""
    return dataclass(unsafe_hash=True, slots=True, kw_only=True)(declared)


def fields_known(real: Record, access: Access) -> tuple[str, ...]:
    """The names of the fields that a faction with this access may know."""
    kind: type = type(real)
    return _marked(kind, access)


@cache
def _marked(kind: Any, access: Access) -> tuple[str, ...]:
    return tuple(
        field.name
        for field in fields(kind)
        if any(needed <= access for needed in getattr(field.type, "__metadata__", ()))
    )
