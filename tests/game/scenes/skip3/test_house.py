"""Classic against the house: its row, the chains, the ending and the tally."""

import pytest

from engine.deck import CardOrder
from engine.skip3.chains import chains_in
from engine.skip3.house import Level, play_house
from engine.skip3.rules import CLASSIC, DEAL
from engine.skip3.solvers.par import solve_classic
from game.desktop.sound import Cue
from game.scenes.row.entries import AUTO_FORCED
from game.scenes.skip3.entries import HOUSE
from game.storage.settings import ANIMATION, VOLUME
from game.table.celebration import Fanfare
from tests.command import skip3
from tests.saving import keep

# On deal 7 Easy leaves 12 piles.
DEAL_7 = 7
ONE_PILE = 2


def play(player, line):
    for step in line[player.history.cursor :]:
        player.playthrough.take(step, chosen=step is not DEAL)


def finished(start, way, number=DEAL_7, level=Level.EASY):
    start("home").stage.settings[HOUSE.level] = int(level)
    player = start("classic", number)
    player.think()
    begin = player.history.start
    play(player, (solve_classic(begin) if way == "par" else play_house(way, begin)).line)
    player.tick()
    return player


def buttons(player):
    return [action.label for action in player.scene.result().actions]


def test_the_house_plays_a_card_only_once_the_player_has_no_move_left_for_it(start):
    player = start("classic", 59)
    player.think()
    house = player.scene.house.history
    for _ in range(14):
        assert len(house.position.stock) == len(player.position.stock) + 1
        assert not house.position.pile_moves()
        player.play_first_move()
        player.settle()
    assert str(house.position.score) in player.texts and "HOUSE, EASY" in player.texts
    player.key(*["Ctrl+Z"] * 5)
    assert len(house.position.stock) == len(player.position.stock) + 1


def test_a_move_is_taken_while_the_house_has_not_even_begun(start):
    player = start("classic", 59)
    player.settle()
    player.click(player.position.pile_moves()[0].card)
    assert player.history.can_undo and not player.scene.house.steps
    assert player.status != "Thinking…"


def test_a_win_says_by_how_much_and_opens_the_review_at_the_turning_card(start):
    player = finished(start, "par")
    headline, detail, *_ = player.scene.result()
    assert headline == f"You win, {player.position.score} piles to 12"
    assert f"longest chain was {max(chains_in(player.history.steps))}, and" in detail
    assert "Nobody could do better" in detail and "Against Easy: won 1, tied 0, lost 0" in detail
    assert player.scene.celebration and player.scene.fanfare is Fanfare.FULL
    card = player.scene.ending.turning_card
    assert f"You stayed ahead from card {card}." in detail
    player.press(f"Review up to card {card}")
    player.think()
    review = player.scene
    shown = [
        52 - len(review.game.playthrough.history.positions[n.cursor].stock)
        for n in review.notes.moves
    ]
    assert shown[review.chosen] == max(each for each in shown if each <= card)


def test_a_tie_and_a_loss(start):
    assert finished(start, Level.EASY).scene.result().headline == "A tie: 12 piles each"
    player = finished(start, Level.EASY, 59, Level.HARD)
    house, piles = play_house(Level.HARD, player.history.start).score, player.position.score
    assert player.scene.result().headline == f"The house takes this one, {house} piles to {piles}"
    assert (player.scene.badges(), player.scene.celebration) == ([], None)
    assert f"The best possible with these cards was {player.playthrough.par} pile" in " ".join(
        player.texts
    )
    player.key("F3")
    assert player.dialog.by_level == {"Easy": (0, 1, 0), "Medium": (0, 0, 0), "Hard": (0, 0, 1)}


@pytest.mark.parametrize(("is_helped", "is_perfect"), [(False, True), (True, False)])
def test_one_pile_is_called_perfect_only_if_it_was_clean(start, is_helped, is_perfect):
    player = start("classic", ONE_PILE)
    player.think()
    if is_helped:
        player.playthrough.note_help()
    play(player, solve_classic(player.history.start).line)
    assert ("perfect" in " ".join(player.texts), player.scene.fanfare) == (
        is_perfect,
        Fanfare.GRAND,
    )


def test_the_third_win_offers_the_next_level(start):
    store = start("home").stage.store
    keep(store, "classic", 5, house=1, house_score=9)
    assert "Try Medium" not in buttons(finished(start, "par"))
    player = finished(start, "par", 8)
    player.press("Try Medium")
    assert (player.playthrough.house, player.history.can_undo) == (Level.MEDIUM, False)


