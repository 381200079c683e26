"""Times as people type and read them, in a course's zone. A moment is seconds since the epoch."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from dateutil.tz import datetime_exists

from bayesbot.course.errors import Refusal
from bayesbot.course.formats.date_parsing import (
    END_OF_DAY,
    Clock,
    NotADate,
    read_days,
    read_seconds,
    take_clock,
)

MAX_LENGTH = 100
MAX_YEARS_AWAY = 5
_EXAMPLES = "Type something like “friday”, “tomorrow 5pm”, “14 March 17:00” or “in 3 days”."
# A bare "-04:00" must follow seconds, or "10:00-12:00" would pass for one.
_OFFSET = re.compile(
    r"(?:(?: ?(?:utc|gmt) ?|(?P<clock>:\d\d:\d\d(?:\.\d+)?) ?(?=[+-]\d\d:?\d\d$))"
    r"(?:(?P<sign>[+-])(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>00|30|45))?)?|(?<=\d)z)$"
)


def read_time(
    text: str, zone: ZoneInfo, now: float, *, end_of_day: bool = True, same_day_as: float | None = None
) -> float:
    """The moment that somebody typed. A date alone is the end of that day, or else its start.

    A time alone is on the course's day of `same_day_as`, or else the next time that the clock shows it.
    """
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A date can have at most {MAX_LENGTH} characters. {_EXAMPLES}")
    words = _tidy(text)
    if words in ("now", "right now"):
        return now
    if (seconds := read_seconds(words)) is not None:
        return now + seconds
    try:
        readings = _readings(words, zone, now, end_of_day, same_day_as)
    except NotADate as error:
        raise Refusal(f"I can't read “{text.strip()}” as a date. {str(error) or _EXAMPLES}") from None
    moments = sorted({moment for reading in readings for moment in _moments(reading)})
    if len(moments) == 1:
        return moments[0]
    choices = " or ".join(f"“{write_time(moment, zone)}”" for moment in moments)
    raise Refusal(f"{_doubt(text, readings)} Which do you mean? Type {choices}.")


def add_days(moment: float, days: int, zone: ZoneInfo) -> float:
    """The same local time some days later; where a clock change leaves a doubt, the later reading."""
    if not days:
        return moment
    return max(_moments(datetime.fromtimestamp(moment, zone) + timedelta(days=days)))


def write_time(moment: float, zone: ZoneInfo) -> str:
    """A moment as "Sun 14 Mar 2027, 23:59 EDT", which `read_time` reads back to the minute."""
    local = datetime.fromtimestamp(moment, zone)
    name = (
        f"{local:%Z}" if f"{local:%Z}".isalpha() else timezone(local.utcoffset() or timedelta()).tzname(None)
    )
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} {name}"


def _tidy(text: str) -> str:
    words = unicodedata.normalize("NFKC", text).casefold()
    words = re.sub("[‐-―−]", "-", words).replace("@", " at ")
    words = re.sub(r"[,()“”\"`]|(?<=\d)t(?=\d)", " ", words)
    return " ".join(words.split()).rstrip(".!")


def _readings(
    words: str, zone: ZoneInfo, now: float, end_of_day: bool, same_day_as: float | None
) -> list[datetime]:
    """Every local date and time that the words can mean."""
    abbreviation, words = _take_abbreviation(words, zone, now)
    typed_zone, words = _take_offset(words)
    local = datetime.fromtimestamp(now, typed_zone or zone)
    clock, day_words = take_clock(words)
    if not clock and not day_words:
        raise NotADate
    times = _times(clock, day_words, end_of_day, has_day=bool(day_words) or same_day_as is not None)
    if not day_words and same_day_as is not None:
        readings = [_on_day_of(same_day_as, each, zone, typed_zone) for each in times]
    else:
        readings = [
            datetime.combine(day, each, local.tzinfo)
            for each in times
            for day in read_days(day_words, local.date(), too_late_today=bool(clock) and each < local.time())
        ]
    if any(abs(reading.year - local.year) > MAX_YEARS_AWAY for reading in readings):
        raise NotADate(f"The year {readings[0].year} is more than {MAX_YEARS_AWAY} years away.")
    return _fitting(readings, abbreviation) if abbreviation else readings


def _on_day_of(moment: float, clock: time, zone: ZoneInfo, typed_zone: tzinfo | None) -> datetime:
    """This time on the course's day of a moment. In a typed zone, that may be the day before or after."""
    day = datetime.fromtimestamp(moment, zone).date()
    near = (datetime.combine(day + timedelta(days=shift), clock, typed_zone or zone) for shift in (0, -1, 1))
    return min(near, key=lambda reading: reading.astimezone(zone).date() != day)


