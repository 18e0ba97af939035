"""Drives `dama hub` with pydraughts' HubEngine. Usage: hub_client.py PATH_TO_DAMA"""

import faulthandler
import sys

from draughts import Board
from draughts.engine import HubEngine, Limit

LIMITS = [Limit(depth=3), Limit(nodes=2000), Limit(movetime=0.05), Limit(time=2, inc=0.05)]
PLIES = 40


def play(engine: HubEngine, board: Board, limit: Limit) -> str:
    move = engine.play(board, limit, ponder=False).move
    legal = [candidate.hub_move for candidate in board.legal_moves()]
    assert move.hub_move in legal, f"{move.hub_move} is not among {legal} in {board.fen}"
    board.push(move)
    return move.hub_move


def play_from_the_start(engine: HubEngine) -> None:
    board = Board(variant="turkish")
    moves = []
    # pydraughts lets a king pass over its own pieces, so it cannot judge once there is one.
    while len(moves) < PLIES and "K" not in board.fen and not board.is_over():
        moves.append(play(engine, board, LIMITS[len(moves) % len(LIMITS)]))
    assert len(moves) >= 2 * len(LIMITS), f"the game stopped after {moves}"
    print("From the start:", *moves)


def take_the_most_pieces(engine: HubEngine) -> None:
    board = Board(variant="turkish", fen="W:Wa2,h2:Ba3,a5,b6,h3,h7")
    move = play(engine, board, Limit(depth=2))
    assert move.startswith("9x43x") and move.count("x") == 4, move
    print("From a position:", move)


def main() -> None:
    faulthandler.dump_traceback_later(120, exit=True)
    engine = HubEngine([sys.argv[1], "hub"])
    assert "turkish" in engine.variants, engine.variants
    assert {"threads", "hash", "skill", "rating"} <= engine.options, engine.options
    engine.configure({"variant": "turkish", "hash": "16"})
    engine.init()
    engine.ping()
    play_from_the_start(engine)
    take_the_most_pieces(engine)
    engine.quit()
    assert engine.p.wait() == 0, "the engine did not end cleanly"


main()
