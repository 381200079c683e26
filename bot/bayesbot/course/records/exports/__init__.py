"""Grades, progress and attempts as rows for a spreadsheet."""

from bayesbot.course.records.exports.attempts import attempt_rows
from bayesbot.course.records.exports.gradebook import (
    Export,
    assignment_file,
    grade_rows,
    grades,
    grades_for_discord,
    prepare_for_lms,
)
from bayesbot.course.records.exports.progress import progress_rows
from bayesbot.course.records.exports.timestamps import timestamp

__all__ = [
    "Export",
    "assignment_file",
    "attempt_rows",
    "grade_rows",
    "grades",
    "grades_for_discord",
    "prepare_for_lms",
    "progress_rows",
    "timestamp",
]
