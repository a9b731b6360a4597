"""Why a text is not YAML. The parser often stumbles some lines after the slip, so the usual slips are looked for."""

import re

MAX_DEPTH = 12
QUOTING = "Inside double quotes a backslash is an escape, which spoils a move. Use single quotes, or none."
TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep, which is the limit."
_LOOK_BACK = 45  # lines: the tallest diagram, and a little
_ROW = re.compile(r"(\s*(\.|[xyz*]|[wb][a-z]\d?)(?!\S))+", re.IGNORECASE)
_SPOILT_MOVE = re.compile(r'[:\-\[,] *"[^"]*(?<!\\)\\(?:"\s*(?:$|[,\]])|[wW])')


def diagnose(text: str, error: Exception) -> tuple[int, str]:
    """The line at fault, counted from 1, and what to do about it."""
    mark = getattr(error, "problem_mark", None)
    if mark is None and (escape := re.search(r"\\U(?!000|0010)[0-9a-fA-F]{8}", text)):
        return text.count("\n", 0, escape.start()) + 1, QUOTING
    if mark is None:
        bad = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        return text.count("\n", 0, bad.start() if bad else 0) + 1, "This line holds a control character. Remove it."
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


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _slip(lines: list[str], index: int) -> str:
    line, above = lines[index], lines[index - 1] if index else ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "This line is indented with a tab. Use spaces."
    if found := re.match(r"[ -]*([a-z-]+:)[^\s/]", line):
        return f"Put a space after '{found[1]}'."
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
