from datetime import UTC

import pytest

from engines.club.leagues import dates
from engines.core.errors import Refusal


def in_utc(typed):
    return [f"{moment.astimezone(UTC):%m-%d %H:%M}" for moment in dates.read(typed, "Europe/Berlin")]


@pytest.mark.parametrize(
    ("start", "utc"),
    [
        ("2027-02-01", "01-31 23:00"),
        ("from 2027/2/1, 6:00", "02-01 05:00"),
        ("2027-02-01 6:00 PM", "02-01 17:00"),
        ("2027-02-01 6pm", "02-01 17:00"),
        ("2027.02.01 at 6.30 p.m.", "02-01 17:30"),
        ("2027-02-01 12am", "01-31 23:00"),
        ("2027-02-01 12pm", "02-01 11:00"),
        ("2027-02-01 noon", "02-01 11:00"),
        ("2027-02-01 18h", "02-01 17:00"),
        ("2027-02-01 24:00", "02-01 23:00"),
        ("２０２７-０２-０１　１８：００", "02-01 17:00"),
        ("2027-02-01T18:00:00Z", "02-01 18:00"),
        ("2027-02-01T18:00-05:00", "02-01 23:00"),
        ("2027-02-01 18:00 GMT+2", "02-01 16:00"),
        ("2027-02-01 6pm (EST)", "02-01 23:00"),
        ("2027-02-01 6:00 Amsterdam", "02-01 05:00"),
        ("2027-02-01 Tokyo", "01-31 15:00"),
    ],
)
@pytest.mark.parametrize("between", [" to ", " - ", "–", " "])
def test_a_start_as_people_write_it(start, between, utc):
    assert in_utc(f"{start}{between}2027-03-01")[0] == utc


def test_one_zone_holds_for_both_dates_and_two_for_one_each():
    assert in_utc("2027-02-01 until 2027-03-01") == ["01-31 23:00", "03-01 22:59"]
    assert in_utc("2027-02-01 6pm to 2027-07-01 6pm EST") == ["02-01 23:00", "07-01 22:00"]
    assert in_utc("2027-02-01 6pm JST to 2027-07-01 6pm UTC") == ["02-01 09:00", "07-01 18:00"]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("1.3.2027", "year first"),
        ("2027-02-30", "no 2027-02-30"),
        ("6pm 2027-02-01", "“6pm”"),
        ("2027-02-01 6", "“6” alone"),
        ("2027-02-01 18:00 pm", "no time “18:00 pm”"),
        ("2027-02-01 25:00", "no time"),
        ("2027-02-01 18:60", "no time"),
        ("2027-02-01 18:000", "18:000"),
        ("2027-02-01 midnight", "“midnight”"),
        ("2027-02-01 6:00 in the evening", "“in the evening”"),
        ("2027-02-01 18:00 CST", "“America/Chicago” or “Asia/Shanghai”"),
        ("2027-03-28 2:30", "go forward"),
        ("2027-10-31 2:30", "comes twice"),
        ("9999-12-31 24:00", "too far"),
    ],
)
def test_what_is_not_wholly_understood_is_refused(start, cause):
    with pytest.raises(Refusal, match=cause):
        in_utc(f"{start} to 2027-12-01")
