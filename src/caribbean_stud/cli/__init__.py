"""The `caribbean-stud` command."""


def main() -> None:
    from caribbean_stud.cli import app  # not above: the analyst's process imports this file too

    app.main()
