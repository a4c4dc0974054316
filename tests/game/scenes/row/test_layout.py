from itertools import combinations, pairwise

import pytest

from game.scenes.row import layout
from game.ui.drawing.labels import TAG_HEIGHT
from game.ui.theme.measures import Theme

SIZES = [(800, 600), (1280, 800), (2560, 1440), (3840, 2160), (600, 1000), (400, 300)]


def rects_for(size, count):
    theme = Theme.for_window(size)
    area, _ = layout.split_table(theme, theme.table)
    return area, layout.pile_rects(theme, area, layout.capacity_for(count), count)


@pytest.mark.parametrize("size", SIZES)
def test_any_row_fits_without_overlap_and_reads_like_text(size):
    for count in range(1, 53):
        area, rects = rects_for(size, count)
        assert all(area.contains(rect) for rect in rects)
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))
        assert rects == sorted(rects, key=lambda rect: (rect.top, rect.left))


def test_all_52_are_readable_in_the_smallest_window_and_a_few_are_large():
    assert rects_for((800, 600), 52)[1][0].width >= 45
    assert rects_for((1280, 800), 3)[1][0].width >= 150


@pytest.mark.parametrize("share", [1, 0.7, 0.55])
@pytest.mark.parametrize("size", SIZES)
def test_a_depth_tag_clears_the_line_below(size, share):
    theme = Theme.for_window(size)
    area = theme.table.scale_by(1, share)
    for count in (20, 30, 52):
        rects = layout.pile_rects(theme, area, layout.capacity_for(count), count)
        lowest = layout.tag_top(rects[0], depth=16)[1] + theme.px(TAG_HEIGHT)
        assert all(rect.top > lowest for rect in rects if rect.top > rects[0].top)


def test_a_single_line_lies_in_the_middle_however_many_there_is_room_for():
    theme = Theme.for_window((1280, 800))
    first = layout.pile_rects(theme, theme.table, 20, 7, is_centred=True)[0]
    assert abs(first.centery - theme.table.centery) < first.height / 8


@pytest.mark.parametrize("size", SIZES)
def test_a_track_joins_each_line_to_the_next_without_crossing_a_card(size):
    theme, rects = Theme.for_window(size), rects_for(size, 52)[1]
    tracks = layout.bends(theme, rects)
    assert len(tracks) == len({rect.top for rect in rects}) - 1
    for track in tracks:
        assert all(map(theme.window.collidepoint, track))
        assert not any(rect.clipline(*leg) for leg in pairwise(track[1:-1]) for rect in rects)
