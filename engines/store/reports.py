"""The problems that players have reported."""

from engines.store.database import Store


class ReportStore(Store):
    pass
