import random

from worldreplay.results.why.memories import Index

LINES = [
    "# Refunds",
    "# Billing",
    "Who owns it?",
    "Owners:",
    "Omar has it",
    "",
    '{"topic": "tax", "owner": "Maya"}',
    "Maya",
]


def test_an_index_that_follows_a_memory_finds_what_a_new_one_finds():
    rng, followed, texts = random.Random(0), Index(), {}
    for _ in range(400):
        name = rng.choice(["a", "b", "b", "b", "b"])
        kept = texts.get(name, "") if rng.random() < 0.9 else ""
        texts = texts | {name: kept + "\n".join(rng.choices(LINES, k=3)) + "\n" * (rng.random() < 0.9)}
        if rng.random() < 0.05:
            texts = {name: texts[name]}
        wanted = frozenset(rng.sample(["refunds", "billing", "owns", "owners", "omar", "maya", "tax"], 2))
        assert followed.nearest(texts, wanted) == Index().nearest(texts, wanted)
