from typing import Annotated

from bot.messages.controls import IN_KEY, IN_PAGE, AtTable, Control


class PickPack(AtTable, action="pack"):
    """The lobby's list of packs."""


class ShowPacks(Control, action="gmpacks"):
    game: Annotated[str, IN_KEY] = ""  # without one, it asks which game


class PickGameForPacks(Control, action="gmpackgame"):
    pass


class ResetPack(Control, action="gmreset"):
    game: Annotated[str, IN_KEY]


class PickPackToManage(Control, action="gmpack"):
    game: Annotated[str, IN_KEY]


class PickPackToExport(Control, action="packfiles"):
    game: Annotated[str, IN_KEY]


class AboutPack(Control):
    game: Annotated[str, IN_KEY]
    pack: Annotated[int, IN_PAGE]  # its `number`


class ExportPack(AboutPack, action="packfile"):
    pass


class MakePackUsual(AboutPack, action="gmusual"):
    pass


class BringBackPack(AboutPack, action="gmpackback"):
    pass


class AskToDeletePack(AboutPack, action="gmpackask"):
    pass


class DeletePack(AboutPack, action="gmpackdrop"):
    pass
