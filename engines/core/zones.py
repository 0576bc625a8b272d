"""Time zones as people write them: a city, a country, an abbreviation, an offset or a key of `zoneinfo`.

What is stored is always such a key. Cities come from a list of the world's airports. The first call reads that, so
call `read` and `suggest` in a thread.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo, available_timezones

import airportsdata
from rapidfuzz import fuzz, process

from engines.core.errors import Ambiguous, Unreadable
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.typed import ASIDE, words_of
from engines.core.words import shorten

# UTC that someone has picked. The key "UTC" is the default of those who have picked no zone.
CHOSEN_UTC = "Etc/UTC"

_LONGEST, _MOST_SUGGESTED, _MOST_NAMED = 100, 25, 3
_FAR_LARGER = (
    3  # of places with one name, the largest is meant if it is over this many times the size of the rest
)
_KEY_CITY = 20  # added to the size of a city that a zone's key names, which is the largest there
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
# One that is listed for several zones is ambiguous. The cities are large ones that the list of airports lacks.
_OTHER_NAMES = {
    CHOSEN_UTC: "UTC, GMT, Z",
    "America/New_York": "ET, EST, EDT, Eastern, New York City, NYC, Brooklyn, Manhattan",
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
    "Europe/Moscow": "MSK, Saint Petersburg",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "GST",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST, Delhi, Bengaluru, Nagpur, Surat",
    "Asia/Bangkok": "ICT",
    "Asia/Jakarta": "WIB, Bandung, Medan",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT, Quezon City",
    "Asia/Hong_Kong": "HKT",
    "Asia/Shanghai": "CST, Xi’an, Dongguan",
    "Asia/Seoul": "KST, Incheon",
    "Asia/Tokyo": "JST, Kyoto, Yokohama",
    "Australia/Perth": "AWST",
    "Australia/Darwin": "ACST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Brisbane": "AEST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Pacific/Auckland": "NZT, NZST, NZDT",
}
# By country code: the usual name where that of the time zone database differs, and other names.
_COUNTRY_NAMES = {
    "AE": ("United Arab Emirates", "UAE"),
    "GB": ("United Kingdom", "UK"),
    "KP": ("North Korea",),
    "KR": ("South Korea", "Korea"),
    "US": ("United States", "US", "USA"),
}


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    zone: str
    size: int = 0  # about its number of airports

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


def with_time(zone: str, wall: float) -> Text:
    """The zone with what its clocks show, so that a wrong one is noticed."""
    now = f"{datetime.fromtimestamp(wall, ZoneInfo(zone)):%H:%M}"
    return Message("{zone}, where it is now {time}", zone=shown(zone), time=now)


def read(typed: str) -> str:
    """The key of the one zone that the text names. Refuses anything else, with the cause."""
    text = typed[:_LONGEST].rpartition(ASIDE)[2].strip()
    places, quoted = _meanings(text), shorten(text, 40)
    if not places and _offset(text):
        raise Unreadable(
            Message("No clock stays at “{typed}” all year. Type your nearest large city.", typed=quoted)
        )
    if not places:
        unknown = Message("I know no time zone or place called “{typed}”.", typed=quoted)
        raise Unreadable(Joined([unknown, _advice(suggest(text) if _folded(text) else [])]))
    if len(places) > 1 and places[0].size <= _FAR_LARGER * sum(other.size for other in places[1:]):
        raise Ambiguous(_which_of(places, quoted))
    return places[0].zone


def _either(names: Iterable[str]) -> Text:
    return Listing((Message("“{place}”", place=name) for name in names), "or")


def _advice(near: list[Place]) -> Text:
    if not near:
        return Message("Type your country or its capital in English, or an offset such as UTC+2.")
    return Message("Did you mean {places}?", places=_either(place.name for place in near[:_MOST_NAMED]))


def _which_of(places: list[Place], typed: str) -> Text:
    if len(places) > _MOST_NAMED:
        return Message("“{typed}” has several time zones. Type your nearest large city.", typed=typed)
    names = [place.name for place in places]
    if len(set(names)) < len(names):
        names = [shown(place.zone) for place in places]
    return Message("“{typed}” could be {places}. Type the one you mean.", typed=typed, places=_either(names))


def suggest(typed: str) -> list[Place]:
    """What the text names, then what it is the beginning of, largest first. Failing those, what is spelt like it."""
    text = typed[:_LONGEST].rpartition(ASIDE)[2].strip()
    found = _meanings(text)
    if _offset(text):
        return found
    wanted, names = _folded(text), _places()
    begun = [place for name, places in names.items() if name.startswith(wanted) for place in places]
    found += sorted(begun, key=lambda place: -place.size)
    if not found:
        near = process.extract(wanted, list(names), scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
        found = [place for name, _, _ in near for place in names[name]]
    first_of_zone = dict[str, Place]()
    for place in found:
        first_of_zone.setdefault(place.zone, place)
    return list(first_of_zone.values())[:_MOST_SUGGESTED]


def _meanings(text: str) -> list[Place]:
    """A place for each different clock that the whole text may name, the largest first."""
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
    """Of places whose clocks always agree, keeps only the largest."""
    largest = dict[tuple[timedelta | None, ...], Place]()
    for place in sorted(places, key=lambda place: -place.size):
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


def _countries() -> dict[str, tuple[str, ...]]:
    """Each country's names, by its code."""
    lines = (
        resources.files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8").splitlines()
    )
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {code: (name,) for code, name in rows} | _COUNTRY_NAMES


@cache
def _places() -> dict[str, list[Place]]:
    """The places that go by each name, in folded form."""
    found = dict[str, list[Place]]()
    countries, airports = _countries(), airportsdata.load("IATA").values()

    def add(place: Place, *names: str) -> None:
        for name in names:
            found.setdefault(_folded(name), []).append(place)

    sites = [(each["city"], each["country"], each["tz"]) for each in airports]
    sites = [site for site in sites if site[1] in countries and site[2].lower() in _keys()]
    for (city, code, zone), size in Counter(site for site in sites if site[0]).items():
        add(Place(f"{city}, {countries[code][0]}", zone, size), city, f"{city} {countries[code][0]}")
    for (code, zone), size in Counter(site[1:] for site in sites).items():
        add(Place(countries[code][0], zone, size), *countries[code])
    in_zone = Counter(zone for _, _, zone in sites)
    for zone in _keys().values():
        region, _, rest = zone.partition("/")
        if region in _REGIONS:
            add(Place(shown(zone), zone, in_zone[zone]), zone)
            add(Place(shown(zone), zone, _KEY_CITY + min(_KEY_CITY, in_zone[zone])), rest.rpartition("/")[2])
    return found | _other_names()
