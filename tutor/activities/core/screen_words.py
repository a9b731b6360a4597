"""What the screens say in place of the messages that they share with the commands.

The commands count plies and name formats, and a kept game stores those same messages. A learner is told of moves,
numbered as players count them.
"""

from collections.abc import Sequence

from tutor.language.message import Message, Words, sentences
from tutor.language.storing import with_messages_changed
from tutor.rules.game import move_number
from tutor.rules.pieces import EXPANSIONS, GAME_TYPES, GameType


def for_the_screen(words: Words) -> Words:
    """Return the same words, with the screens' own message in place of each that has one."""
    return with_messages_changed(words, _screen_message)


def repeats_words(plies: Sequence[int]) -> Message:
    """Return the sentence that says after which moves one position stands. Ply 0 is the start."""
    moves = tuple(move_number(ply) for ply in plies if ply)
    return Message("screen-repeats", moves=moves, is_the_start=0 in plies)


def game_type_words(game_type: GameType) -> Message:
    """Return the label of a type of game, such as "With the Mosquito and Pillbug"."""
    insects = tuple(insect for insect in EXPANSIONS if insect in game_type.expansions)
    return Message("game-type-with", insects=insects) if insects else Message("game-type-base")


def _screen_message(message: Message) -> Words:
    ply = message.arguments.get("ply")
    if isinstance(ply, int) and (cause := _why_a_record_stops(message)):
        return Message("screen-at-move", number=move_number(ply), cause=cause)
    return _about_a_game(message) or _about_a_text(message) or message


def _why_a_record_stops(message: Message) -> Words:
    """Return what a message about the ply at which a record stops says after that ply's number, if it is one."""
    match message.id, message.arguments:
        case "record-damage-at", {"cause": Message() | str() as cause}:
            return cause
        case "sgf-unreadable-action", {"text": text}:
            return Message("stop-unreadable-action", text=text)
        case "sgf-unsupported-action", {"action": action}:
            return Message("stop-unsupported-action", action=action)
        case "pasted-unclear-sign", {"move": move}:
            return Message("stop-unclear-sign", move=move)
        case "pasted-misfit-cut-off", {"move": move}:
            return Message("stop-cut-off", move=move)
        case "pasted-misfit-before-junk", {"move": move, "next": junk}:
            return Message("stop-before-junk", move=move, next=junk)
        case "pasted-misfit-two-lines", {"move": move}:
            return Message("stop-two-lines", move=move)
        case "pasted-misfit-numbers-jump", {"move": move, "before": before, "after": after}:
            return Message("stop-numbers-jump", move=move, before=before, after=after)
        case "pasted-misfit-hidden-move", {"move": move, "text": text}:
            return Message("stop-hidden-move", move=move, text=text)
    return ""


def _about_a_game(message: Message) -> Words:
    """Return the screens' words for a message that counts plies or names a type of game, if it is one."""
    match message.id, message.arguments:
        case "status-record-illegal-ply", {"ply": int(ply)}:
            return Message("screen-illegal-move", number=move_number(ply))
        case "record-plays-past-draw", {"ply": int(ply)}:
            return Message("screen-plays-past-draw", number=move_number(ply))
        case "moments-forced", {"ply": int(ply), "loser": loser, "winner": winner, "turns": turns}:
            return Message("screen-forced", number=move_number(ply), loser=loser, winner=winner, turns=turns)
        case "status-repetition", {"plies": tuple(plies)}:
            numbers = [ply for ply in plies if isinstance(ply, int)]
            return sentences(Message("screen-repetition"), repeats_words(numbers))
        case "handout-source", {"pairing": pairing, "ply": int(ply)}:
            return Message("screen-picture-source", pairing=pairing, number=move_number(ply + 1))
        case "handout-position", {"standing": Message() as standing}:
            return standing
        case "pasted-fewer-moves", _:
            return Message("screen-fewer-moves")
        case ("record-too-many-plies", {"limit": int(plies)}) | ("sgf-too-many-properties", {"plies": int(plies)}):
            return Message("screen-too-long", moves=move_number(plies))
        case "pasted-no-game-type", {"game_type": code}:
            for game_type in GAME_TYPES:
                if str(game_type) == code:
                    return Message("screen-no-game-type", pieces=game_type_words(game_type))
        case "fault-not-in-set", {"piece": piece}:
            return Message("screen-not-in-set", piece=piece)
        case "mistake-not-in-game-why", {"piece": piece, "insect": insect}:
            return Message("screen-not-in-game", piece=piece, insect=insect)
        case "refusal-expansion-not-in-game", {"insect": insect}:
            return Message("screen-expansion-not-in-game", insect=insect)
    return ""


def _about_a_text(message: Message) -> Words:
    """Return the screens' words for a message that names the format of a text which cannot be read, if it is one."""
    match message.id, message.arguments:
        case "pasted-nothing", _:
            return Message("screen-nothing-to-read")
        case "pasted-link-has-no-moves", _:
            return Message("screen-link-has-no-moves")
        case "pasted-unknown-format" | "hop-unreadable", {"text": text}:
            return Message("screen-unknown-format", text=text)
        case "hop-too-long", {"limit": limit}:
            return Message("screen-position-too-long", limit=limit)
        case "hop-never-closed", _:
            return Message("screen-position-never-closed")
        case "hop-no-such-piece" | "hop-misplaced" | "hop-occupied", {"text": text, "index": index}:
            return Message("screen-position-misplaced", text=text, index=index)
        case "hop-too-many", {"insect": insect, "side": side}:
            return Message("screen-position-too-many", insect=insect, side=side)
    return ""
