"""The `dicecup` command. Each subcommand is imported late, so that the others start quickly."""

import argparse
import io
import logging
import os
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.config import parse_settings, read_variables
from bot.errors import Outage, UserError
from bot.hosting.signals import run_job, run_service

EXIT_FAILURE = 1
# A restart will not mend a mistake, so the systemd unit stays down on this code.
EXIT_MISTAKE = 2
EXIT_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = re.sub(r"(?<!\S)\S{2000,}", "[too long]", message)
        # argparse quotes what it did not expect, which may be a token or a URL with a password.
        message = re.sub(r"://\S*@", "://", message)
        message = re.sub(r"(?i)(?<=password=)\S+|[\w-]{20,}\.[\w-]{6}\.[\w-]+", "[hidden]", message)
        raise UserError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand and give its exit code."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        # A Windows console or a redirected log may lack a letter of a name or a path.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser().parse_args(argv)
        arguments.handle(arguments)
        sys.stdout.flush()
    except UserError as error:
        print(" ".join(str(error).splitlines()), file=sys.stderr)
        return EXIT_FAILURE if isinstance(error, Outage) else EXIT_MISTAKE
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # As in `dicecup advise 11666 | head -1`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_FAILURE
    except Exception:
        # Through the log, which hides secrets.
        logging.getLogger(__name__).exception("Dicecup stopped on an unexpected error")
        return EXIT_FAILURE
    return 0


def _parser() -> argparse.ArgumentParser:
    from bot.hosting import advise, verify

    parser = _Parser(
        prog="dicecup",
        description="A Yahtzee bot for Discord. With no command: run if a token is set, else demo.",
    )
    parser.add_argument("--version", action="version", version=f"dicecup {__version__}")
    parser.set_defaults(handle=_run_or_demo, port=0)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    added = {}
    for name, handle, summary in (
        ("run", _run, "connect to Discord and play"),
        ("demo", _demo, "play in a browser, with no token"),
        ("doctor", _doctor, "check the settings, token and database"),
        ("backup", _backup, "copy the SQLite database, even while the bot runs"),
        ("restore", _restore, "put a backup in the SQLite database's place, and move that aside"),
        ("move-db", _move, "copy everything into an empty database of either kind"),
        ("clear-commands", _clear_commands, "remove old commands that only one server has"),
        ("verify", verify.run, "check a game record's dice and scores"),
        ("advise", advise.run, "rank every option in a position"),
    ):
        added[name] = commands.add_parser(name, help=summary, description=summary)
        added[name].set_defaults(handle=handle)
    added["demo"].add_argument(
        "--port", type=_port, default=0, metavar="N", help="default: any free port"
    )
    added["backup"].add_argument("file", type=Path, metavar="FILE", help="a new file")
    added["backup"].add_argument(
        "--replace", action="store_true", help="replace FILE, once the new copy has been checked"
    )
    added["restore"].add_argument("file", type=Path, metavar="FILE", help="a backup")
    added["move-db"].add_argument("url", metavar="URL", help="a file path or postgresql://...")
    added["clear-commands"].add_argument("server", type=int, metavar="SERVER", help="its id")
    verify.add_arguments(added["verify"])
    advise.add_arguments(added["advise"])
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _run_or_demo(arguments: argparse.Namespace) -> None:
    from bot.hosting.login import HOW_TO_GET_A_TOKEN
    from bot.hosting.near_misses import token_elsewhere

    if "DISCORD_TOKEN" in read_variables():
        _run(arguments)
    else:
        advice = token_elsewhere() or HOW_TO_GET_A_TOKEN
        print(f"No DISCORD_TOKEN is set, so this is the demo. For Discord: {advice}")
        _demo(arguments)


def _run(_: argparse.Namespace) -> None:
    from bot.hosting.run import run
    from bot.hosting.wiping import refuse_wiped_default

    variables = read_variables()
    refuse_wiped_default(variables)
    run_service(run(parse_settings(variables)))


def _demo(arguments: argparse.Namespace) -> None:
    from bot.hosting.demo import run_demo

    run_service(run_demo(read_variables(), arguments.port))


def _doctor(_: argparse.Namespace) -> None:
    from bot.hosting.doctor import examine

    run_job(examine(read_variables()))


def _clear_commands(arguments: argparse.Namespace) -> None:
    from bot.hosting.application import clear_commands
    from bot.hosting.logs import start_logging

    settings = parse_settings(read_variables())
    start_logging(settings)
    run_job(clear_commands(settings, arguments.server))


def _backup(arguments: argparse.Namespace) -> None:
    from bot.hosting.backup import back_up

    url = parse_settings(read_variables()).database_url
    run_job(back_up(url, arguments.file, replace=arguments.replace))


def _restore(arguments: argparse.Namespace) -> None:
    from bot.hosting.backup import restore

    settings = parse_settings(read_variables())
    run_job(restore(settings.database_url, arguments.file, settings.backup_dir))


def _move(arguments: argparse.Namespace) -> None:
    from bot.hosting.move import move

    settings = parse_settings(read_variables())
    run_job(move(settings.database_url, arguments.url, settings.backup_dir))
