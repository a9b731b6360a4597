"""Pyodide runs this file by itself, under Node, to turn a zip file of source into one of bytecode."""

import ast
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# These twelve bytes of a .pyc file say that it is never to be compared with its source.
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS_OR_ASSERTS = 2
_KEPT_WHOLE = ("_pyodide/", "pyodide/")  # Pyodide reads its own docstrings and annotations.
_THE_TUTORS = ("tutor/", "fsrs/")


def compile_zip(source_path: str, compiled_path: str) -> None:
    """Copy a zip file, with a .pyc file in place of each .py file."""
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(compiled_path, "w") as compiled:
        for name in source.namelist():
            if name.endswith(".py"):
                compiled.writestr(f"{name}c", _bytecode(name, source.read(name)))
            else:
                compiled.writestr(name, source.read(name))


def _bytecode(name: str, source: bytes) -> bytes:
    if name.startswith(_THE_TUTORS):
        tree = ast.parse(source, name)
        _drop_documentation(tree.body)
        code = compile(tree, name, "exec", dont_inherit=True)
    else:
        optimize = 0 if name.startswith(_KEPT_WHOLE) else _WITHOUT_DOCSTRINGS_OR_ASSERTS
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _drop_documentation(body: list[ast.stmt]) -> None:
    """Empty the docstrings in a module, class or function, and take the annotations off its functions.

    Python's own optimizer would drop the asserts too, and a dataclass with no docstring takes long to make one up.
    """
    for statement in body:
        match statement:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = "."
            case ast.ClassDef():
                _drop_documentation(statement.body)
            case ast.FunctionDef():
                _drop_documentation(statement.body)
                statement.returns = None
                for node in ast.iter_child_nodes(statement.args):
                    if isinstance(node, ast.arg):
                        node.annotation = None
