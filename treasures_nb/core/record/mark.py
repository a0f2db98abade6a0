"""One pupil's record of one lesson or question."""

from datetime import datetime
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from treasures_nb.core import limits
from treasures_nb.core.record.names import printable
from treasures_nb.core.words import counted


class Mark(BaseModel):
    """It runs up to the first time that the goal was met. What follows is practice."""

    model_config = ConfigDict(frozen=True)

    done: bool = False
    tries: Annotated[int, Field(ge=0, le=10**9)] = 0  # each counts as it begins
    hinted: bool = False
    shown: bool = False
    answers: tuple[str, ...] = ()  # to a question, in order
    restarted: bool = False  # an earlier record of it, with help or a miss, was erased
    date: AwareDatetime | None = None  # of the last change

    @classmethod
    def answered(cls, answer: str, *, is_right: bool) -> "Mark":
        """The news of one answer to a question."""
        return cls(done=is_right, tries=1, answers=(printable(answer)[: limits.ANSWER_LETTERS],))

    @property
    def is_begun(self) -> bool:
        return bool(self.done or self.tries or self.hinted or self.shown)

    @property
    def was_hard(self) -> bool:
        """Whether it took help, or a try that did not succeed."""
        return bool(self.help) or self.tries > int(self.done)

    @property
    def help(self) -> str:
        """All that the pupil had, as a class's table lists it."""
        kinds = {"hint": self.hinted, "show me": self.shown, "started again": self.restarted}
        return ", ".join(kind for kind, was_had in kinds.items() if was_had)

    def plus(self, news: "Mark") -> "Mark":
        """This record, and then `news`."""
        if self.done or news == BLANK:
            return self
        return Mark(
            done=news.done,
            tries=self.tries + news.tries,
            hinted=self.hinted or news.hinted,
            shown=self.shown or news.shown,
            answers=(*self.answers, *news.answers)[: limits.ANSWERS],
            restarted=self.restarted or news.restarted,
            date=news.date or self.date,
        )

    def joined(self, other: "Mark") -> "Mark":
        """Two records that turn out to be one pupil's, taken in the order they were made."""
        first, second = sorted((self, other), key=lambda m: m.date.timestamp() if m.date else 0)
        return first.plus(second)

    def __str__(self) -> str:
        help = "after Show me" if self.shown else "with a hint" if self.hinted else ""
        if self.done:
            words = [f"done {help or 'unaided'}"]
            words.append(f"try {self.tries}" if self.tries > 1 else "first try")
        else:
            words = ["not done", counted(self.tries, "try", "tries") if self.tries else "", help]
        if self.restarted:
            words.append("after starting again")
        if self.answers:
            words.append(f"answered {' then '.join(self.answers)}")
        return ", ".join(filter(None, words))


BLANK = Mark()


def now() -> datetime:
    """With its time zone, so that files from anywhere can be put in order."""
    return datetime.now().astimezone()
