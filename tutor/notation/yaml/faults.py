"""This module says why a text is not YAML.

The parser often stumbles some lines after the slip, so the usual slips are looked for in the lines above.
"""

import re

MAX_DEPTH = 12
QUOTING = "Inside double quotes a backslash is an escape, which spoils a move. Use single quotes, or none."
TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep, which is the limit."
_LOOK_BACK = 45  # This many lines are the tallest diagram, and a little more.
_ROW = re.compile(r"(\s*(\.|[xyz*]|[wb][a-z]\d?)(?!\S))+", re.IGNORECASE)  # "  wQ  .   bA1 X"
# `move: "wA1 bQ\"` or `- "wA1 \wQ"`
_SPOILT_MOVE = re.compile(r'[:\-\[,] *"[^"]*(?<!\\)\\(?:"\s*(?:$|[,\]])|[wW])')
_ESCAPE_OF_NO_CHARACTER = re.compile(r"\\U(?!000|0010)[0-9a-fA-F]{8}")  # "\Uffffffff"
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")  # an escape or a bell
_KEY_WITHOUT_SPACE = re.compile(r"[ -]*(?P<key>[a-z-]+:)[^\s/]")  # "turn:white", but not "https://"


def diagnose(text: str, error: Exception) -> tuple[int, str]:
    """Return the line at fault, counted from 1, and what to do about it."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return _bad_character(text)
    lines = [line[:300] for line in text.split("\n")[: mark.line + 1]]
    if "nesting depth" in str(error):
        return len(lines), TOO_DEEP
    for index, line in enumerate(lines):
        if _SPOILT_MOVE.search(line):
            return index + 1, QUOTING
        if index >= len(lines) - _LOOK_BACK and (advice := _slip(lines, index)):
            return index + 1, advice
    advice = f"YAML cannot read on from here ({getattr(error, 'problem', '')}). Check the indents and quotes above."
    if "mapping values are not allowed" in str(error):
        advice = "YAML cannot read this line. Check its indent; if its text holds ': ', put that in single quotes."
    return len(lines), advice


def _bad_character(text: str) -> tuple[int, str]:
    """Diagnose an error for which the parser gives no place."""
    if escape := _ESCAPE_OF_NO_CHARACTER.search(text):
        return text.count("\n", 0, escape.start()) + 1, QUOTING
    control = _CONTROL_CHARACTER.search(text)
    start = control.start() if control else 0
    return text.count("\n", 0, start) + 1, "This line holds a control character. Remove it."


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _slip(lines: list[str], index: int) -> str:
    """Return advice on a usual slip in one line, or nothing if the line has none."""
    line = lines[index]
    above = lines[index - 1] if index else ""
    if "\t" in line.removesuffix(line.lstrip()):
        return "This line is indented with a tab. Use spaces."
    if match := _KEY_WITHOUT_SPACE.match(line):
        return f"Put a space after '{match['key']}'."
    if line.strip() and above.rstrip().endswith(("position:", "board: |")) and _indent(line) <= _indent(above):
        return f"Indent this line, and those that go with it, further than '{above.strip(' -')}' above."
    if _ROW.fullmatch(line):
        first = index
        while first and _ROW.fullmatch(lines[first - 1]):
            first -= 1
        if _indent(line) < _indent(lines[first]):
            return (
                "This row of the diagram starts left of the first row, which YAML forbids. "
                "Pad the first with '.' hexes."
            )
    return ""
