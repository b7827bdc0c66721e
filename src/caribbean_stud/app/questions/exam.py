"""The dealer's exam. It needs no player."""

from typing import Annotated

from caribbean_stud.app.questions.asking import question
from caribbean_stud.app.questions.study import Seed
from caribbean_stud.app.questions.typed import Subject
from caribbean_stud.casino.bounds import Only
from caribbean_stud.study import exam as exams

Rounds = Annotated[int, Only("int", ge=1, le=30)]


@question("exam")
def exam(about: Subject, seed: Seed = 0, rounds: Rounds = 5, skill: str = "") -> exams.Exam:
    """Whole rounds for a dealer, with their answers. A `seed` always gives the same ones.

    A `skill` that these rules call for comes up in every round.
    """
    return exams.exam(seed, rounds, about.rules, skill)
