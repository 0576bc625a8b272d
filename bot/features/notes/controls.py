from bot.messages.controls import AtTable


class EditNotes(AtTable, action="notes"):
    """Opens the pop-up."""


class SaveNotes(AtTable, action="savenotes"):
    """The pop-up."""
