"""The end of a post that asks someone, which is what a phone shows: the picture, any lesson, and the question."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.features.move import menu, tools
from bot.features.move.controls import MyMove
from bot.messages import screen
from bot.messages.post import Part, packed
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Joined, Message, Text
from engines.core.walking import Step


@dataclass(frozen=True, slots=True)
class Turn:
    say: MarkdownWriter
    seat: int
    step: Step
    picture: Part
    room: int  # in pixels, for all of this
    page: int = 0
    lessons: Sequence[Text] = ()  # since the person's last move
    lessons_read: int = 0
    in_private: bool = True
    note: Text = ""  # under the question

    def parts(self) -> list[Part]:
        """A lesson stands right by the question if it is the last and there is room. Otherwise it is a step."""
        say = self.say
        room = screen.HEIGHT if say.text_first else self.room - screen.height([self.picture])
        lead = "" if self.in_private else say.mention(self.seat)
        asked = menu.question(say, self.seat, self.step, self.page, lead=lead, note=self.note, room=room)
        unread = [say(lesson) for lesson in self.lessons[self.lessons_read :]]
        if len(unread) <= 1 and (not unread or screen.height([*unread, *asked]) <= room):
            return [self.picture, *unread, *asked]
        assert say.table is not None
        onward = MyMove(say.table.id, self.in_private, self.lessons_read + 1)
        # Next stands where the following step has a tool, so that one tap too many plays nothing.
        buttons = [
            tools.board(say, say.table.id),
            tools.more(say, say.table.id),
            say.button(onward, Message("Next ›"), ButtonStyle.primary),
        ]
        # In words, the picture would be read out again with every lesson.
        picture = "" if say.text_first and self.in_private else self.picture
        return [picture, say(Joined([lead, unread[0]])), *packed(*buttons)]
