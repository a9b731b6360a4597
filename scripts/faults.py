"""The small faults that `plant_faults.py` can plant in a source file."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

_OPERATOR_PAIRS = [
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub),
    (ast.BitAnd, ast.BitOr),
]
_NAME_PAIRS = [("min", "max"), ("any", "all"), ("source", "target"), ("side", "other_side")]
_OTHER_OPERATOR: dict[type, type] = dict(_OPERATOR_PAIRS) | {second: first for first, second in _OPERATOR_PAIRS}
_OTHER_NAME = dict(_NAME_PAIRS) | {second: first for first, second in _NAME_PAIRS}


class Fault(NamedTuple):
    """One expression of a file, and the wrong expression to put in its place."""

    file: Path  # This is relative to the root of the checkout.
    old: ast.expr
    new: ast.expr

    def __str__(self) -> str:
        return f"{self.file}:{self.old.lineno}: {ast.unparse(self.old)[:90]}  ->  {ast.unparse(self.new)[:90]}"

    def planted_in(self, source: bytes) -> bytes:
        """Return the file's source with the fault in it."""
        assert self.old.end_lineno is not None and self.old.end_col_offset is not None
        start = _offset(source, self.old.lineno, self.old.col_offset)
        end = _offset(source, self.old.end_lineno, self.old.end_col_offset)
        return source[:start] + f"({ast.unparse(self.new)})".encode() + source[end:]


def faults_in(tree: Path, file: Path) -> list[Fault]:
    """Return every fault that can be planted in one file of a checkout, and that leaves it valid Python."""
    source = file.read_bytes()
    faults = []
    for node in _running_nodes(ast.parse(source)):
        if isinstance(node, ast.expr) and (wrong := _spoilt(node)):
            fault = Fault(file.relative_to(tree), node, wrong)
            with suppress(SyntaxError):
                ast.parse(fault.planted_in(source))
                faults.append(fault)
    return faults


def _offset(source: bytes, line: int, column: int) -> int:
    earlier_lines = source.splitlines(keepends=True)[: line - 1]
    return sum(map(len, earlier_lines)) + column


def _spoilt(node: ast.expr) -> ast.expr | None:
    """Return the expression with one small thing wrong, if it is of a kind that we spoil."""
    match new := deepcopy(node):
        case ast.Compare(ops=[operator, *_]) if type(operator) in _OTHER_OPERATOR:
            new.ops[0] = _OTHER_OPERATOR[type(operator)]()
        case ast.BoolOp(op=operator) | ast.BinOp(op=operator) if type(operator) in _OTHER_OPERATOR:
            new.op = _OTHER_OPERATOR[type(operator)]()
        case ast.UnaryOp(op=ast.Not() | ast.Invert(), operand=operand):
            return operand
        case ast.IfExp():
            new.body, new.orelse = new.orelse, new.body
        case ast.Constant(value=bool(value)):
            new.value = not value
        case ast.Constant(value=int(value)):
            new.value = value + 1
        case ast.Call(func=ast.Name(id=name)) if name in _OTHER_NAME:
            new.func = ast.Name(_OTHER_NAME[name])
        case ast.Attribute(attr="opponent", value=side):
            return side
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in _OTHER_NAME:
            new.attr = _OTHER_NAME[name]
        case _:
            return None
    return new


def _running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Yield everything inside a node, apart from annotations, assertions and decorators."""
    if isinstance(node, ast.Assert):
        return
    for name, value in ast.iter_fields(node):
        if name in ("annotation", "returns", "decorator_list"):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield child
                yield from _running_nodes(child)
