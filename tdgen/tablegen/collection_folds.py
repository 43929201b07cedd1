"""What the operators on lists and dags compute."""

from __future__ import annotations

from tdgen.tablegen.folds import OPERATORS, Operands, comparable, encoded, folds
from tdgen.tablegen.limits import MAX_STRING_SIZE
from tdgen.tablegen.sources import Fault
from tdgen.tablegen.terms import (
    PENDING,
    OpenList,
    Operation,
    check_list_size,
    make_dag,
    make_list,
)
from tdgen.tablegen.types import INT, ListType
from tdgen.tablegen.values import Bindings, Dag, Def, List, Value, describe, type_of

# With this module's folds added, the table is complete.
__all__ = ["OPERATORS"]

# Lists


@folds("size")
def _size(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    if isinstance(value, (List, Dag)):
        return len(value.items)
    return len(encoded(value)) if isinstance(value, str) else PENDING


@folds("empty")
def _empty(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    if isinstance(value, (List, Dag)):
        return int(not value.items)
    return int(not value) if isinstance(value, str) else PENDING


@folds("head")
def _head(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    return value.items[0] if isinstance(value, List) and value.items else PENDING


@folds("tail")
def _tail(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    if not isinstance(value, List) or not value.items:
        return PENDING
    return make_list(value.items[1:], value.type)


@folds("listconcat")
def _listconcat(_: Operation, operands: Operands, __: Bindings) -> Value:
    left, right = operands
    if not isinstance(left, List) or not isinstance(right, List):
        return PENDING
    check_list_size(len(left.items) + len(right.items))
    is_open = isinstance(left, OpenList) or isinstance(right, OpenList)
    return (OpenList if is_open else List)(left.items + right.items, left.type)


@folds("listsplat")
def _listsplat(_: Operation, operands: Operands, __: Bindings) -> Value:
    value, count = operands
    element = type_of(value)
    if element is None or type(count) is not int:
        return PENDING
    if count < 0:
        raise Fault(f"the count of !listsplat is negative: {count}")
    check_list_size(count)
    if isinstance(value, str) and len(value) * count > MAX_STRING_SIZE:
        raise Fault(f"the strings have more than {MAX_STRING_SIZE:,} characters in all")
    return make_list([value] * count, element.list)


@folds("listremove")
def _listremove(_: Operation, operands: Operands, __: Bindings) -> Value:
    source, unwanted = operands
    if not isinstance(source, List) or not isinstance(unwanted, List):
        return PENDING

    def key(item: Value) -> tuple[bool, Value] | None:
        pair = comparable(item, item)
        return (isinstance(item, Def), pair[0]) if pair else None

    keys = {key(item) for item in unwanted.items} - {None}
    return make_list(
        [item for item in source.items if key(item) not in keys], source.type
    )


@folds("listflatten")
def _listflatten(_: Operation, operands: Operands, __: Bindings) -> Value:
    value = operands[0]
    if not isinstance(value, List):
        return PENDING
    if not isinstance(value.type.element, ListType):
        return value
    if not all(isinstance(inner, List) for inner in value.items):
        return PENDING
    check_list_size(sum(len(inner.items) for inner in value.items))
    items = [item for inner in value.items for item in inner.items]
    return make_list(items, value.type.element)


def int_range(start: int, stop: int, step: int) -> List:
    check_list_size(-((start - stop) // step))
    return List(tuple(range(start, stop, step)), INT.list)


def span(first: int, last: int) -> List:
    """From the first to the last, both included, upwards or downwards."""
    step = 1 if first <= last else -1
    return int_range(first, last + step, step)


@folds("range")
def _range(_: Operation, operands: Operands, __: Bindings) -> Value:
    start, stop, step = operands
    if not type(start) is type(stop) is type(step) is int:
        return PENDING
    if step == 0:
        raise Fault("the step of !range can't be 0")
    return int_range(start, stop, step)


@folds("span")
def _span(_: Operation, operands: Operands, __: Bindings) -> Value:
    first, last = operands
    return span(first, last) if type(first) is type(last) is int else PENDING


# An index out of range is an error only if it is still there when its record is done.


@folds("element")
def _element(_: Operation, operands: Operands, __: Bindings) -> Value:
    value, index = operands
    if isinstance(value, List) and type(index) is int and 0 <= index < len(value.items):
        return value.items[index]
    return PENDING


@folds("slice")
def _slice(_: Operation, operands: Operands, __: Bindings) -> Value:
    value, indices = operands
    if not isinstance(value, List) or not isinstance(indices, List):
        return PENDING
    if not all(type(i) is int and 0 <= i < len(value.items) for i in indices.items):
        return PENDING
    return make_list([value.items[index] for index in indices.items], value.type)


# Dags


@folds("con")
def _con(_: Operation, operands: Operands, __: Bindings) -> Value:
    left, right = operands
    if not isinstance(left, Dag) or not isinstance(right, Dag):
        return PENDING
    operators = [dag.operator for dag in operands if dag.operator is not None]
    if not all(isinstance(found, Def) for found in operators):
        return PENDING
    if operators and operators[0] is not operators[-1]:
        first, second = operators
        raise Fault(f"!con needs dags of one operator, not '{first}' and '{second}'")
    check_list_size(len(left.items) + len(right.items))
    return make_dag(
        operators[0] if operators else None,
        right.label if left.label is None else left.label,
        left.items + right.items,
        left.names + right.names,
    )


@folds("dag")
def _dag(_: Operation, operands: Operands, __: Bindings) -> Value:
    operator, items, names = operands
    given = [value for value in (items, names) if value is not None]
    if not given or not all(isinstance(value, List) for value in given):
        return PENDING
    size = len(given[0].items)
    labels = (None,) * size if names is None else names.items
    if len(labels) != size or not all(isinstance(n, str | None) for n in labels):
        return PENDING
    return make_dag(operator, None, items.items if items else (None,) * size, labels)


@folds("getdagop")
def _getdagop(operation: Operation, operands: Operands, _: Bindings) -> Value:
    dag = operands[0]
    if not isinstance(dag, Dag):
        return PENDING
    own = type_of(dag.operator)
    if own is None or not own.is_a(operation.type):
        found = describe(dag.operator)
        raise Fault(f"the dag's operator is {found}, and can't be a '{operation.type}'")
    return dag.operator


@folds("getdagopname")
def _getdagopname(_: Operation, operands: Operands, __: Bindings) -> Value:
    return operands[0].label if isinstance(operands[0], Dag) else PENDING


@folds("setdagop")
def _setdagop(_: Operation, operands: Operands, __: Bindings) -> Value:
    dag, operator = operands
    if not isinstance(dag, Dag) or not isinstance(operator, Def):
        return PENDING
    return make_dag(operator, None, dag.items, dag.names)


@folds("setdagopname")
def _setdagopname(_: Operation, operands: Operands, __: Bindings) -> Value:
    dag, label = operands
    if not isinstance(dag, Dag) or not isinstance(label, str):
        return PENDING
    return make_dag(dag.operator, label, dag.items, dag.names)


def _argument_index(dag: Value, key: Value) -> int | None:
    if not isinstance(dag, Dag):
        return None
    if isinstance(key, str):
        if key not in dag.names:
            raise Fault(f"the dag has no argument named '{key}'")
        return dag.names.index(key)
    if type(key) is not int:
        return None
    if not 0 <= key < len(dag.items):
        raise Fault(
            f"index {key} is out of range for a dag of {len(dag.items)} arguments"
        )
    return key


@folds("getdagarg")
def _getdagarg(operation: Operation, operands: Operands, _: Bindings) -> Value:
    index = _argument_index(operands[0], operands[1])
    if index is None:
        return PENDING
    item = operands[0].items[index]
    own = type_of(item)
    return item if own and own.converts_to(operation.type) else None


@folds("getdagname")
def _getdagname(_: Operation, operands: Operands, __: Bindings) -> Value:
    index = _argument_index(operands[0], operands[1])
    return PENDING if index is None else operands[0].names[index]


@folds("setdagarg")
def _setdagarg(_: Operation, operands: Operands, __: Bindings) -> Value:
    dag, key, item = operands
    index = _argument_index(dag, key)
    if index is None:
        return PENDING
    items = (*dag.items[:index], item, *dag.items[index + 1 :])
    return make_dag(dag.operator, dag.label, items, dag.names)


@folds("setdagname")
def _setdagname(_: Operation, operands: Operands, __: Bindings) -> Value:
    dag, key, name = operands
    index = _argument_index(dag, key)
    if index is None:
        return PENDING
    # LLVM does not wait for the name: one that is not known yet counts as unset.
    name = name if isinstance(name, str) else None
    names = (*dag.names[:index], name, *dag.names[index + 1 :])
    return make_dag(dag.operator, dag.label, dag.items, names)
