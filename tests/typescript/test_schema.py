from tests.typescript.schema import FILE, generate


def test_the_types_are_those_of_todays_api():
    assert FILE.read_text() == generate(), "The API has changed: run `make schema`"
