import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import Refusal
from app.policy.redaction import MASK, Redactor, restore

PATHS = ("card.number", "pin")
ARGUMENTS = {"card": {"number": "4242 4242", "name": "Sam"}, "pin": 7319, "amount": 50}


def test_with_no_paths_nothing_is_copied():
    hide = Redactor((), ARGUMENTS)
    assert hide.arguments(ARGUMENTS) is hide.elsewhere(ARGUMENTS) is restore((), ARGUMENTS, {}) is ARGUMENTS


def test_paths_go_through_lists_and_mask_whole_values():
    arguments = {"card": [{"number": 1}, [{"number": {"a": 2}}], "plain", {}], "pin": None}
    expected = {"card": [{"number": MASK}, [{"number": MASK}], "plain", {}], "pin": MASK}
    assert Redactor(PATHS).arguments(arguments) == expected
    assert Redactor(("card.number", "card")).arguments(arguments)["card"] == MASK


def test_an_agent_cannot_hide_an_argument_by_repeating_it_at_a_redacted_path():
    arguments = {"pin": "5000", "amount": 5000, "to": "account 5000"}
    assert Redactor(PATHS, arguments).arguments(arguments) == arguments | {"pin": MASK}


def test_secrets_are_masked_wherever_a_result_repeats_them():
    result = {"card": {"number": "other"}, "log": ["card 4242 4242, pin 7319"], "n": 7319.0, "4242 4242": 50}
    expected = {"card": {"number": MASK}, "log": [f"card {MASK}, pin {MASK}"], "n": MASK, MASK: 50}
    assert Redactor(PATHS, ARGUMENTS).elsewhere(result) == expected


@pytest.mark.parametrize("quote", [str, repr, json.dumps])
def test_a_secret_is_found_in_an_error_that_quotes_it(quote):
    secret = 'pä"ss\\word\n'
    assert Redactor(PATHS, {"pin": secret}).elsewhere(f"bad: {quote(secret)}").strip("bad: '\"") == MASK


def test_a_secret_cannot_spoil_the_mask_or_hide_a_longer_one():
    hide = Redactor(PATHS, {"pin": ["red", "red-green", "a", ""]})
    assert hide.elsewhere(["a red-green hat", "a", "", None]) == [f"a {MASK} hat", MASK, "", None]


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        ('{"number": "4242 4242", "name": "Sam"}', '{"number":"[redacted]","name":"Sam"}'),
        (['[{"n\\u0075mber": "4242 4242"}]'], ['[{"number":"[redacted]"}]']),
        (json.dumps('{"number": "4242 4242"}'), json.dumps('{"number":"[redacted]"}')),
        ("{'number': '4242 4242'}", MASK),
        ('{"number": "4242 4242', MASK),
        ('{"number": "4242 4242", "number": "1"}', MASK),
        ("[" * 200 + '{"number": "4242 4242"}' + "]" * 200, MASK),
    ],
)
def test_a_path_goes_into_text_and_hides_all_of_it_if_it_is_not_plain_json(card, shown):
    hide = Redactor(PATHS, {"card": card})
    assert hide.arguments({"card": card}) == {"card": shown}
    assert hide.elsewhere("Declined: 4242 4242") == f"Declined: {MASK}"
    assert restore(PATHS, {"card": shown, "n": 1}, {"card": card}) == {"card": card, "n": 1}


def test_text_with_no_secret_is_left_as_it_is_and_text_with_one_can_be_edited():
    for card in ('{ "name": "number" }', "the number", "[1] number"):
        assert Redactor(PATHS).arguments({"card": card}) == {"card": card}
    current, edited = {"card": '{"number": 42, "name": "Sam"}'}, {"card": '{"number": 1, "name": "Bo"}'}
    assert restore(PATHS, edited, current) == {"card": '{"number":42,"name":"Bo"}'}
    assert restore(PATHS, edited, {}) == {"card": '{"name":"Bo"}'}
    for before in (current, {}):
        with pytest.raises(Refusal, match=r"arguments\.card"):
            restore(PATHS, {"card": "{'number': 1}"}, before)


