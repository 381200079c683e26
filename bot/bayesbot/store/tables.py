"""The table behind each kind of row."""

from typing import Any

import sqlalchemy as sa

from bayesbot.store import rows
from bayesbot.store.codecs import fields_of

METADATA = sa.MetaData()
_COLUMN_TYPES: dict[type, Any] = {
    # SQLite's INTEGER has 64 bits, and as a primary key it needs no second index.
    int: sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
    float: sa.Double(),
    str: sa.Text(),
    bool: sa.Boolean(),
    bytes: sa.LargeBinary(),
}


def _table(name: str, row: type, key: tuple[str, ...], *indexes: sa.Index) -> tuple[type, sa.Table]:
    columns = [
        sa.Column(field.name, _COLUMN_TYPES[field.stored], nullable=field.optional, autoincrement=False)
        for field in fields_of(row)
    ]
    return row, sa.Table(name, METADATA, *columns, sa.PrimaryKeyConstraint(*key), *indexes)


TABLES = dict(
    [
        _table("courses", rows.CourseRow, ("course",)),
        _table("students", rows.StudentRow, ("course", "student")),
        _table(
            "questions",
            rows.QuestionRow,
            ("id",),
            sa.Index("questions_of_activity", "activity", "student"),
            sa.Index("questions_of_student", "course", "student", "problem"),
        ),
        _table("parts", rows.PartRow, ("question", "part")),
        _table(
            "attempts",
            rows.AttemptRow,
            ("id",),
            sa.Index("numbered_tries", "question", "student", "number", unique=True),
        ),
        _table(
            "exposures",
            rows.ExposureRow,
            ("id", "sequence"),
            sa.Index("exposures_of_problem", "course", "problem", "student"),
        ),
        _table("banks", rows.BankRow, ("course", "topic", "number")),
        _table("assignments", rows.AssignmentRow, ("id",)),
        _table("adjustments", rows.AdjustmentRow, ("id", "sequence")),
        _table("mastered_topics", rows.MasteredTopicRow, ("assignment", "student", "topic")),
        _table("rounds", rows.RoundRow, ("id",)),
        _table("roster", rows.RosterRow, ("course", "number")),
        _table("lms_columns", rows.LmsColumnRow, ("course", "number")),
        _table("notices", rows.NoticeRow, ("id",)),
        _table("drafts", rows.DraftRow, ("id",)),
        _table("backlog", rows.BacklogRow, ("course", "id")),
    ]
)
