from hashlib import sha256

from hypothesis import given, settings
from hypothesis import strategies as st

from app.audit.merkle import STORED_WIDTH, Frontier, Subtree, consistency_path, inclusion_path
from tests.audit import reference

LEAVES = [str(n).encode() for n in range(1200)]


def hashed(leaves):
    return b"".join(sha256(b"\0" + leaf).digest() for leaf in leaves)


def test_roots_are_the_published_ones():
    for size, expected in enumerate(reference.ROOTS):
        frontier = Frontier()
        frontier.extend(hashed(reference.LEAVES[:size]))
        assert frontier.root().hex() == reference.root(reference.LEAVES[:size]).hex() == expected


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.integers(0, 200), max_size=6))
def test_the_root_and_the_stored_nodes_do_not_depend_on_the_batches(batches):
    frontier, nodes = Frontier(), {}
    for count in batches:
        nodes |= frontier.extend(hashed(LEAVES[frontier.size : frontier.size + count]))
    size = sum(batches)
    assert frontier.root() == reference.root(LEAVES[:size])
    assert nodes == {
        Subtree(start, width).id: reference.root(LEAVES[start : start + width])
        for width in (STORED_WIDTH << level for level in range(6))
        for start in range(0, size - width + 1, width)
    }


def test_paths_are_those_of_the_rfc():
    def roots(path):
        return [reference.root(LEAVES[leaves.start : leaves.stop]) for leaves in path]

    for size in range(1, 35):
        for n in range(size):
            assert roots(inclusion_path(n, size)) == reference.inclusion(n, LEAVES[:size])
            assert roots(consistency_path(n + 1, size)) == reference.consistency(n + 1, LEAVES[:size])
        assert consistency_path(0, size) == []
