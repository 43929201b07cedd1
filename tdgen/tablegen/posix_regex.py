"""POSIX extended regular expressions, as `!match` and `!instances` take them.

Python's `re` backtracks, and needs exponential time for `(a+)+$`. So it only matches
single characters and anchors here. They are the states of an automaton, and the search
enters each state at most once at each place in the text.
"""

from __future__ import annotations

import functools
import re
from typing import NamedTuple

from tdgen.tablegen.limits import MAX_REGEX_STATES, MAX_REGEX_STEPS
from tdgen.tablegen.regex_syntax import (
    Alternation,
    Group,
    Regex,
    Repeat,
    parse_regex,
)
from tdgen.tablegen.sources import Fault

_ACCEPT = 0


class _State(NamedTuple):
    following: list[int]
    atom: re.Pattern[bytes] | None = None  # what must be here in the text
    recalls: int = 0  # the group whose text must be here again
    marks: int = 0  # 2n where group n starts, and 2n + 1 where it ends


class Automaton:
    def __init__(self, pattern: str) -> None:
        tree, self._recalled = parse_regex(pattern)
        self._pattern = pattern
        self._states = [_State([])]
        self._start = self._build(tree, _ACCEPT)

    def search(self, text: bytes) -> bool:
        """Whether some part of the text matches."""
        # A thread is a state, and the bounds of the groups that are recalled later.
        unmarked = (-1,) * (2 * max(self._recalled, default=-1) + 2)
        arrivals: dict[int, list[tuple[int, tuple[int, ...]]]] = {}
        steps = 0
        for place in range(len(text) + 1):
            threads = arrivals.setdefault(place, [])
            threads.append((self._start, unmarked))
            entered = set()
            while threads:
                if (thread := threads.pop()) in entered:
                    continue
                entered.add(thread)
                if (steps := steps + 1) > MAX_REGEX_STEPS:
                    raise Fault(f"matching takes more than {MAX_REGEX_STEPS:,} steps")
                number, bounds = thread
                if number == _ACCEPT:
                    return True
                following, atom, recalls, marks = self._states[number]
                end = place
                if atom:
                    found = atom.match(text, place)
                    end = found.end() if found else -1
                elif recalls:
                    first, last = bounds[2 * recalls : 2 * recalls + 2]
                    again = last >= 0 and text.startswith(text[first:last], place)
                    end = place + last - first if again else -1
                elif marks:
                    bounds = (*bounds[:marks], place, *bounds[marks + 1 :])
                if end >= 0:
                    arrivals.setdefault(end, []).extend((n, bounds) for n in following)
            del arrivals[place]
        return False

    def _build(self, tree: Regex, then: int) -> int:
        """The first state of those that match `tree` and go on to `then`."""
        match tree:
            case Alternation(branches):
                starts = []
                for branch in branches:
                    starts.append(then)
                    for part in reversed(branch):
                        starts[-1] = self._build(part, starts[-1])
                return self._add(_State(starts))
            case Group(number, inner) if number in self._recalled:
                end = self._add(_State([then], marks=2 * number + 1))
                return self._add(_State([self._build(inner, end)], marks=2 * number))
            case Group(_, inner):
                return self._build(inner, then)
            case Repeat():
                return self._repeat(tree, then)
            case int():
                return self._add(_State([then], recalls=tree))
            case _:
                return self._add(_State([then], atom=tree))

    def _repeat(self, repeat: Repeat, then: int) -> int:
        inner, least, most = repeat
        start = loop = self._add(_State([then]))
        if most is None:
            body = self._build(inner, loop)
            self._states[loop].following.append(body)
            if least:
                start, least = body, least - 1
        else:
            for _ in range(most - least):
                start = self._add(_State([self._build(inner, start), then]))
        for _ in range(least):
            start = self._build(inner, start)
        return start

    def _add(self, state: _State) -> int:
        if len(self._states) > MAX_REGEX_STATES:
            raise Fault(f"the regular expression '{self._pattern}' repeats too much")
        self._states.append(state)
        return len(self._states) - 1


compile_posix = functools.lru_cache(maxsize=256)(Automaton)
