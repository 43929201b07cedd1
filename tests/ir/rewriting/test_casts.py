"""`reconcile-unrealized-casts`, against following each chain link by link."""

import random

import pytest

from tdgen import ir


def program(rng):
    """In a module, casts stand in any order and may form cycles."""
    count = rng.randrange(1, 40)
    types = [f"i{rng.randrange(1, rng.choice([4, 60]))}" for _ in range(count + 1)]
    lines = [f'%0 = "x.make"() : () -> {types[0]}']
    for n in range(1, count + 1):
        source = rng.choice([n - 1] * 8 + [rng.randrange(count + 1)])
        cast = f"unrealized_conversion_cast %{source} : {types[source]} to {types[n]}"
        lines.append(f"%{n} = {cast}")
        if rng.random() < 0.4:
            lines.append(f'"x.use"(%{n}) {{id = {n}}} : ({types[n]}) -> ()')
    if rng.random() < 0.5:
        rng.shuffle(lines)
    return ir.parse("\n".join(lines), allow_unregistered=True)


def is_cast(op):
    return op.name == "builtin.unrealized_conversion_cast"


def reconcile_slowly(module):
    for cast in filter(is_cast, module.walk()):
        value, seen = cast.operands[0], set()
        while value.type is not cast.result.type and is_cast(value.owner):
            if value in seen:
                break
            seen.add(value)
            value = value.owner.operands[0]
        if value.type is cast.result.type:
            cast.result.replace_all_uses_with(value)
    while unused := [
        op for op in module.body if is_cast(op) and not op.result.has_uses
    ]:
        unused[0].erase()


@pytest.mark.parametrize("seed", range(5))
def test_a_cast_gives_way_to_the_nearest_value_of_its_type(seed):
    rng = random.Random(seed)
    for _ in range(40):
        module = program(rng)
        reconcile_slowly(expected := module.clone())
        ir.PassManager(verify_each=False).add("reconcile-unrealized-casts").run(module)
        assert str(module) == str(expected)