def test_new_game_chooses_a_level_or_none_and_a_game_keeps_its_own(start):
    player = start("classic", DEAL_7)
    player.settle()
    player.play_first_move()
    player.key("N", "3", "Esc")
    assert start().playthrough.house == Level.EASY
    for level, house in (("Hard", 3), ("No house", None)):
        player.key("N")
        player.press(level)
        player.press("Any deal")
        assert player.playthrough.house == house
    assert not any("HOUSE" in text for text in player.texts)


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("Easy", "the first move"),
        ("Medium", "the longest chain"),
        ("Hard", "follows the hints"),
        ("No house", "You play alone"),
    ],
)
def test_new_game_says_how_the_chosen_level_plays(start, level, words):
    player = start("classic", DEAL_7)
    player.key("N")
    player.press(level)
    assert words in " ".join(player.texts)


def test_a_finished_game_keeps_the_score_that_it_was_played_against(start):
    store = finished(start, Level.EASY).stage.store
    store.query("UPDATE saved_games SET house_score = 14")
    later = start()
    later.think()
    assert later.scene.result().headline == "You win, 12 piles to 14"


def test_the_days_deal_is_against_medium_and_its_result_opens_it_again(start, own_clipboard):
    player = start("home")
    player.key("D")
    player.think()
    deal = player.playthrough.deal
    play(player, play_house(Level.MEDIUM, player.history.start).line)
    player.key("C")
    assert f"the house (Medium) {player.position.score}" in own_clipboard[0]
    player.key("F2", "Ctrl+V")
    assert (player.playthrough.deal, player.playthrough.house) == (deal, Level.MEDIUM)


def test_forced_moves_are_offered_once_and_stay_off_unless_taken(start):
    first = finished(start, Level.EASY)
    assert first.widget("Play them for me") and not first.stage.settings[AUTO_FORCED]
    assert not finished(start, Level.EASY, 8).scene.status_actions()
    first.press("Play them for me")
    assert first.stage.settings[AUTO_FORCED]


def up_to_a_long_chain(start):
    player = start("classic", 90)
    player.think()
    line = play_house(Level.MEDIUM, player.history.start).line
    first = next(at for at in range(len(line)) if DEAL not in line[at : at + 5])
    play(player, line[:first])
    player.settle()
    return player, line[first : first + 5]


def test_a_chain_counts_up_and_sounds_a_step_higher_with_each_move(start, monkeypatch):
    player, chain = up_to_a_long_chain(start)
    heard, counts = [], []
    monkeypatch.setattr("game.desktop.sound.Speaker.play", lambda _, sound: heard.append(sound))
    player.stage.settings[VOLUME] = 40
    for move in chain:
        player.scene.propose(move)
        counts.append(player.scene.chains.shown and player.scene.chains.shown.words)
    assert counts == [None, *(f"Chain of {length}" for length in range(2, 6))]
    cues = [Cue.DROP, Cue.CHAIN, Cue.CHAIN, Cue.LONG_CHAIN, Cue.LONG_CHAIN]
    assert heard == list(zip(cues, [0, 0, 1, 2, 3], [0.4] * 5, strict=True))
    player.key("Ctrl+Z")
    assert player.scene.chains.shown.length == start().scene.chains.shown.length == 4


@pytest.mark.parametrize(("animation", "has_pips"), [("normal", True), ("off", False)])
def test_the_flourish_follows_the_setting_for_motion(start, monkeypatch, animation, has_pips):
    player, chain = up_to_a_long_chain(start)
    player.stage.settings[ANIMATION], drawn = animation, []
    monkeypatch.setattr(
        "game.scenes.skip3.chain_show._draw_flourish", lambda *a: drawn.append(a[2])
    )
    for move in chain:
        player.scene.propose(move)
        player.tick()
    assert drawn == ([4, 5] if has_pips else [])


def test_the_pointer_says_nothing_after_a_move_until_it_moves_again(start):
    player = start("classic", 90)
    player.think()
    move = player.position.pile_moves()[0]
    point = player.point(move.onto)
    player.drag(move.card, point)
    player.settle()
    assert player.scene.picker.hovered is None
    player.move(point)
    assert player.scene.picker.hovered


def test_the_command_prints_the_houses_games():
    begin = CLASSIC.start(CardOrder.shuffled(59).cards)
    for options, level in (((), 1), (("--level", 2), 2)):
        _, score, moves = skip3("solve", "house", 59, *options).stdout.split("\t")
        game = play_house(level, begin)
        assert (int(score), moves.split()) == (
            game.score,
            [str(s) for s in game.line if s is not DEAL],
        )
    assert skip3("solve", "classic", 1, "--level", 2).returncode == 2
