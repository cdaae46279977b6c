from random import Random

import pytest

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.cast import Casting
from worldreplay.timelines.generators.kinds import parse_seeds
from worldreplay.timelines.generators.phrases import Phrases


@pytest.fixture
def phrases(tmp_path):
    (tmp_path / "chat.yaml").write_text("greeting: [hi, hello, hey]\nask: ['<Chat.greeting>, {who}']\n")
    return Phrases(tmp_path, Random(1))


def test_no_phrase_comes_again_before_the_others(phrases):
    assert {phrases.say("chat.ask", who="Sam") for _ in range(3)} == {"Hi, Sam", "Hello, Sam", "Hey, Sam"}


def test_choices_nest_and_may_be_empty(phrases):
    assert {phrases.fill("a[ b[1|2]|]") for _ in range(50)} == {"a", "a b1", "a b2"}


def test_slots_and_escapes_stay_text(phrases):
    assert phrases.fill(r"\[x] a | b < c {code} {}", code="[1|2] {who}") == "[x] a | b < c [1|2] {who} {}"


def test_no_two_people_share_a_name():
    casting = Casting(Random(1), taken=["Sam Okafor"])
    words = [word for _ in range(200) for word in casting.member("acme.example").name.split()]
    assert len({*words, "Sam"}) == 401


def test_seeds_are_numbers_and_ranges():
    assert parse_seeds("3, 7-9,8") == [3, 7, 8, 9]


@pytest.mark.parametrize("text", ["", "9-1", "a", "1-", "1-99999999999"])
def test_other_seeds_are_refused(text):
    with pytest.raises(InputError, match="--seeds"):
        parse_seeds(text)
