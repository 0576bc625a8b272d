from bot.app import App
from bot.features.exclusions import commands, controls


def setup(app: App) -> None:
    app.command("block", "Never be seated with someone. They get no message", commands.block)
    app.command("unblock", "Lift your block of someone", commands.unblock)
    app.click(controls.ShowBlocks, commands.list_blocks)
    app.click(controls.Unblock, commands.unblock_picked)

    app.command(
        "ban", "Keep a member from all tables, queues and leagues of this server", commands.ban, group=app.gm
    )
    app.command("unban", "Lift a ban", commands.unban, group=app.gm)
    app.click(controls.ShowBans, commands.list_bans)
    app.click(controls.Ban, commands.ban_confirmed)
    app.click(controls.Unban, commands.unban_picked)
