"""Every message that the code makes is in the English catalogue with the same arguments, and no other is there."""

import ast
import re
from collections import defaultdict
from functools import cache

from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor
from jinja2 import Environment, nodes

from tests.helpers.boards import ROOT
from tutor.language.functions import FUNCTIONS

ENGLISH = ROOT / "tutor" / "language" / "locales" / "en"
# These files alone make messages from ids that they are given.
GIVEN_IDS = {ROOT / "tutor" / "language" / name for name in ("formatter.py", "storing.py")}


class Contents(Visitor):
    """What one Fluent message uses."""

    def __init__(self, entry):
        self.variables, self.references, self.options, self.functions = set(), set(), set(), set()
        self.declared = set(re.findall(r"\$(\w+)", entry.comment.content)) if entry.comment else set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.options |= {option.name.name for option in node.arguments.named}
        self.generic_visit(node)


@cache
def catalogue():
    entries = (entry for path in ENGLISH.glob("*.ftl") for entry in parse(path.read_text(encoding="utf-8")).body)
    return {entry.id.name: Contents(entry) for entry in entries if isinstance(entry, fluent.Message)}


def variables_of(message_id):
    contents = catalogue()[message_id]
    return contents.variables.union(*map(variables_of, contents.references))


def python_uses(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if name == "Message" or (name == "super().__init__" and path.name == "voice.py"):
            message_id = node.args[0].value if isinstance(node.args[0], ast.Constant) else None
            yield message_id, {keyword.arg for keyword in node.keywords}, node.lineno


def template_uses(path):
    for node in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name == "Message":
            message_id = node.args[0].value if isinstance(node.args[0], nodes.Const) else None
            yield message_id, {keyword.key for keyword in node.kwargs}, node.lineno


@cache
def uses():
    """For each id, the place and the arguments of each use. An id that is not a literal is None."""
    found = defaultdict(list)
    for pattern, reader in (("*.py", python_uses), ("*.html", template_uses)):
        for path in set((ROOT / "tutor").rglob(pattern)) - GIVEN_IDS:
            for message_id, arguments, line in reader(path):
                found[message_id].append((f"{path.relative_to(ROOT)}:{line}", arguments))
    return dict(found)


def test_no_message_is_missing():
    assert {message_id: found for message_id, found in uses().items() if message_id not in catalogue()} == {}


def test_no_message_is_unused():
    referred = {name for contents in catalogue().values() for name in contents.references}
    assert set(catalogue()) - set(uses()) - referred == set()


def test_every_message_is_given_its_arguments_and_no_others():
    """An argument that only other languages need, such as a piece for its gender, is named in the message's comment."""
    options = {"article", "form"} | {name for contents in catalogue().values() for name in contents.options}
    wrong = [
        (place, message_id, given ^ variables_of(message_id))
        for message_id in uses().keys() & catalogue().keys()
        for place, given in uses()[message_id]
        if variables_of(message_id) - given - options
        or given - variables_of(message_id) - catalogue()[message_id].declared
    ]
    assert wrong == []


def test_a_comment_offers_a_translator_only_arguments_that_are_given():
    not_given = [
        (place, message_id, name)
        for message_id in uses().keys() & catalogue().keys()
        for place, given in uses()[message_id]
        for name in catalogue()[message_id].declared - variables_of(message_id) - given
        if not place.startswith("tutor/language/")  # The grammar's comments show how its functions are called.
    ]
    assert not_given == []


def test_every_function_exists():
    assert {name for contents in catalogue().values() for name in contents.functions} <= set(FUNCTIONS)
