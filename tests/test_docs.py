import re
from pathlib import Path

import pytest

from scripts import command_reference

ROOT = Path(__file__).parents[1]


def test_the_command_reference_is_current():
    assert command_reference.FILE.read_text(encoding="utf-8") == command_reference.reference()


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
