"""Reading a class list: an export from an LMS, or plain names and emails."""

from bayesbot.course.formats.roster_reader.class_list import ClassList, read_roster

__all__ = ["ClassList", "read_roster"]
