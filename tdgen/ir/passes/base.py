"""The base of all passes."""

from __future__ import annotations

from typing import Any, ClassVar, dataclass_transform

from ..errors import PassError, Undecided
from ..format import is_generated
from ..graph import Operation
from .options import option, options_of


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(option,))
class Pass:
    """A transformation with a name. Its annotated class attributes are its options."""

    # What a pipeline calls it.
    NAME: ClassVar[str] = ""
    # The ops that it runs on: an op's name, a class, or a C++ class name. None for any.
    ANCHOR: ClassVar[str | type[Operation] | None] = None

    def __init__(self, **options: Any) -> None:
        declared = options_of(type(self))
        if unknown := options.keys() - declared.keys():
            raise TypeError(
                f"{type(self).__name__} has no option '{min(unknown)}'; "
                f"it has: {', '.join(declared) or 'none'}"
            )
        for name, each in declared.items():
            value = options.get(name, each.default)
            if not isinstance(value, Undecided):
                setattr(self, name, each.checked(value))

    def run(self, op: Any) -> None:
        """Transform what is inside the op. Raise an `IRError` to fail."""
        raise self.unwritten()

    @classmethod
    def unwritten(cls) -> PassError:
        problem = f"has no method {cls.__name__}.run(self, op)"
        if exists_only_as_cpp(cls):
            hook = f"{cls.__name__}.run(self, op)"
            problem = f"exists only as C++; a hook can supply it: {hook}"
        return PassError(f"the pass '{cls.NAME or cls.__name__}' {problem}")

    def __str__(self) -> str:
        """The pass as a pipeline spells it, with the options that were changed."""
        changed = [
            f"{each.name}={each.spell(value)}"
            for name, each in options_of(type(self)).items()
            if (value := vars(self).get(name)) is not None
            and value
            != (tuple(each.default) if isinstance(each.default, list) else each.default)
        ]
        name = self.NAME or type(self).__name__
        return f"{name}{{{' '.join(changed)}}}" if changed else name


def exists_only_as_cpp(cls: type[Pass]) -> bool:
    """Whether the pass was generated from a `.td` file, and no hook gave it a `run`."""
    return cls.run is Pass.run and is_generated(cls.__module__)
