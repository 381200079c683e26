"""Reports for staff: on the class, an assignment or a student."""

from bayesbot.course.records.reports.assignment import of_assignment
from bayesbot.course.records.reports.sections import Report, RoundOffer, Section
from bayesbot.course.records.reports.student import of_student
from bayesbot.course.records.reports.whole_class import of_class

__all__ = ["Report", "RoundOffer", "Section", "of_assignment", "of_class", "of_student"]
