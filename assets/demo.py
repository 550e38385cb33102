#!/usr/bin/env python3
"""Plays a real game and records it as assets/demo.gif, the picture in the README.

    pip install pyte pillow    # and the DejaVu Sans Mono font
    cargo build --release && python3 assets/demo.py
"""

import os
import pty
import select
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [ROOT / "target/release/tictactoe", "--theme", "midnight", "--difficulty", "perfect", "--move-delay", "600"]
COLUMNS, ROWS = 80, 24
CELL = (10, 20)
MARGIN = 16
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# Each key, and the seconds to watch after it: a game is lost, reviewed, and drawn at the second try.
SCRIPT = [
    ("", 1.8), ("1", 0.9), (UP, 0.35), (LEFT, 0.45), ("\r", 1.3), (RIGHT, 0.5), ("\r", 1.3),
    (LEFT, 0.3), (DOWN, 0.5), ("\r", 3.4), ("v", 2.4), ("t", 2.6), ("\r", 0.9),
    ("7", 1.2), ("e", 2.2), ("e", 0.3), ("6", 1.2), ("8", 0.05), ("9", 3.0),
]
# Fonts leave gaps between block characters, so they are painted: by corner, the ones that fill it.
CORNERS = {(0, 0): "▘▀▌▛▚▜▙█", (1, 0): "▝▀▞▛▐▜▟█", (0, 1): "▖▌▞▛▄▙▟█", (1, 1): "▗▚▐▜▄▙▟█"}
FONTS = {False: ImageFont.truetype("DejaVuSansMono.ttf", 17), True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 17)}


def picture(cells):
    """The theme sets every colour, so each arrives as six hex digits."""
    image = Image.new("RGB", (COLUMNS * CELL[0] + 2 * MARGIN, ROWS * CELL[1] + 2 * MARGIN), f"#{cells[0].bg}")
    draw = ImageDraw.Draw(image)
    half = (CELL[0] // 2, CELL[1] // 2)
    for index, cell in enumerate(cells):
        left, top = MARGIN + index % COLUMNS * CELL[0], MARGIN + index // COLUMNS * CELL[1]
        filled = [corner for corner, blocks in CORNERS.items() if cell.data in blocks]
        if not filled:
            draw.text((left, top), cell.data, fill=f"#{cell.fg}", font=FONTS[cell.bold])
            continue
        for corner in CORNERS:
            x, y = left + corner[0] * half[0], top + corner[1] * half[1]
            image.paste(f"#{cell.fg if corner in filled else cell.bg}", (x, y, x + half[0], y + half[1]))
    return image


def record(home):
    """Every screen that the game shows, with the time at which it appeared."""
    pid, terminal = pty.fork()
    if pid == 0:
        termios.tcsetwinsize(0, (ROWS, COLUMNS))
        os.chdir(home)
        os.execve(COMMAND[0], COMMAND, {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"})
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    frames = []
    for key, seconds in SCRIPT:
        os.write(terminal, key.encode())
        until = time.monotonic() + seconds
        while select.select([terminal], [], [], max(0, until - time.monotonic()))[0]:
            while select.select([terminal], [], [], 0.008)[0]:
                stream.feed(os.read(terminal, 65536))
            cells = [screen.buffer[row][column] for row in range(ROWS) for column in range(COLUMNS)]
            frames.append((time.monotonic(), cells))
    ended = time.monotonic()
    os.close(terminal)
    os.waitpid(pid, 0)
    return frames, ended


def main():
    with tempfile.TemporaryDirectory() as home:
        frames, ended = record(home)
    times = [shown for shown, _ in frames] + [ended]
    durations = [max(20, round(1000 * (end - start))) for start, end in zip(times, times[1:])]
    first, *rest = (picture(cells) for _, cells in frames)
    first.save(ROOT / "assets/demo.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    main()
