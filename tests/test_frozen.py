import inspect
import pickle
from dataclasses import KW_ONLY, dataclass, field, replace

import pytest

from tdgen.frozen import frozen


def declare(decorate):
    @decorate
    class Base:
        origin: int = field(default=0, compare=False, kw_only=True)

    class Sample(Base):
        first: int
        second: str = "b"
        _: KW_ONLY
        needed: int
        spare: tuple = ()

    return decorate(Sample)


@frozen
class Pair:
    left: int
    right: dict = field(default_factory=dict)


@frozen
class Nothing:
    pass


def parameters(cls):
    listed = inspect.signature(cls).parameters.values()
    return [(each.name, each.kind, each.default) for each in listed]


def test_it_takes_the_arguments_that_a_dataclass_takes():
    assert parameters(declare(frozen)) == parameters(declare(dataclass))


def test_each_argument_goes_to_its_field():
    made = declare(frozen)(1, needed=3, origin=4)
    assert vars(made) == dict(first=1, second="b", origin=4, needed=3, spare=())
    assert replace(made, origin=5) == made != replace(made, second="c")


def test_a_wrong_call_names_the_class():
    with pytest.raises(TypeError, match=r"Pair.__init__\(\) missing .* 'left'"):
        Pair()


def test_instances_survive_pickling():
    assert pickle.loads(pickle.dumps((Pair(1), Nothing()))) == (Pair(1, {}), Nothing())
