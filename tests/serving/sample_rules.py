"""Rules that another process can import by name."""

import os


def set_up():
    """The bot starts its logging here."""


def fail(context, kind, *arguments):
    raise kind(*arguments)


def unfit_to_pickle(context):
    return lambda: context


def process_id(context):
    return os.getpid()


def next_sequence(context):
    return context.event.next_sequence()


def die(context):
    os._exit(1)
