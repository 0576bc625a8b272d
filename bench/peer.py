"""The peer that pictures and moves are measured against: a chess board from python-chess and cairosvg."""

import math
import time

import cairosvg
import chess
import chess.svg

_SIDE = math.isqrt(1080 * 1364)  # fixed, whatever size our own pictures have


def peer_seconds() -> float:
    """The processor time that it takes to draw and encode one board."""
    began = time.process_time()
    cairosvg.svg2png(chess.svg.board(chess.Board(), size=_SIDE).encode())
    return time.process_time() - began
