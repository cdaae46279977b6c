"""A script that answers each memory system's own prompts in the form that it asks for, by copying words out of them."""

import json
import re

from tests.scripted_model import Failure, Say

PROFILE = "The user cares for accuracy, and keeps notes on everything."
KNOWLEDGE = "- The user keeps a diary."
RESTATED = "It was said: "


def _names(text):
    return list(dict.fromkeys(re.findall(r"\b[A-Z][a-z]{2,}\b", text)))


def _triples(prompt):
    names = json.loads(prompt.strip().splitlines()[-1])["named_entities"]
    return {"triples": [[names[0], "is tied to", other] for other in names[1:]]}


def _filtered(prompt):
    question, facts = re.search(
        r"question ## ]]\n(.*)\n\n\[\[ ## fact_before_filter ## ]]\n(.*?)\n", prompt, re.S
    ).groups()
    kept = [fact for fact in json.loads(facts)["fact"] if fact[0] in question.lower() or fact[2] in question.lower()]
    return f"[[ ## fact_after_filter ## ]]\n{json.dumps({'fact': kept})}\n\n[[ ## completed ## ]]"


def _evolved(prompt):
    links = {"suggested_connections": ["0"], "tags_to_update": ["evolved-tag"]}
    return {"should_evolve": True, "actions": ["strengthen"], **links}


def _topics(prompt):
    words = prompt.partition("Conversation content:\nUser: ")[2].partition("\nAssistant:")[0]
    words = words.rpartition(": ")[2]  # Without the heading that all posts share.
    return [{"theme": "notes", "keywords": _names(words), "content": words}]


def _restated(prompt):
    window = prompt.partition("[Current Window Dialogues]")[2].partition("[Requirements]")[0]
    _, *parts = re.split(r"\n\[(\d{4}-\S+)] user: ", window)
    said = zip(parts[::2], parts[1::2], strict=True)
    return [{"lossless_restatement": RESTATED + text.strip(), "timestamp": at} for at, text in said]


REPLIES = {
    # HippoRAG
    "extract named entities": lambda prompt: {"named_entities": _names(prompt)},
    "construct an RDF": _triples,
    "fact_before_filter": _filtered,
    # A-Mem
    "You must respond with a JSON object.": _evolved,
    # MemoryOS
    "continuity detector": lambda prompt: "false",
    "meta-summary updater": lambda prompt: "The user made a note.",
    "analyzing dialogue topics": _topics,
    "user preference analysis": lambda prompt: PROFILE,
    "knowledge extraction assistant": lambda prompt: f"【User Private Data】\n{KNOWLEDGE}",
    # SimpleMem
    "information extraction assistant": _restated,
    "information requirement analyst": lambda prompt: {"required_info": []},
    "query generation specialist": lambda prompt: {"queries": []},
    "completeness evaluator": lambda prompt: {"assessment": "complete"},
}


def copier(conversation):
    for words, reply in REPLIES.items():
        if words in conversation.said[0]:
            said = reply(conversation.said[-1])
            return Say(said if isinstance(said, str) else json.dumps(said))
    return Failure(400, message="The script does not know this prompt.")
