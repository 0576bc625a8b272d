from datetime import UTC, datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from engines.core import zones
from engines.core.errors import Refusal


def hours(zone):
    """Ahead of UTC, in January and in July."""
    return tuple(
        datetime(2030, month, 1, tzinfo=UTC).astimezone(ZoneInfo(zone)).utcoffset().total_seconds() / 3600
        for month in (1, 7)
    )


@pytest.mark.parametrize(
    ("typed", "ahead", "shown"),
    [
        ("GMT+2", (2, 2), "UTC+2"),
        ("utc − 3", (-3, -3), "UTC−3"),
        ("+09:00", (9, 9), "UTC+9"),
        ("UTC+5:30", (5.5, 5.5), "Asia/Kolkata"),
        ("Etc/GMT+2", (-2, -2), "UTC−2"),
        ("UTC", (0, 0), "UTC"),
        ("JST", (9, 9), "Asia/Tokyo"),
        ("EST", (-5, -4), "America/New York"),
        ("Pacific Standard Time", (-8, -7), "America/Los Angeles"),
        ("Mumbai", (5.5, 5.5), "Asia/Kolkata"),
        ("Delhi", (5.5, 5.5), "Asia/Kolkata"),
        ("sao paulo", (-3, -3), "America/Sao Paulo"),
        ("London", (0, 1), "Europe/London"),
        ("Birmingham, United States", (-6, -5), "America/Chicago"),
        ("Germany", (1, 2), "Europe/Berlin"),
    ],
)
def test_a_zone_is_read_suggested_and_shown_as_people_write_it(typed, ahead, shown):
    zone = zones.read(typed)
    assert (hours(zone), zones.shown(zone), zones.suggest(typed)[0].zone) == (ahead, shown, zone)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("CST", "America/Chicago.*Asia/Shanghai"),
        ("Birmingham", "United Kingdom.*United States"),
        ("USA", "several time zones"),
        ("Berln", "Did you mean “Berlin"),
        ("UTC+15", "No clock stays"),
        ("UTC+5.5", "I know no"),
        ("Etc/GMT 2", "I know no"),
        ("../../etc/passwd", "I know no"),
        ("🙂", "I know no"),
    ],
)
def test_what_names_no_one_zone_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        zones.read(typed)
    assert len(str(refused.value)) <= 140


@pytest.mark.parametrize("typed", ["", "GMT+2", "san", "IST", "Europe/", "Mumbay"])
def test_a_suggestion_reads_back_as_its_zone(typed):
    places = zones.suggest(typed)
    assert 0 < len(places) <= 25
    for place in places:
        assert len(place.label) <= 100
        assert hours(zones.read(place.label)) == hours(place.zone)


def test_every_key_is_read_and_is_shown_as_something_that_reads_back():
    for zone in (zone for zone in available_timezones() if "/" in zone):
        assert hours(zones.read(zone)) == hours(zones.read(zones.shown(zone))) == hours(zone), zone
