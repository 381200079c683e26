import pytest

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.time_zones import read_zone, zone_names


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("America/New_York", "America/New_York"),
        (" EUROPE/berlin ", "Europe/Berlin"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("St John's", "America/St_Johns"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("us/eastern", "US/Eastern"),
        ("utc", "UTC"),
    ],
)
def test_reads_names_and_cities(typed, name):
    assert read_zone(typed).key == name


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("EST", "America/New_York"),
        ("CST", "America/Chicago or Asia/Shanghai"),
        ("GMT", "Europe/London or UTC"),
        ("Pacific Time", "America/Los_Angeles"),
        ("UTC+2", "offset"),
        ("Etc/GMT+5", "offset"),
        ("berln", "mean Europe/Berlin"),
        ("india", "mean Asia/Kolkata"),
        ("", "large city"),
        ("x" * 5000, "large city"),
    ],
)
def test_refuses_with_a_suggestion(typed, advice):
    with pytest.raises(Refusal, match=advice):
        read_zone(typed)


@pytest.mark.parametrize("typed", ["", "a", "america/", "new y", "germany", "est", "lndon"])
def test_offers_only_what_it_accepts(typed):
    names = zone_names(typed)
    assert 0 < len(names) <= 25
    assert [read_zone(name).key for name in names] == names


def test_offers_the_best_first():
    assert [zone_names(typed)[0] for typed in ("new y", "lond", "japan")] == [
        "America/New_York",
        "Europe/London",
        "Asia/Tokyo",
    ]
