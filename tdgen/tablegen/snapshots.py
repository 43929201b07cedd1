"""What has been evaluated, as bytes for the cache."""

from __future__ import annotations

import io
import pickle
from typing import Any

from tdgen.tablegen import types
from tdgen.tablegen.conversion import CAST
from tdgen.tablegen.environment import Environment
from tdgen.tablegen.folds import OPERATORS
from tdgen.tablegen.limits import without_room
from tdgen.tablegen.terms import Operator

_NAME_OF_TYPE = {
    t: name for name, t in vars(types).items() if isinstance(t, types.Type)
}


def dump_snapshot(env: Environment) -> bytes | None:
    """None if it has a fault to report, or a value that nests too deeply."""
    if env.keeper.failed_assertions:
        return None
    state = {k: v for k, v in vars(env.keeper).items() if k != "positions"}
    file = io.BytesIO()
    try:
        with without_room():
            # In the order of definition, each def finds most of its parts pickled.
            _Pickler(file).dump((env.keeper.defs, state, env.multiclasses))
    except RecursionError:
        return None
    return file.getvalue()


def load_snapshot(data: bytes, env: Environment) -> None:
    _, state, multiclasses = pickle.loads(data)
    vars(env.keeper).update(state)
    env.multiclasses.update(multiclasses)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Equal types must stay the same object, and a fold may have no name."""
        if isinstance(value, types.Type):
            if value in _NAME_OF_TYPE:
                return _named_type, (_NAME_OF_TYPE[value],)
            if isinstance(value, types.BitsType):
                return types.bits_type, (value.width,)
            if isinstance(value, types.ListType):
                return getattr, (value.element, "list")
        elif isinstance(value, Operator) and value is not CAST:
            return _named_operator, (value.name,)
        return NotImplemented


def _named_type(name: str) -> object:
    return getattr(types, name)


def _named_operator(name: str) -> Operator:
    return OPERATORS[name]
