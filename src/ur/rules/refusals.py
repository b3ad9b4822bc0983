"""Finding the move that a player asks for, and saying why when there is none."""

from ur.errors import IllegalError
from ur.rules.attempts import Attempt, attempts, obstacle
from ur.rules.board import WAITING
from ur.rules.moves import Move, MoveKind, legal_moves
from ur.rules.position import Position, entered_birds
from ur.rules.ruleset import ENTRY_ROLL_OF_FIVE
from ur.rules.side import SIDES
from ur.words import listed, match_choice


def find_move(
    position: Position, roll: int, source: int, target: int | None = None, bird: str | None = None
) -> Move:
    """The legal move from step ``source``, which is 0 to enter a piece.

    ``target`` and ``bird`` are needed only to tell several such moves apart. Raises IllegalError
    with the reason if there is no such move, or more than one.
    """
    piece = _bird_index(position, bird)
    moves = _matching(position, roll, source, target, piece)
    if not moves:
        raise IllegalError(_refusal(position, roll, source, target, piece))
    if len(moves) > 1:
        choices = (f"{f'the {m.bird} ' if m.bird else ''}to step {m.target}" for m in moves)
        raise IllegalError(f"Say which move from step {source}: {listed(choices, 'or')}.")
    return moves[0]


def why_illegal(
    position: Position, roll: int, source: int, target: int | None = None, bird: str | None = None
) -> str | None:
    """One sentence on why there is no such move, or None if there is one."""
    piece = _bird_index(position, bird)
    if _matching(position, roll, source, target, piece):
        return None
    return _refusal(position, roll, source, target, piece)


def find_decision(position: Position, roll: int, kind: MoveKind) -> Move:
    """The legal pass or risk. Raises IllegalError with the reason if there is none."""
    moves = legal_moves(position, roll)
    for move in moves:
        if move.kind == kind:
            return move
    if position.winner:
        raise IllegalError("The game is over.")
    if kind == "pass" and not moves:
        raise IllegalError("This roll has no move, so it is lost without a pass.")
    if kind == "pass":
        raise IllegalError("A player who can move forward may not pass.")
    if position.rules.dice_set.risks:
        raise IllegalError("The ox bone has been thrown already.")
    raise IllegalError("These dice have no ox bone to risk.")


def why_no_move(position: Position, roll: int) -> str:
    """Why no piece can move with this roll, in a sentence or a few. Any that can is left out."""
    # A lost risk leaves a 0 that the dice themselves cannot roll.
    movable = {move.source for move in legal_moves(position, roll)} if roll else set()
    steps = position.steps(position.turn)
    sources = sorted(set(steps) - movable - {position.rules.track.off})
    return " ".join(dict.fromkeys(_refusal(position, roll, s, None, None) for s in sources))


def is_deadlocked(position: Position) -> bool:
    """Whether neither side can ever move: crowded routes that double back can jam so."""
    return not position.winner and not any(
        move.kind == "move"
        for side in SIDES
        for roll in position.rules.dice_set.rolls
        for move in legal_moves(position._replace(turn=side), roll)
    )


def _bird_index(position: Position, bird: str | None) -> int | None:
    if bird is None:
        return None
    names = [known.name for known in position.rules.birds]
    if not names:
        raise IllegalError("These rules have no birds.")
    return names.index(match_choice(bird, names, "bird"))


def _matching(
    position: Position, roll: int, source: int, target: int | None, piece: int | None
) -> list[Move]:
    return [
        move
        for move in legal_moves(position, roll)
        if move.source == source
        and target in (None, move.target)
        and (piece is None or piece in move.pieces)
    ]


def _refusal(
    position: Position, roll: int, source: int, target: int | None, piece: int | None
) -> str:
    if reason := _why_nothing_moves(position, roll, source, piece):
        return reason
    steps, entered = position.steps(position.turn), len(entered_birds(position, position.turn))
    tried = [
        (start, end, mover)
        for start, end, mover in attempts(position.rules, steps, entered, roll)
        if start == source and (source != WAITING or piece in (None, mover))
    ]
    if not tried:
        return _why_no_entry(position, roll, piece)
    aimed = [(start, end, mover) for start, end, mover in tried if target in (None, end)]
    if aimed:
        return " ".join(dict.fromkeys(_why_blocked(position, roll, a) for a in aimed[::-1]))
    if target is not None and target < source and not position.rules.backward_moves:
        return "Pieces move only forward."
    off = position.rules.track.off
    reached = listed(sorted({step for _, step, _ in tried if 0 < step <= off}), "or")
    if tried[-1][1] > off and (target == off or not reached):
        return _why_blocked(position, roll, tried[-1])
    return f"A roll of {roll} takes {_piece_on(source)} to step {reached}, not {target}."


def _why_nothing_moves(position: Position, roll: int, source: int, piece: int | None) -> str | None:
    rules, steps = position.rules, position.steps(position.turn)
    if position.winner:
        return "The game is over."
    if roll == 0:
        return "A roll of 0 moves nothing."
    if source not in steps:
        where = "waiting" if source == WAITING else f"on step {source}"
        return f"{position.turn.capitalize()} has no piece {where}."
    if piece is not None and steps[piece] != source:
        where = "waiting" if source == WAITING else f"on step {source}"
        return f"The {rules.birds[piece].name} is not {where}."
    if source == rules.track.off:
        return "A piece that is borne off has finished its race."
    return None


def _why_no_entry(position: Position, roll: int, piece: int | None) -> str:
    birds = position.rules.birds
    if not birds:
        return f"A piece enters only on a {ENTRY_ROLL_OF_FIVE}."
    steps, entered = position.steps(position.turn), len(entered_birds(position, position.turn))
    if piece is None:
        waiting = [index for index, step in enumerate(steps) if step == WAITING]
        called = [index for index in waiting if birds[index].entry_roll == roll]
        pieces = called or [index for index in waiting if index <= entered]
        return " ".join(_why_no_entry(position, roll, index) for index in pieces)
    if piece > entered:
        return f"The {birds[piece].name} may not enter before the {birds[entered].name} has."
    return f"The {birds[piece].name} enters only on a {birds[piece].entry_roll}."


def _why_blocked(position: Position, roll: int, attempt: Attempt) -> str:
    route, (source, target, _) = position.rules.track, attempt
    match obstacle(position.rules, position.steps(position.turn), attempt):
        case "past the exit":
            exact = route.off - source
            return f"Bearing off from step {source} takes exactly {exact}, not {roll}."
        case "before the start":
            return f"Going back {roll} from step {source} would leave the board."
        case None:
            return f"Step {target} is a safe rosette, and an enemy piece is on it."
        case "own piece":
            limit = {
                "off-rosettes": ", and a rosette takes no second one",
                "on-rosettes": ", and stacks form only on rosettes",
            }.get(position.rules.stacking, "")
            return f"Step {target} holds a piece of the same side{limit}."


def _piece_on(source: int) -> str:
    return "a waiting piece" if source == WAITING else f"the piece on step {source}"
