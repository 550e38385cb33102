#!/usr/bin/env python3
"""Plays the real game, and records the README's pictures in assets/.

    pip install pyte pillow    # and the DejaVu Sans Mono font
    cargo build --release && python3 assets/demo.py
"""

import itertools
import os
import pty
import select
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char

# Each key, and the seconds to watch after it.
Script = list[tuple[str, float]]
# The cells of a screen, row by row.
Screen = list[list[Char]]
# A screen, and the time at which it appeared.
Frame = tuple[float, Screen]

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [str(ROOT / "target/release/tictactoe"), "--theme", "midnight", "--seed", "1"]
# Columns and rows.
USUAL, LARGE = (80, 24), (120, 35)
CELL = (10, 20)
MARGIN = 16
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# A game is lost, reviewed, put right at the second try, and played on in the analysis board.
GAME: Script = [
    ("", 1.8), ("1", 0.9), (UP, 0.35), (LEFT, 0.45), ("\r", 1.3), (RIGHT, 0.5), ("\r", 1.3),
    (LEFT, 0.3), (DOWN, 0.5), ("\r", 3.4), ("v", 3.4), ("\r", 0.9),
    ("7", 2.4), ("\r", 0.3), ("a", 0.1), ("u", 2.4), ("7", 2.4), ("4", 3.0),
]
# From the review to an earlier mistake, and the best move in its place.
WHAT_IF: Script = [("", 30.0), (UP * 3, 0.5), ("a", 0.5), ("u", 2.0), ("\t", 0.3), ("\r", 2.5)]
# Some moves of Ultimate, each on the spot under the cursor, and then back to the menu.
LEAVE_A_GAME: Script = [("", 0.5), ("1", 0.3), *[("\r", 0.3)] * 9, ("\x1b", 0.8)]
ULTIMATE = (
    "86 65 51 12 29 99 91 11 13 31 15 57 77 75 56 61 16 67 74 43 37 "
    "72 26 64 41 17 79 96 38 82 23 36 73 33 39 95 55 52 58 85 53 78"
)
REVIEWED = (
    "15x15: i8 j7 h8 i9 g9 i7 j8 g8 h7 k8 l9 h10 f7 h5 f10 f9 d8 d7 j9 g6 e9 g11 c7 b6 e8 e10 c8 b8 c11 d11 c12 "
    "c10 e12 d12 d10 f8 g4 k10 k9 j11 f11 i12 g10 h9 k12 f12 e13 l10 h13 m9 d13 c14 k11 i5 e14 b11 f13 "
    "g13 g12 h11 b9 m10 j10 m7 m8 k7 l7 n10 o10 l8 j6 o11"
)
# Fonts leave gaps between block characters, so they are painted: by corner, the ones that fill it.
CORNERS = {(0, 0): "▘▀▌▛▚▜▙█", (1, 0): "▝▀▞▛▐▜▟█", (0, 1): "▖▌▞▛▄▙▟█", (1, 1): "▗▚▐▜▄▙▟█"}
FONTS = {False: ImageFont.truetype("DejaVuSansMono.ttf", 17), True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 17)}


def picture(screen: Screen) -> Image.Image:
    """The theme sets every colour, so each arrives as six hex digits."""
    columns, rows = len(screen[0]), len(screen)
    image = Image.new("RGB", (columns * CELL[0] + 2 * MARGIN, rows * CELL[1] + 2 * MARGIN), f"#{screen[0][0].bg}")
    draw = ImageDraw.Draw(image)
    half = (CELL[0] // 2, CELL[1] // 2)
    for row, column in itertools.product(range(rows), range(columns)):
        cell = screen[row][column]
        left, top = MARGIN + column * CELL[0], MARGIN + row * CELL[1]
        ink, paper = (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)
        filled = [corner for corner, blocks in CORNERS.items() if cell.data in blocks]
        for corner in CORNERS:
            x, y = left + corner[0] * half[0], top + corner[1] * half[1]
            image.paste(f"#{ink if corner in filled else paper}", (x, y, x + half[0], y + half[1]))
        if not filled:
            draw.text((left, top), cell.data, fill=f"#{ink}", font=FONTS[cell.bold])
    return image


def record(arguments: list[str], script: Script, size: tuple[int, int]) -> list[Frame]:
    """Every screen that the game shows, and the last once more at the end."""
    columns, rows = size
    frames: list[Frame] = []
    with tempfile.TemporaryDirectory() as home:
        pid, terminal = pty.fork()
        if pid == 0:
            termios.tcsetwinsize(0, (rows, columns))
            os.chdir(home)
            environment = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
            os.execve(COMMAND[0], COMMAND + arguments, environment)
        screen = pyte.Screen(columns, rows)
        stream = pyte.ByteStream(screen)
        for key, seconds in script:
            os.write(terminal, key.encode())
            until = time.monotonic() + seconds
            while select.select([terminal], [], [], max(0, until - time.monotonic()))[0]:
                while select.select([terminal], [], [], 0.008)[0]:
                    stream.feed(os.read(terminal, 65536))
                cells = [[screen.buffer[row][column] for column in range(columns)] for row in range(rows)]
                if cells[0][0].bg != "default":
                    frames.append((time.monotonic(), cells))
        frames.append((time.monotonic(), frames[-1][1]))
        os.close(terminal)
        os.waitpid(pid, 0)
    return frames


def main() -> None:
    frames = record(["--difficulty", "perfect", "--move-delay", "600"], GAME, USUAL)
    durations = [max(20, round(1000 * (end[0] - start[0]))) for start, end in itertools.pairwise(frames)]
    first, *rest = (picture(cells) for _, cells in frames[:-1])
    first.save(ROOT / "assets/demo.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    for name, arguments, script, size in [
        ("welcome", ["--board", "ultimate", "--move-delay", "0"], LEAVE_A_GAME, USUAL),
        ("result", ["--position", "XO./.X./O.."], [("", 0.5), ("9", 1.5)], USUAL),
        ("lesson", ["learn"], [("", 0.5), (DOWN * 2 + "\r", 0.8)], USUAL),
        ("ultimate", ["--board", "ultimate", "--position", ULTIMATE], [("", 0.8)], USUAL),
        ("review", ["review", REVIEWED], [("", 30.0)], LARGE),
        ("analysis", ["review", REVIEWED], WHAT_IF, LARGE),
    ]:
        picture(record(arguments, script, size)[-1][1]).save(ROOT / f"assets/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
