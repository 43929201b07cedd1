"""The interface of the ops that work on a tile."""

from tdgen import ir


def verify_arm_sme_tile_op_interface(op: ir.Operation) -> None:
    tile = op.attributes.get("tile_id")
    if isinstance(tile, ir.IntegerAttr) and tile.type is not ir.i32:
        raise op.op_error("tile ID should be a 32-bit signless integer")
