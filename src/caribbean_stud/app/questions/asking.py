"""How a question is declared, and how it leaves its mathematics to whoever asks.

A front end fills a question's parameters by their types: the `Casino`, the `Player` who asks, a
`Subject` and `Stakes`. Any others are the asker's own.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, NewType, TypeVar, cast

from caribbean_stud.study.steps import Count, Step, finish

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])

Player = NewType("Player", str)


class Question(NamedTuple):
    answer: Callable[..., Any]
    cheap: bool
    """It may be asked without limit, as its answer is quick or remembered."""


QUESTIONS: dict[str, Question] = {}
"""By address, in which `{name}` stands for a parameter."""


def question(address: str, *, cheap: bool = False) -> Callable[[Function], Function]:
    def declare(answer: Function) -> Function:
        QUESTIONS[address] = Question(answer, cheap)
        return answer

    return declare


@dataclass(frozen=True)
class Work(Generic[T]):
    """An answer still to be worked out. It is pure, so a server can have that done elsewhere."""

    function: Callable[..., Count[T]] | Callable[..., T]
    arguments: tuple[Any, ...]
    first: Sequence[Step] = ()
    """Parts of it that can be done beforehand, a little at a time."""
    private: bool = False
    """Nobody else will ask the same, so the answer is not worth remembering."""

    def done(self) -> T:
        return cast(T, finish(self.function(*self.arguments)))
