"""`tablekeeper start`: on Discord if there is a token, otherwise in the playground."""

from argparse import Namespace

from bot.cli import demo, hosting, run


def main(options: Namespace) -> None:
    if hosting.read_settings().token:
        print("DISCORD_TOKEN is set: running on Discord.", flush=True)
        run.main(options)
    else:
        print("DISCORD_TOKEN is not set: running in the playground.", flush=True)
        demo.main(options)
