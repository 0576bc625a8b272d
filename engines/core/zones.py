"""Time zones as people write them: a city, a country, an abbreviation, an offset or a key of `zoneinfo`.

What is stored is always such a key. The first call reads files, so call `read` and `suggest` in a thread.
"""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

from engines.core.errors import Ambiguous, Unreadable
from engines.core.installation import ASSETS
from engines.core.typed import ASIDE, words_of
from engines.core.words import listing, shorten

# UTC that someone has picked. The key "UTC" is the default of those who have picked no zone.
CHOSEN_UTC = "Etc/UTC"

_LONGEST, _MOST_SUGGESTED, _MOST_NAMED = 100, 25, 5
_FAR_LARGER = 10  # a place with this many times the people of its namesakes is the one that is meant
_SMALL_TOWN = 20  # thousands of people, assumed of a place that only a zone's key names
_NEAR_ENOUGH = 80  # of 100, for a misspelt name
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.]?([0-9]{2}))?")
_DASHES = str.maketrans("−–＋", "--+")
# Keys that name an offset and no place. They mislead: Etc/GMT-2 is ahead of UTC, and EST has no summer time.
_FIXED_KEY = re.compile(r"Etc/.*|GMT.*|[EMH]ST")
_REGIONS = {
    "Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "US"
}  # fmt: skip
# Only whole hours have keys of their own. These places keep the other offsets all year.
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
# People write EST all year, so an abbreviation means a place's clock, with its summer time.
# One that is listed for several zones is ambiguous.
_OTHER_NAMES = {
    CHOSEN_UTC: "UTC, GMT, Z",
    "America/New_York": "ET, EST, EDT, Eastern",
    "America/Chicago": "CT, CST, CDT, Central",
    "America/Denver": "MT, MST, MDT, Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific",
    "America/Anchorage": "AKST, AKDT",
    "America/Halifax": "AST, ADT",
    "America/Puerto_Rico": "AST",
    "America/St_Johns": "NST, NDT",
    "America/Sao_Paulo": "BRT",
    "America/Argentina/Buenos_Aires": "ART",
    "Pacific/Honolulu": "HST",
    "Europe/London": "BST, Britain, England, Scotland, Wales",
    "Europe/Dublin": "IST",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Berlin": "CET, CEST, MEZ, MESZ, Central European",
    "Europe/Athens": "EET, EEST, Eastern European",
    "Europe/Moscow": "MSK",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "GST",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST",
    "Asia/Bangkok": "ICT",
    "Asia/Jakarta": "WIB",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Shanghai": "CST",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWST",
    "Australia/Darwin": "ACST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Brisbane": "AEST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Pacific/Auckland": "NZT, NZST, NZDT",
}
_SHORT_FOR = {
    "The Netherlands": ("Netherlands",),
    "United Arab Emirates": ("UAE",),
    "United Kingdom": ("UK",),
    "United States": ("US", "USA"),
}


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    zone: str
    people: int = 0  # in thousands

    @property
    def label(self) -> str:
        """Its name with its zone, which `read` takes back."""
        zone = shown(self.zone)
        return zone if self.name == zone else f"{self.name}{ASIDE}{zone}"


def shown(zone: str) -> str:
    """A stored zone as people write it.

    >>> shown("Etc/GMT-2"), shown("America/New_York"), shown("EST")
    ('UTC+2', 'America/New York', 'UTC−5')
    """
    if not _FIXED_KEY.fullmatch(zone):
        return zone.replace("_", " ")
    hours = (_clock(zone)[0] or timedelta()) // timedelta(hours=1)
    return f"UTC{hours:+}".replace("-", "−") if hours else "UTC"


def with_time(zone: str, wall: float) -> str:
    """The zone with what its clocks show, so that a wrong one is noticed."""
    return f"{shown(zone)}, where it is now {datetime.fromtimestamp(wall, ZoneInfo(zone)):%H:%M}"


def read(typed: str) -> str:
    """The key of the one zone that the text names. Refuses anything else, with the cause."""
    text = typed[:_LONGEST].rpartition(ASIDE)[2].strip()
    places, quoted = _meanings(text), f"“{shorten(text, 40)}”"
    if not places and _offset(text):
        raise Unreadable(f"No clock stays at {quoted} all year. Type your nearest large city.")
    if not places:
        advice = "Type a large city or a country in English, or an offset such as UTC+2."
        if _folded(text) and (near := suggest(text)):
            advice = f"Did you mean {_named(near)}? {advice}"
        raise Unreadable(f"I know no time zone or place called {quoted}. {advice}")
    if len(places) > 1 and places[0].people <= _FAR_LARGER * sum(other.people for other in places[1:]):
        raise Ambiguous(f"{quoted} names more than one time zone. It could be {_named(places)}.")
    return places[0].zone


