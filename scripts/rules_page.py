"""Write the tables of docs/rules.md from the lookup that the app shows.

Usage: python scripts/rules_page.py
"""

from pathlib import Path

from tutor.course.files.reference import articles
from tutor.rules.ids import Rule

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
FIRST_HEADING = "## Terms"


def tables() -> str:
    lines = []
    for section in ("terms", "rules", "rulings"):
        has_step = section == "rules"
        lines += [
            f"## {section.title()}",
            "",
            f"| Id |{' Step |' * has_step} Name | Says |",
            "|---" * (3 + has_step) + "|",
        ]
        for entry in (entry for entry in articles().values() if entry.section == section):
            text = " ".join(f"`{word}`" if "\\" in word else word for word in entry.text.split())
            lines.append(
                f"| `{entry.id}` |{f' `{Rule(entry.id).step}` |' if has_step else ''} {entry.title} | {text} |"
            )
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text(encoding="utf-8").split(FIRST_HEADING)[0] + tables(), encoding="utf-8")
