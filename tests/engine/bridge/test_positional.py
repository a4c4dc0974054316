import pytest

from engine import LinkedPositionalList


def test_every_operation():
    items = LinkedPositionalList()
    assert (items.first(), items.last(), len(items)) == (None, None, 0)
    c = items.add_last("c")
    a = items.add_first("a")
    b, d = items.add_before(c, "b"), items.add_after(c, "d")
    assert (list(items), items.first(), items.last()) == (list("abcd"), a, d)
    assert (items.before(a), items.after(a), items.before(c), items.after(d)) == (None, b, b, None)
    assert (items.replace(b, "B"), items.delete(c)) == ("b", "c")
    assert (list(items), len(items), items.before(d)) == (list("aBd"), 3, b)


@pytest.mark.parametrize(
    "name", ["before", "after", "delete", "add_before", "add_after", "replace"]
)
def test_a_deleted_or_foreign_position_is_refused(name):
    items, other = LinkedPositionalList(), LinkedPositionalList()
    items.delete(deleted := items.add_last(1))
    extra = () if name in ("before", "after", "delete") else (9,)
    for position, reason in ((deleted, "deleted"), (other.add_last(2), "another list")):
        with pytest.raises(ValueError, match=reason):
            getattr(items, name)(position, *extra)
    assert (list(items), list(other)) == ([], [2])
