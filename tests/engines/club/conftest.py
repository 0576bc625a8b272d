import pytest

from engines.club.service import Club
from tests.engines.tables.conftest import tables, wall  # noqa: F401


@pytest.fixture
def club(tables):  # noqa: F811
    return Club(tables, tables._store._database)
