"""The calendar periods that leaderboards cover."""

from datetime import date, timedelta
from typing import NamedTuple

PERIODS = ("all", "month", "last_month", "week", "today")
SEASON_PERIODS = ("month", "last_month")


class Period(NamedTuple):
    """A stored key, and bounds that take in the period's ISO dates when compared as text."""

    key: str
    first_day: str
    last_day: str


def periods_of(day: date) -> dict[str, Period]:
    """Each period that a day is in. Weeks begin on Monday."""
    month, monday = f"{day:%Y-%m}", day - timedelta(days=day.weekday())
    spans = (
        Period("all", "0000-01-01", "9999-12-31"),
        Period(month, f"{month}-01", f"{month}-31"),
        Period(f"{day:%G-W%V}", str(monday), str(monday + timedelta(days=6))),
        Period(str(day), str(day), str(day)),
    )
    return dict(zip(("all", "month", "week", "today"), spans, strict=True))


def period_at(period: str, today: date) -> Period:
    """One of `PERIODS`, as of a day."""
    if period == "last_month":
        period, today = "month", today.replace(day=1) - timedelta(days=1)
    return periods_of(today)[period]
