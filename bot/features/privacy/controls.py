from bot.messages.controls import Control


class ShowPrivacy(Control, action="privacy"):
    pass


class ForgetMe(Control, action="forget"):
    pass
