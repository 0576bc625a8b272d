"""`tablekeeper health`: asks a running bot on this machine whether it is well."""

from argparse import Namespace
from http.client import HTTPConnection, HTTPException

from bot.cli import hosting
from bot.settings import LOOPBACK
from engines.core.errors import Refusal


def main(options: Namespace) -> None:
    port = hosting.read_settings().monitor_port
    if port is None:
        raise Refusal("The health check is off. Set TABLEKEEPER_MONITOR_PORT, here and for the bot.")
    try:
        connection = HTTPConnection(LOOPBACK, port, timeout=5)
        connection.request("GET", "/health")
        answer = connection.getresponse()
        words = answer.read(200).decode(errors="replace")
    except (OSError, HTTPException) as error:
        raise Refusal(f"No bot answers on port {port}: {error}.") from None
    if answer.status != 200:
        raise Refusal(words)
    print(words)