def test_a_results_own_json_in_text_is_masked_by_path():
    text = '{"pin": "4821"}'
    assert Redactor(PATHS).outcome(text) == '{"pin":"[redacted]"}'
    assert "4821" not in str(Redactor(PATHS).outcome({"content": [{"type": "text", "text": text}]}))


def test_a_redacted_objects_keys_are_masked_and_plain_words_only_in_its_own_outcome():
    hide = Redactor(PATHS, {"pin": {"ana@shop.example": True, "bob": None, "name": True}})
    result = {"ana@shop.example": 1, "bob": 2, "log": "Renamed bob, not bobby"}
    assert hide.outcome(result) == {MASK: 1, f"{MASK} 2": 2, "log": f"Renamed {MASK}, not bobby"}
    assert hide.elsewhere({"name": "Ask ana@shop.example"}) == {"name": f"Ask {MASK}"}


def test_what_would_take_too_long_to_search_is_masked_whole():
    few, some, many = (Redactor(PATHS, {"pin": [f"secret{n}" for n in range(k)]}) for k in (1, 500, 50_000))
    assert (some.elsewhere("x" * 1_000_000), some.elsewhere("short")) == (MASK, "short")
    assert (many.elsewhere({"a": 1}), many.elsewhere(None)) == ({MASK: MASK}, None)
    rows = [1] * 300_000
    assert (few.elsewhere(rows), few.elsewhere([*rows, "secret0"])) == (rows, MASK)


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ({"card": {"number": MASK, "name": "Sam"}, "pin": MASK, "amount": 9}, ARGUMENTS | {"amount": 9}),
        ({"card": {"number": "1111", "name": "Sam"}, "pin": 1, "amount": 50}, ARGUMENTS),
        ({"note": MASK}, {"note": MASK, "card": {"number": "4242 4242"}, "pin": 7319}),
    ],
)
def test_redacted_paths_keep_their_values_through_an_edit(edited, expected):
    assert restore(PATHS, edited, ARGUMENTS) == expected


def test_an_edit_cannot_add_a_redacted_path():
    assert restore(PATHS, {"pin": 1, "card": [{"number": 2, "name": "x"}]}, {}) == {"card": [{"name": "x"}]}


CARDS = {"card": [{"number": "1111", "name": "Ana"}, {"number": "2222", "name": "Bo"}]}
ANA, BO = ({"number": MASK, "name": name} for name in ("Ana", "Bo"))


def test_items_of_a_list_can_be_edited_in_place():
    restored = restore(PATHS, {"card": [ANA, BO | {"name": "Bob"}]}, CARDS)
    assert restored == {"card": [CARDS["card"][0], {"number": "2222", "name": "Bob"}]}


@pytest.mark.parametrize("card", [[BO], [BO, ANA], [ANA, BO, BO], [ANA, "x"], ANA, "text"])
def test_an_edit_that_would_give_one_item_anothers_secret_is_refused(card):
    with pytest.raises(Refusal, match=r"arguments\.card holds redacted values"):
        restore(PATHS, {"card": card}, CARDS)


def objects(leaves):
    keys = st.sampled_from(["card", "number", "pin", "x"])
    values = st.recursive(leaves, lambda v: st.lists(v, max_size=2) | st.dictionaries(keys, v), max_leaves=6)
    return st.dictionaries(keys, values)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(objects(st.just("stored")), objects(st.just("typed")))
def test_an_edit_never_reveals_or_replaces_a_hidden_value(current, edited):
    hide, untouched = Redactor(PATHS), copy.deepcopy(current)
    assert restore(PATHS, hide.arguments(current), current) == current
    try:
        restored = restore(PATHS, edited, current)
    except Refusal:
        return
    shown = json.dumps(hide.arguments(restored))
    assert "stored" not in shown
    assert json.dumps(restored).count("typed") == shown.count("typed")
    assert shown.count(MASK) == json.dumps(hide.arguments(current)).count(MASK)
    assert current == untouched
