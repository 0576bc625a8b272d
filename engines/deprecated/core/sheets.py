"""Deprecated: use `engines.uploads.sheets`, and `engines.uploads.text` for `decoded`."""

from engines.uploads.sheets import MOST_BYTES, Column, Row, check_size, read
from engines.uploads.text import decoded
from engines.uploads.xlsx import MOST_UNPACKED, Lines

__all__ = ["MOST_BYTES", "MOST_UNPACKED", "Column", "Lines", "Row", "check_size", "decoded", "read"]
