"""All that a program may rely on, one fact to a line, so that an addition only adds lines."""

from tests.promises import commands, errors, library, routes


def surface():
    return {*library.lines(), *commands.lines(), *routes.lines(), *errors.lines()}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
