"""This module reads a file of the course as a tree. A static site has the tutor's own files parsed ahead of time."""

import json
from pathlib import Path
from typing import Any

from tutor.notation.text import read_file
from tutor.notation.yaml.tree import Node, parse_yaml

PARSED_SUFFIX = ".json"  # The tree of `gates.yaml` is in `gates.yaml.json`, which then stands in for it.


def read_tree(path: Path, *, is_ours: bool) -> Node:
    """Return the tree of a YAML file. Raises TutorError if it cannot be read."""
    parsed = path.with_name(path.name + PARSED_SUFFIX)
    if is_ours and parsed.is_file():
        return _node_of(json.loads(parsed.read_bytes()))
    return parse_yaml(read_file(path, is_ours=is_ours))


def parsed_form(text: str) -> bytes:
    """Return the content of the file that stands in for this YAML. Raises YamlError if that is broken."""
    return json.dumps(parse_yaml(text), default=_fields_of, separators=(",", ":")).encode()


def _fields_of(node: Node) -> list[Any]:
    return [node.value, node.line, node.key, node.text_line, node.is_inline]


def _node_of(fields: list[Any]) -> Node:
    value, *others = fields
    if isinstance(value, list):
        value = [_node_of(item) for item in value]
    elif isinstance(value, dict):
        value = {key: _node_of(entry) for key, entry in value.items()}
    return Node(value, *others)
