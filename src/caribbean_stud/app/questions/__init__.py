"""What a person can ask. A new question is one function in `coach`, `exam`, `play` or `study`."""

from caribbean_stud.app.questions import coach, exam, play, study
from caribbean_stud.app.questions.asking import QUESTIONS

__all__ = ["QUESTIONS", "coach", "exam", "play", "study"]
