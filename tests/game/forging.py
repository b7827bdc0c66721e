"""Changing one value in a record."""

from copy import deepcopy
from functools import reduce
from operator import getitem


def leaves(value, path=()):
    """The path to every number, text and truth value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def at(record, path):
    return reduce(getitem, path, record)


def replaced(record, path, value):
    copy = deepcopy(record)
    at(copy, path[:-1])[path[-1]] = value
    return copy