def suggest(typed: str) -> list[Place]:
    """What the text names, then what it is the beginning of, largest first. Failing those, what is spelt like it."""
    text = typed[:_LONGEST].rpartition(ASIDE)[2].strip()
    found = _meanings(text)
    if _offset(text):
        return found
    wanted, names = _folded(text), _places()
    begun = [place for name, places in names.items() if name.startswith(wanted) for place in places]
    found += sorted(begun, key=lambda place: -place.people)
    if not found:
        near = process.extract(wanted, list(names), scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
        found = [place for name, _, _ in near for place in names[name]]
    first_of_zone = dict[str, Place]()
    for place in found:
        first_of_zone.setdefault(place.zone, place)
    return list(first_of_zone.values())[:_MOST_SUGGESTED]


def _named(places: list[Place]) -> str:
    names = [f"“{place.label}”" for place in places[:_MOST_NAMED]]
    if len(places) > _MOST_NAMED:
        names.append("another")
    return listing(names, "or")


def _meanings(text: str) -> list[Place]:
    """A place for each different clock that the whole text may name, with the most people first."""
    if offset := _offset(text):
        return [Place(shown(zone), zone)] if (zone := _zone_at(*offset)) else []
    name = re.sub(r"( standard| daylight| summer)? time( zone)?$", "", _folded(text))
    if places := _places().get(name):
        return _one_for_each_clock(places)
    zone = _keys().get(text.lower().replace(" ", "_"))
    return [Place(shown(zone), zone)] if zone else []


def _offset(text: str) -> tuple[str, int, int] | None:
    """The sign, hours and minutes, if the text is an offset from UTC."""
    found = _OFFSET.fullmatch("".join(text.lower().translate(_DASHES).split()))
    return (found[1], int(found[2]), int(found[3] or 0)) if found else None


def _zone_at(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    return _keys().get(f"etc/gmt{'-' if sign == '+' else '+'}{hours}") if hours else CHOSEN_UTC


def _one_for_each_clock(places: list[Place]) -> list[Place]:
    """Places whose clocks always agree are as good as one, so the largest stands for them."""
    largest = dict[tuple[timedelta | None, ...], Place]()
    for place in sorted(places, key=lambda place: -place.people):
        largest.setdefault(_clock(place.zone), place)
    return list(largest.values())


@cache
def _clock(zone: str) -> tuple[timedelta | None, ...]:
    """The zone's offset in each week of a year that is far enough ahead to have only its lasting rules."""
    weeks = (datetime(2100, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(52))
    return tuple(week.astimezone(ZoneInfo(zone)).utcoffset() for week in weeks)


def _folded(text: str) -> str:
    return " ".join(words_of(text))


@cache
def _keys() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _other_names() -> dict[str, list[Place]]:
    found = dict[str, list[Place]]()
    for zone, names in _OTHER_NAMES.items():
        for name in names.split(", "):
            found.setdefault(_folded(name), []).append(Place(name, zone))
    return found


@cache
def _places() -> dict[str, list[Place]]:
    """The places that go by each name, in folded form."""
    found = dict[str, list[Place]]()
    in_country, in_zone = Counter[tuple[str, str]](), Counter[str]()

    def add(place: Place, *names: str) -> None:
        for name in names:
            found.setdefault(_folded(name), []).append(place)

    _, *lines = (ASSETS / "cities.tsv").read_text(encoding="utf-8").splitlines()
    for city, country, zone, people in (line.split("\t") for line in lines):
        if zone.lower() in _keys():
            add(Place(f"{city}, {country}", zone, int(people)), city, f"{city} {country}")
            in_country[country, zone] += int(people)
            in_zone[zone] += int(people)
    for (country, zone), total in in_country.items():
        add(Place(country, zone, total), country, *_SHORT_FOR.get(country, ()))
    for zone in _keys().values():
        region, _, rest = zone.partition("/")
        if region in _REGIONS:
            add(Place(shown(zone), zone, in_zone[zone]), zone)
            add(Place(shown(zone), zone, _SMALL_TOWN), rest.rpartition("/")[2])
    return found | _other_names()
