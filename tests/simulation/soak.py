"""`python -m tests.simulation.soak [ROUNDS]`: seeded evenings and nights on the pure step."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from tests.simulation.evening import RULES, Evening
from tests.simulation.houses import SteppedHouse
from tests.simulation.night import spend_night
from tests.support import Clock

ROUNDS_AN_EVENING = 1_000


def play(seed):
    clock, random = Clock(), Random(seed)
    evening = Evening(SteppedHouse(clock, random, RULES[0]), clock, random, hurry=1_500)
    try:
        while evening.happened["round"] < ROUNDS_AN_EVENING:
            evening.step()
        evening.go_home()
        night = spend_night(SteppedHouse(clock, random, RULES[0]), clock, random, 400)
    except Exception as error:
        error.add_note(f"In the evening of seed {seed}.")
        raise
    return evening.happened + Counter({f"{what} (in a room)": n for what, n in night.items()})


def main(rounds="1000000"):
    happened = Counter()
    with ProcessPoolExecutor() as pool:
        for evening in pool.map(play, range(int(rounds) // ROUNDS_AN_EVENING)):
            happened += evening
            print(f"\r{happened['round']:,} rounds", end="", flush=True)
    print("", *(f"{count:,} {what}" for what, count in happened.most_common()), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