def _times(clock: Clock | None, day_words: str, end_of_day: bool, *, has_day: bool) -> tuple[time, ...]:
    if "tonight" in day_words:
        if not clock and end_of_day:
            return (END_OF_DAY,)
        if not clock or clock.readings[-1] <= time(12):
            raise NotADate("Give the day and the time, as in “today 8pm” or “tomorrow 1am”.")
        return clock.readings[-1:]
    if not clock:
        return (END_OF_DAY if end_of_day else time(0),)
    # What is due on Friday at midnight is due on Friday night; what opens then may open a day sooner.
    if clock.is_midnight and not end_of_day and has_day:
        return (time(0), END_OF_DAY)
    return clock.readings


def _take_offset(words: str) -> tuple[tzinfo | None, str]:
    """The zone of a closing "UTC", "UTC+2" or "-04:00", and the words before it."""
    if not (found := _OFFSET.search(words)):
        return None, words
    offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    zone = timezone(-offset if found["sign"] == "-" else offset) if offset else UTC
    return zone, words[: found.start()] + (found["clock"] or "")


def _take_abbreviation(words: str, zone: ZoneInfo, now: float) -> tuple[str, str]:
    """A closing abbreviation of the course's own zone, and the words before it."""
    before, _, last = words.rpartition(" ")
    year = datetime.fromtimestamp(now, zone).year
    known = {f"{datetime(year, month, 1, tzinfo=zone):%Z}".casefold() for month in (1, 7)}
    if last in known and last.isalpha():
        return last, before
    if re.fullmatch(r"[ecmp]t|[a-z]{1,2}[sde]t", last) and last != "last":
        raise NotADate(f"This course keeps {zone.key} time. Give the time there, without “{last.upper()}”.")
    return "", words


def _fitting(readings: list[datetime], abbreviation: str) -> list[datetime]:
    """The readings at which the clocks go by this abbreviation, each fixed at its offset."""
    folds = [reading.replace(fold=fold) for reading in readings for fold in (0, 1)]
    fitting = [
        local.replace(tzinfo=timezone(local.utcoffset() or timedelta()))
        for local in folds
        if f"{local:%Z}".casefold() == abbreviation
    ]
    if not fitting:
        names = " or ".join(dict.fromkeys(f"{reading:%Z}" for reading in readings))
        raise NotADate(f"The clocks are on {names} then. Leave out “{abbreviation.upper()}”.")
    return fitting


def _moments(local: datetime) -> set[float]:
    """One moment, or two where the clocks skip or repeat this time. A day has one start and one end."""
    if local.time() >= END_OF_DAY:
        return {_start_of(local.date() + timedelta(days=1), local.tzinfo) - 1 + local.microsecond / 1e6}
    if local.time() == time(0):
        return {_start_of(local.date(), local.tzinfo)}
    return {local.replace(fold=fold).timestamp() for fold in (0, 1)}


def _start_of(day: date, zone: tzinfo | None) -> float:
    return datetime.combine(day, time(0), zone).timestamp()


def _doubt(text: str, readings: list[datetime]) -> str:
    local, *others = readings
    if others:
        return f"“{text.strip()}” can be read in more than one way."
    change = "happens twice" if datetime_exists(local) else "is skipped"
    return f"The clocks change on {local.day} {local:%B}, and {local:%H:%M} {change}."
