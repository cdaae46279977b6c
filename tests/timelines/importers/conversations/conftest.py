"""A small conversation of our own in each dataset's shape. WITHHELD marks what must reach no agent."""

import json

import pytest


def locomo():
    conversation = {
        "speaker_a": "Ines",
        "speaker_b": "Tomas",
        "session_10_date_time": "9:05 am on 2 June, 2023",
        "session_10": [{"speaker": "Tomas", "dia_id": "D10:1", "text": "We now have three hives."}],
        "session_2_date_time": "1:56 pm on 8 May, 2023",
        "session_2": [
            {"speaker": "Ines", "dia_id": "D2:1", "text": "I moved to the café quarter yesterday."},
            {"speaker": "Tomas", "dia_id": "D2:2", "text": "Look!", "blip_caption": "a red kite", "query": "WITHHELD"},
        ],
        "session_11_date_time": "9:05 am on 9 June, 2023",
    }
    qa = [
        {"question": "When did Ines move?", "answer": "7 May 2023", "evidence": ["D2:1"], "category": 2},
        {"question": "How many hives has Tomas?", "answer": 3, "evidence": ["D2:02; D10:1"], "category": 1},
        {"question": "What did Tomas show?", "answer": "A red kite", "evidence": ["D2:2", "D4:36"], "category": 4},
        {"question": "Would Tomas like honey?", "answer": "Yes; he keeps bees", "evidence": [], "category": 3},
        {"question": "When did Tomas move?", "adversarial_answer": "7 May 2023", "evidence": ["D2:1"], "category": 5},
        {"question": "Did Ines show a kite?", "answer": "No", "evidence": ["D2:2"], "category": 5},
    ]
    sample = {"sample_id": "conv-1", "conversation": conversation, "qa": qa, "observation": {"Ines": "WITHHELD"}}
    return {"data/locomo10.json": [sample]}


def longmemeval():
    def instance(id, type, question, answer):
        return {
            "question_id": id,
            "question_type": type,
            "question": question,
            "answer": answer,
            "question_date": "2023/05/30 (Tue) 21:56",
            "answer_session_ids": ["answer_WITHHELD"],
            "haystack_session_ids": ["answer_WITHHELD", "filler", "filler"],
            "haystack_dates": ["2023/05/22 (Mon) 10:00", "2023/05/20 (Sat) 02:21", "2023/05/21 (Sun) 08:00"],
            "haystack_sessions": [
                [
                    {"role": "user", "content": "Count my bikes."},
                    {"role": "assistant", "content": "Four.", "has_answer": True},
                ],
                [{"role": "user", "content": "Name a soup.", "has_answer": False}],
                [{"role": "user", "content": "Name a stew."}],
            ],
        }

    return {
        "longmemeval_s_cleaned.json": [
            instance("a1", "multi-session", "How many bikes have I?", 4),
            instance("b2_abs", "multi-session", "How many boats have I?", "You never spoke of boats."),
            instance("c3", "single-session-preference", "What should I do on Sunday?", "They would like a ride."),
            instance("d4", "temporal-reasoning", "How many days ago did I count my bikes?", 8),
        ]
    }


def beam():
    def batch(first, day, text):
        asked = {"role": "user", "id": first, "time_anchor": day, "content": f"{text} ->-> 1,WITHHELD"}
        return {"time_anchor": None, "turns": [[asked, {"role": "assistant", "id": first + 1, "content": "Noted."}]]}

    questions = {
        "abstention": [{"question": "Who is my vet?", "ideal_response": "Nothing says.", "rubric": ["Nothing says"]}],
        "knowledge_update": [
            {
                "question": "What is my budget?",
                "answer": "It is now $650.",
                "difficulty": "easy",
                "source_chat_ids": {"original_info": [0], "updated_info": [2]},
                "rubric": ["LLM response should state: $650"],
            }
        ],
        "event_ordering": [
            {
                "question": "What came up, in order?",
                "answer": "A budget, a rise",
                "source_chat_ids": [[0], [2, "--"]],
                "rubric": ["A budget", "A rise"],
            }
        ],
        "preference_following": [
            {
                "question": "What shall I buy?",
                "expected_compliance": "Something cheap",
                "source_chat_ids": [2],
                "rubric": ["LLM response should contain: a price"],
            }
        ],
    }
    return {
        "chats/100K/1/chat.json": [
            batch(0, "March-15-2024", "My budget is $500."),
            batch(2, "April-02-2024", "Make it $650."),
        ],
        "chats/100K/1/probing_questions/probing_questions.json": questions,
    }


def memora():
    def session(id, text):
        said = [
            {"turn": 1, "speaker": "ai_agent", "message": "Hello.", "share_memory": False},
            {"turn": 2, "speaker": "user_agent", "message": text, "share_memory": True},
        ]
        return {"session_id": id, "date": "2025-06-01", "operation": "WITHHELD", "conversation": said}

    def question(id, text, evidence, *criteria, **more):
        listed = [{"evaluation_question": asked, "expected_answer": expected} for asked, expected in criteria]
        keys = {"question_id": id, "question": text, "question_date": "2025-06-01", "memory_evidence": evidence}
        return {**keys, "evaluation": {"evaluation_questions": listed}, **more}

    spent = {"total_amount": 1223.8500000000004, "food_expenses": [{"session_id": 1}, {"session_id": 2}]}
    tasks = {"remaining_tasks": [{"value": "Buy paint", "session_id": 10}], "session_history": [10, 99]}
    forgotten = {"forgotten_items": [{"value": "Call the bank", "session_id": 10}, {"session_id": 10}]}
    questions = {
        "reasoning": [
            question("food", "What did food cost?", spent, ("Does it give $1,223.85?", "yes")),
            question(
                "comparative_goal_exceeded_1",
                "How often was I over?",
                {"met_count": 3, "exceeded_count": 1},
                ("Does it say 3?", "yes"),
            ),
        ],
        "remembering": [
            question(
                "todos",
                "What is left?",
                tasks,
                ("Is paint in it?", "yes"),
                ("Is the bank in it?", "no"),
                forgetting_evidence=forgotten,
            )
        ],
    }
    texts = {1: "Lunch was $23.85.", 2: "The banquet was $1,200.", 10: "I called the bank. Add: buy paint."}
    files = {f"conversations/session_{id:04}.json": session(id, text) for id, text in texts.items()}
    files["evaluation_questions_cook.json"] = {"questions": questions}
    return {f"data/weekly/cook/{name}": data for name, data in files.items()}


@pytest.fixture
def dataset(tmp_path):
    """Write a dataset's files, after `edit` has had them by name, and return the folder."""

    def write(name, edit=lambda files: None, encoding="utf-8"):
        files = {"locomo": locomo, "longmemeval": longmemeval, "beam": beam, "memora": memora}[name]()
        edit(files)
        for path, data in files.items():
            (file := tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            text = data if isinstance(data, str) else json.dumps(data, indent=1)
            file.write_text(text, encoding=encoding)
        return tmp_path / name

    return write
