"""What a result's picture costs: `python -m benchmarks.picture`."""

import statistics
import time

from bot.i18n import LANGUAGES, words_in
from bot.ui.boards import scene_of
from bot.ui.game.picture import result_picture
from tests.ui.played import people, played

GAMES = 8
TABLES = {
    "Alone": (1, "classic", "turns"),
    "Two players": (2, "classic", "turns"),
    "Four, `yatzy`": (4, "yatzy", "turns"),
    "Ten, `yatzy`": (10, "yatzy", "turns"),
    "A party of 50": (50, "classic", "party"),
}


def main() -> None:
    """Draw each game once, with new long names and in the next language."""
    languages = list(LANGUAGES)
    print("| Table | Median CPU ms | Worst CPU ms | Largest kB |\n|---|---|---|---|")
    table, curve = played(people("Ann", "Bob"), seed=GAMES)
    start = time.process_time()
    result_picture(scene_of(table, words_in("en", "yahtzee")), curve)
    first = 1000 * (time.process_time() - start)
    for name, (seats, rules, mode) in TABLES.items():
        times, sizes = [], []
        for game in range(GAMES):
            names = (f"Maximiliane {seats}{game}{seat} von Hohenberg" for seat in range(seats))
            table, curve = played(people(*names), rules, game, mode)
            scene = scene_of(table, words_in(languages[game % len(languages)], "yahtzee"))
            start = time.process_time()
            sizes.append(len(result_picture(scene, curve).data) / 1000)
            times.append(1000 * (time.process_time() - start))
        print(f"| {name} | {statistics.median(times):.0f} | {max(times):.0f} | {max(sizes):.0f} |")
    print(f"A process's first picture, which loads Pillow and the font: {first:.0f} ms")


if __name__ == "__main__":
    main()
