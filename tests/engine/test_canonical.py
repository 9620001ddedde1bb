from hypothesis import given
from hypothesis import strategies as st
from msgspec import defstruct, msgpack

from game.engine.canonical import canonical
from game.engine.records import Mutable


def record(*fields):
    return defstruct("Sample", fields, bases=(Mutable,), kw_only=True)


def test_a_sixteenth_field_with_a_default_changes_nothing():
    fields = [(f"field_{number}", int, 0) for number in range(16)]
    assert canonical(record(*fields[:15])(field_3=1)) == canonical(record(*fields)(field_3=1))


def test_the_order_of_fields_and_of_keys_changes_nothing():
    one = record(("a", int), ("b", dict[int, str]))(a=1, b={1: "x", 2: "y"})
    other = record(("b", dict[int, str]), ("a", int))(a=1, b={2: "y", 1: "x"})
    assert canonical(one) == canonical(other)


@given(st.one_of(st.integers(-999, 999), st.text(max_size=3), st.tuples(st.integers(0, 9))))
def test_a_copy_of_a_default_counts_as_the_default_however_deep_it_lies(default):
    inner = record(("value", object, default))
    outer = record(("inners", dict[int, list[inner]] | None, None))
    shape = tuple if isinstance(default, tuple) else type(default)
    copy = msgpack.decode(msgpack.encode(default), type=shape)
    plain = canonical(outer(inners={1: [inner()]}))
    assert canonical(outer(inners={1: [inner(value=copy)]})) == plain
    assert canonical(outer(inners={1: [inner(value="other")]})) != plain
