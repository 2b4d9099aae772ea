"""Times aubio's yinfft on a file of 32-bit floats at 48 kHz, for `cargo xtask bench hearing`.

Prints its processor time in seconds and its pitch every 10 ms, as JSON.
"""

import json
import sys
import time

import aubio
import numpy as np

RATE, WINDOW, HOP = 48_000, 2048, 480


def main() -> None:
    blocks = list(np.fromfile(sys.argv[1], "<f4").reshape(-1, HOP))
    tracker = aubio.pitch("yinfft", WINDOW, HOP, RATE)
    started = time.thread_time()
    track = [tracker(block)[0] for block in blocks]
    seconds = time.thread_time() - started
    print(json.dumps([seconds, [float(hz) for hz in track]]))


if __name__ == "__main__":
    main()
