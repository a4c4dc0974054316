"""What counts as help, as a new try and as a win in a solitaire, and which games are resumed."""

from typing import NamedTuple


class Counting(NamedTuple):
    """One solitaire's rules for its records. The playthrough and the statistics only apply them.

    A hint, a verdict or a shown line is help in every game.
    """

    win: int = 1
    """The score of a won game."""
    only_a_win_counts: bool = False
    """Whether a game that is not won is simply lost, however near it came."""
    undo_is_help: bool = True
    replay_is_help: bool = True
    """Whether starting again on cards in which a real choice was made is help.

    If not, it is one more try, and tries and help count against the cards only for that day.
    """
    dead_end_is_final: bool = True
    """If not, an undo or a restart goes on in the same game, which is lost only when it is left."""
    clock_spans_tries: bool = False
    """Whether the clock runs from first sight through every try, and not from each first move."""
    resumes_same_cards: bool = False
    """Whether dealing the cards of an unfinished game resumes it. A daily game always does."""
    resumes_once_won: bool = True
