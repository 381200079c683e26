"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "courses",
        sa.Column("course", INT, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("staff_role", INT),
        sa.Column("calculator", sa.Boolean, nullable=False),
        sa.Column("hidden", sa.Text, nullable=False),
        sa.Column("revision", INT, nullable=False),
    )
    op.create_table(
        "students",
        sa.Column("course", INT, primary_key=True, autoincrement=False),
        sa.Column("student", INT, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("roles", sa.Text, nullable=False),
        sa.Column("mastery", sa.Text, nullable=False),
        sa.Column("quiz", sa.Text, nullable=False),
        sa.Column("link_tries", INT, nullable=False),
        sa.Column("link_tried_at", sa.Double, nullable=False),
        sa.Column("erased_at", sa.Double, nullable=False),
    )
    op.create_table(
        "questions",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("student", INT, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("activity", INT, nullable=False),
        sa.Column("position", INT, nullable=False),
        sa.Column("length", INT, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("problem", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("options", INT, nullable=False),
        sa.Column("asked_at", sa.Double, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("guided", sa.Boolean, nullable=False),
        sa.Column("revealed", sa.Boolean, nullable=False),
        sa.Column("tries", INT, nullable=False),
        sa.Column("credit", sa.Double, nullable=False),
        sa.Column("solved_at", sa.Double),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("corrected", sa.Text),
    )
    op.create_index("questions_of_activity", "questions", ["activity", "student"])
    op.create_index("questions_of_student", "questions", ["course", "student", "problem"])
    op.create_table(
        "attempts",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("student", INT, nullable=False),
        sa.Column("question", INT, nullable=False),
        sa.Column("track", sa.Text, nullable=False),
        sa.Column("part", INT, nullable=False),
        sa.Column("number", INT, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("typed", sa.Text, nullable=False),
        sa.Column("read_as", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("mistakes", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("follows", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("unaided", sa.Boolean, nullable=False),
    )
    op.create_index("numbered_tries", "attempts", ["question", "student", "number"], unique=True)
    op.create_table(
        "banks",
        sa.Column("course", INT, primary_key=True, autoincrement=False),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("number", INT, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "assignments",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("slots", sa.Text, nullable=False),
        sa.Column("opens", sa.Double, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("tries", INT, nullable=False),
        sa.Column("late_days", INT, nullable=False),
        sa.Column("late_credit", sa.Double, nullable=False),
        sa.Column("solutions", sa.Text, nullable=False),
        sa.Column("due_set", INT, nullable=False),
        sa.Column("channel", INT),
        sa.Column("message", INT),
    )
    op.create_table(
        "adjustments",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("assignment", INT, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("author", INT, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("student", INT),
        sa.Column("role", INT),
        sa.Column("position", INT),
        sa.Column("amount", sa.Double),
        sa.Column("reason", sa.Text, nullable=False),
    )
    op.create_table(
        "rounds",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("channel", INT, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("vote", INT, nullable=False),
        sa.Column("seconds", INT),
        sa.Column("closes_at", sa.Double),
        sa.Column("message", INT),
    )
    op.create_table(
        "roster",
        sa.Column("course", INT, primary_key=True, autoincrement=False),
        sa.Column("number", INT, primary_key=True, autoincrement=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("student", INT),
        sa.Column("dropped", sa.Boolean, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", INT, primary_key=True, autoincrement=False),
        sa.Column("course", INT, nullable=False),
        sa.Column("student", INT, nullable=False),
        sa.Column("question", INT),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
