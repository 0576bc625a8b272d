from bot.app import App
from bot.features.inbox import commands, controls, delivery


def setup(app: App) -> None:
    app.command("next", "The tables and invitations that wait for you, the most urgent first", commands.next_)
    app.command("tables", "Your tables, those that wait for you first", commands.tables)
    app.click(controls.ShowNext, commands.show_next)
    app.click(controls.MyTables, commands.turn_page)

    inboxes = delivery.Inboxes(app.client, app.tables, app.courier)
    app.on_visit.append(inboxes.visited)
    app.timekeeper.before_ticks.append(inboxes.store_visits)
    app.courier.after_update.append(inboxes.table_updated)
    app.jobs.add("Sweeping the inboxes", inboxes.sweep)
    app.on_stop.append(inboxes.stop)
