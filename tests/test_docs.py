import re
from pathlib import Path

import pytest

import tablekeeper
from scripts import command_reference

ROOT = Path(__file__).parents[1]


def test_the_command_reference_is_current():
    assert command_reference.FILE.read_text(encoding="utf-8") == command_reference.reference()


@pytest.mark.parametrize(
    "page", [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_api_page_lists_every_name_and_each_loads():
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(rows))) == sorted(tablekeeper.__all__)
    assert all(getattr(tablekeeper, name) is not None for name in tablekeeper.__all__)


def test_every_setting_is_in_the_manual():
    named = re.findall(r"TABLEKEEPER_(\w+)", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"))
    assert set(map(str.lower, named)) == tablekeeper.Settings.model_fields.keys() - {"discord_token"}
