"""`python -m tests.hosting.launcher URL ARGS` is `dicecup ARGS`, with a stand-in for Discord."""

import sys

from bot.cli import main
from bot.demo.loopback import point_discord_py_at

if __name__ == "__main__":
    point_discord_py_at(sys.argv[1])
    sys.exit(main(sys.argv[2:]))
