"""Write the tables of docs/rules.md from the lookup that the app shows.

Usage: python scripts/rules_page.py
"""

from pathlib import Path

from tutor.course.files.reference import Article, articles
from tutor.language.catalogue import english
from tutor.rules.ids import Rule

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
FIRST_HEADING = "## Terms"  # What comes before this heading is written by hand.


def tables() -> str:
    """Return a heading and a table for each section of the lookup, in Markdown."""
    lines = []
    for section in ("terms", "rules", "rulings"):
        rows = [_cells(article) for article in articles().values() if article.section == section]
        columns = list(rows[0])
        lines += [f"## {section.title()}", "", _row(columns), "|---" * len(columns) + "|"]
        lines += [_row(list(cells.values())) for cells in rows]
        lines.append("")
    return "\n".join(lines)


def _cells(article: Article) -> dict[str, str]:
    """Return an entry's cells by the name of their column."""
    cells = {"Id": f"`{article.id}`"}
    if article.section == "rules":
        cells["Step"] = f"`{Rule(article.id).step}`"
    cells["Name"] = english(article.title)
    # Markdown would swallow the backslash of a move in notation, unless it is set as code.
    cells["Says"] = " ".join(f"`{word}`" if "\\" in word else word for word in english(article.text).split())
    return cells


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> None:
    """Replace the page's tables."""
    introduction, _, _ = PAGE.read_text(encoding="utf-8").partition(FIRST_HEADING)
    PAGE.write_text(introduction + tables(), encoding="utf-8")


if __name__ == "__main__":
    main()
