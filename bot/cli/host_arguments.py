"""The commands that run the bot and look after it, with their arguments. None of those names a game."""

from pathlib import Path

from bot.cli.arguments import Commands, add_file_command, number


def add(commands: Commands) -> None:
    start = commands.add_parser(
        "start", help="run on Discord if DISCORD_TOKEN is set, otherwise in the playground"
    )
    commands.add_parser("run", help="run the bot on Discord")

    for playground in (start, commands.add_parser("demo", help="play in your browser, without Discord")):
        playground.add_argument(
            "--port", type=number(0, 65535), help="of the playground (default: any free one)"
        )
        playground.add_argument(
            "--no-browser", action="store_true", help="only print the playground's address"
        )
        playground.add_argument(
            "--folder",
            type=Path,
            default=Path("data/playground"),
            metavar="DIR",
            help="where the playground keeps its games (default: data/playground)",
        )

    add_file_command(commands, "backup", "copy the database, also while the bot runs")
    restore = commands.add_parser(
        "restore", help="put a backup in the database's place, with the bot stopped"
    )
    restored = restore.add_mutually_exclusive_group(required=True)
    restored.add_argument("file", type=Path, nargs="?", metavar="FILE")
    restored.add_argument(
        "--in-place",
        action="store_true",
        help="the database has been restored by other means: only note that",
    )
    restore.add_argument(
        "--moving", action="store_true", help="the bot has not run since this backup, so nothing is lost"
    )
    migrate = commands.add_parser(
        "migrate", help="copy the SQLite database to PostgreSQL, and check the copy"
    )
    migrate.add_argument("--to", required=True, metavar="URL", help="postgresql://USER:PASSWORD@HOST/NAME")
    migrate.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="default: the configured database"
    )
    selftest = commands.add_parser("selftest", help="try on Discord everything that the bot relies on")
    selftest.add_argument(
        "--channel", type=number(1), required=True, metavar="ID", help="a text channel to post in"
    )
    selftest.add_argument(
        "--user", type=number(1), metavar="ID", help="someone to ping, and to send a direct message"
    )
    reports = commands.add_parser("reports", help="list the problems that players have reported, or show one")
    reports.add_argument("reference", nargs="?", metavar="REFERENCE", help="of one report, such as R12")
    with_one = reports.add_mutually_exclusive_group()
    with_one.add_argument(
        "--out", type=Path, metavar="FILE", help="write its game so far as a record, with all its secrets"
    )
    with_one.add_argument("--delete", action="store_true", help="delete it")
    commands.add_parser("doctor", help="check the configuration, database, fonts and packs")
    commands.add_parser("health", help="ask the running bot whether it is well")
