import json
from pathlib import Path

import pytest

from tdgen.cache import Cache
from tdgen.inputs import find_roots
from tdgen.ods.reader import read_unit
from tdgen.ods.storage import dump, load_unit
from tdgen.tablegen.reader import evaluate


def test_units_come_back_equal():
    inputs = find_roots([Path(__file__).parents[2] / "defs"])
    assert inputs.roots
    for root in inputs.roots:
        unit = read_unit(evaluate(*inputs.readings[root], Cache()))
        data = dump(unit)
        assert load_unit(data) == unit
        assert dump(load_unit(data)) == data  # The same objects are shared.


def test_loading_calls_nothing_but_model_classes():
    with pytest.raises(KeyError, match="eval"):
        load_unit(json.dumps(["1", ["eval", 0]]).encode())
