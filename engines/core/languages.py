"""A language: its gettext catalogue, and its ways with lists, numbers and times, which come from Babel."""

import io
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal, Self

from babel import Locale, dates, lists, numbers, units

from engines.core.installation import ASSETS
from engines.core.messages import Date, ListStyle, Message, PackText

LOCALES = ASSETS / "locales"
_STYLES: dict[ListStyle, Literal["standard", "or", "unit-short"]] = {
    "and": "standard",
    "or": "or",
    "commas": "unit-short",
}


@dataclass(frozen=True)
class Language:
    """Its catalogue is `<code>.po` in the folder. Whatever that lacks is said in English."""

    code: str
    folder: Path = LOCALES

    @property
    def locale(self) -> Locale:
        return _locale(self.code)

    @cached_property
    def _catalogue(self) -> NullTranslations:
        return _compiled(self.folder, self.code)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """A worker process is sent no catalogue. It reads its own."""
        return type(self), astuple(self)

    def template(self, message: Message) -> str:
        if not message.plural:
            return self._catalogue.gettext(message.template)
        number = message.values[0][1]
        assert isinstance(number, int)
        return self._catalogue.ngettext(message.template, message.plural, abs(number))

    def pack_text(self, text: PackText) -> str:
        return text.written

    def listing(self, items: Sequence[str], style: ListStyle) -> str:
        return _list_pattern(self.code, style, len(items)).format(*items)

    def number(self, number: float, form: str) -> str:
        """The number in one of the formats that `Message` lists."""
        if form == "%":
            return numbers.format_percent(number, locale=self.locale)
        if form == "+":
            return f"{'−' if number < 0 else '+'}{self.number(abs(number), '')}"
        if not form and isinstance(number, int):
            return str(int(number))
        pattern = f"0.{'0' * int(form[1:])}" if form.startswith(".") else None
        return numbers.format_decimal(number, pattern, self.locale, group_separator=form == ",")

    def duration(self, seconds: float) -> str:
        minutes = int(seconds // 60)
        hours = minutes // 60
        if hours >= 48:
            amount, unit = hours // 24, "day"
        elif hours:
            amount, unit = hours, "hour"
        else:
            amount, unit = (minutes, "minute") if minutes else (int(seconds), "second")
        return units.format_unit(amount, f"duration-{unit}", format="0", locale=self.locale)

    def date(self, date: Date) -> str:
        if date.in_full:
            return dates.format_date(date.day, "full", self.locale)
        return dates.format_date(date.day, self.locale.datetime_skeletons["MMMMd"].pattern, self.locale)

    def month(self, number: int) -> str:
        """Its short name, such as "Nov"."""
        return str(self.locale.months["stand-alone"]["abbreviated"][number])

    def ordinal(self, number: int) -> Message:
        forms = {
            "one": Message("{n}st", n=number),
            "two": Message("{n}nd", n=number),
            "few": Message("{n}rd", n=number),
        }
        return forms.get(self.locale.ordinal_form(number)) or Message("{n}th", n=number)


ENGLISH = Language("en_GB")


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(code)


@lru_cache(maxsize=256)
def _list_pattern(code: str, style: ListStyle, length: int) -> str:
    """Such as "{}, {} and {}". Babel is slow to find it."""
    return lists.format_list(["{}"] * length, _STYLES[style], _locale(code))


@cache
def _compiled(folder: Path, code: str) -> NullTranslations:
    """The catalogue, compiled as it is read, so that a `.po` file is all that a language needs."""
    if not (file := folder / f"{code}.po").exists():
        return NullTranslations()
    from babel.messages import mofile, pofile  # slow to import, and English needs neither

    with file.open("rb") as source:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(source))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
