"""Large changes that are finished in short steps."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

INT = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "backlog",
        sa.Column("id", INT, nullable=False, autoincrement=False),
        sa.Column("course", INT, nullable=False, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("assignment", INT, nullable=False),
        sa.Column("positions", sa.Text, nullable=False),
        sa.Column("lower", sa.Boolean, nullable=False),
        sa.Column("last_student", INT, nullable=False),
        sa.Column("last_question", INT, nullable=False),
        sa.PrimaryKeyConstraint("course", "id"),
    )
