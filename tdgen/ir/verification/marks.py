"""The mark of a hook whose verdict the verifier may remember."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

HookT = TypeVar("HookT", bound=Callable[..., Any])


def self_contained(hook: HookT) -> HookT:
    """Says that a hook looks at no more than the op's outline, and changes nothing.

    That is its types and attributes; how many blocks each region has; and of the first
    block, the types of the arguments, and the class and operand types of the last op.
    """
    return self_contained_if()(hook)


def self_contained_if(*methods: str) -> Callable[[HookT], HookT]:
    """The same, for the classes in which these methods, that it calls, are so too."""

    def mark(hook: HookT) -> HookT:
        # It names the hook, since `functools.wraps` would copy it to a wrapper.
        vars(hook)["self_contained"] = hook, methods
        return hook

    return mark


def is_self_contained(hook: object, cls: type, *callers: object) -> bool:
    """Whether the mark holds for the ops of `cls`."""
    hook = getattr(hook, "__func__", None) or getattr(hook, "fget", hook)
    marked, methods = getattr(hook, "self_contained", (None, ()))
    if marked is None or marked is not hook:
        return False
    return hook in callers or all(
        is_self_contained(getattr(cls, name, None), cls, hook, *callers)
        for name in methods
    )
