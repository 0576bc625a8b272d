from bot.app import App
from bot.features.settings import commands, controls
from bot.interactions import zone_option


def setup(app: App) -> None:
    app.command(
        "settings",
        "Show or change how I reach you, and whether you get pictures",
        commands.settings,
        suggest={"time_zone": zone_option.suggest},
    )
    app.command(
        "holiday", "Stop your clock for a few days, at tables whose pace is a day or more", commands.holiday
    )
    app.click(controls.SetHeadsUp, commands.set_heads_up)
    app.click(controls.SetTextFirst, commands.set_text_first)
    app.click(controls.SetWholeTable, commands.set_whole_table)
