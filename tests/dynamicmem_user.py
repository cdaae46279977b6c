"""A small made-up user in DynamicMem's format: a swim that moves, a taste that changes, and a kayak."""

import json

SWIM, GEAR, FOOD = "habits_state:swim", "user_attributes_state:gear", "preferences_state:food"
SECRET = "only-in-pack-identity"
REMINDER = "Your weekly swim starts at {}."
SPICY, MILD = {"statement": "Prefers spicy food"}, {"statement": "Prefers mild food"}


def log(index, **changes):
    return {
        "app_log_id": f"log_{index + 1:05}",
        "timestamp": f"2024-01-{1 + index // 2 % 28:02} 08:00:00",
        "app_name": "Notion",
        "api_name": "CreatePage",
        "request": {"title": f"Note {index}", "content": f"word{index}"},
        "response": {"page": {"page_id": f"p{index}", "title": f"Note {index}", "content": f"word{index}"}},
        **changes,
    }


def swim(start, **more):
    return {"schedule": {"frequency_type": "weekly", "days_of_week": [5]}, "timing": {"start_time": start}, **more}


def _service(key, value):
    if key != SWIM:
        output = {"form": {"wanted": value["statement"] if key == FOOD else value, "count": "2"}}
        return {"qa_id": "q1", "service_family": "action_configuration", "reference_output": output}
    start = value["timing"]["start_time"]
    points = [
        {"point_role": "identity_gate", "point_text": "It is about the swim."},
        {"source_field_path": "timing.start_time", "reference_value": start, "point_text": f"It says {start}."},
    ]
    reference = {"reference_answer": REMINDER.format(start), "answer_scoring_points": points}
    return {"qa_id": "q1", "service_family": "user_communication", **reference}


def checkpoint(number, index, states):
    snapshot, completions, services = {}, {}, {}
    for key, given in states.items():
        family, name = key.split(":")
        snapshot.setdefault(family, {})[name] = given
        value = given.get("to") if isinstance(given, dict) and "from" in given else given
        completions[key] = {"question_text": f"Fill in {key}.", "pack_identity": {"signature": SECRET}}
        items = [{**_service(key, value), "retrieval_query": f"Help with the {name}."}] if value else []
        services[key] = {"items": items, "pack_identity": {"signature": SECRET}}
    return {
        "checkpoint_id": f"c{number}",
        "as_of": {"log_index": index, **{name: log(index)[name] for name in ("app_log_id", "timestamp")}},
        "validated_snapshot_state": snapshot,
        "state_observability": {"habits_state": {"swim": {"evidence_app_log_ids": ["log_00001", "log_00004"]}}},
        "state_completion_pack": {"keys": completions},
        "rq3_apply_service_qa": {"keys": services},
    }


CHECKPOINTS = [
    checkpoint(1, 2, {SWIM: swim("07:00", priority="high"), GEAR: "A red kayak", FOOD: SPICY}),
    checkpoint(2, 4, {SWIM: swim("09:30"), GEAR: "A red kayak", FOOD: {"from": SPICY, "to": MILD}}),
]


def write_user(folder, logs=None, checkpoints=CHECKPOINTS):
    folder.mkdir(parents=True)
    (folder / "app_log_large.json").write_text(json.dumps([log(n) for n in range(6)] if logs is None else logs))
    packs = {"user_id": "user_007", "research_frame_version": "rq_v9", "checkpoints": checkpoints}
    (folder / "task_packs.json").write_text(json.dumps(packs, indent=1))
    return folder


def answering(answers):
    """An agent that answers by a turn's message, and abstains from the rest."""

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            answer = answers.get(turn["message"])
            text = answer if isinstance(answer, str) else json.dumps(answer)
            session.call("submit_answer", **({"abstain": True} if answer is None else {"answer": text}))

    return agent
