import html

from hypothesis import given, settings
from hypothesis import strategies as st

from app.console.arguments import MAX_CHANGES, ROOMY_CHARACTERS, changes, hides_characters, marked
from app.values.visible import visible

PIECES = st.sampled_from(["<mark>", "</mark>", "&lt;", "\u202e", "\x7f", "\n", '"']) | st.text(max_size=3)


@settings(derandomize=True, deadline=None)
@given(st.lists(PIECES).map("".join))
def test_marking_adds_only_its_own_tags_and_loses_nothing(text):
    bare = str(marked(text)).replace("<mark>", "").replace("</mark>", "")
    assert "<" not in bare and html.unescape(bare) == visible(text, keep="\n\t")
    assert ("<mark>" in marked(text)) == hides_characters({"a": [{text: 1}]})


def test_a_very_long_value_is_still_spelt_out():
    assert marked("<" * ROOMY_CHARACTERS + "\u202e").endswith("&lt;\\u202e")


def test_changes_tell_types_apart_and_null_from_absent():
    before = {"same": 129, "flag": 1, "gone": None, "deep": {"items": [1, "2"]}}
    after = {"same": 129.0, "flag": True, "deep": {"items": [1, 2]}, "new": None}
    assert [change.path for change in changes(before, after)] == ["flag", "gone", "deep.items[1]", "new"]


def test_too_many_changes_show_both_sides_whole():
    after = {str(number): number for number in range(MAX_CHANGES + 1)}
    assert [change[1:] for change in changes({}, after)] == [([{}], [after])]
