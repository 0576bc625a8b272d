"""Reporting a problem to the host."""

from dataclasses import dataclass

from engines.store.reports import ReportStore
from engines.tables.service import Tables


@dataclass
class Reports:
    _tables: Tables
    _store: ReportStore
