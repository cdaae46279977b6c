from hypothesis import given
from hypothesis import strategies as st

from worldreplay.scorer.occurrences import naming, occurrences

PIECES = st.sampled_from(
    ["tax", "TAX", "Kim", "\u212aim", "K\u0130M", "\u017fo", "so", "é", "税", "@", " ", ".", "\n", "1"]
)


@given(
    st.lists(PIECES, max_size=12).map("".join),
    st.lists(st.lists(PIECES, min_size=1, max_size=3).map("".join), min_size=1),
)
def test_the_quick_search_finds_what_the_pattern_alone_would(text, spellings):
    spellings = [*spellings, "kim", "so"]
    assert occurrences(text, spellings) == len(naming(tuple(spellings)).findall(text))
