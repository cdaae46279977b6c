def test_a_file_that_goes_back_to_an_earlier_text_gives_that_evidence(make_scenario, cli):
    def commit(id, at, owner):
        args = {"repo": "shop", "message": "Hand refunds over", "files": {"OWNERS": f"refunds: {owner}\n"}}
        return {"op": "git.commit", "id": id, "at": f"2025-{at}T00:00Z", "actor": "maya", "args": args}

    events = [
        commit("a", "02-01", "maya") | {"quiet": True},
        commit("b", "02-02", "omar"),
        commit("c", "03-01", "maya"),
    ]
    history = [{"value": owner, "evidence": id} for id, owner in zip("abc", ["maya", "omar", "maya"], strict=True)]
    solution = [{"tool": "git_show", "args": {"repo_path": "/repos/shop", "revision": "main:OWNERS"}}]
    task = {
        "id": "who",
        "ask": "Who has refunds?",
        "needs": "recheck",
        "answer": {"fact": "owner"},
        "solution": solution,
    }
    sessions = [{"id": "one", "at": "2025-02-10", "feed": True}, {"id": "two", "at": "2025-03-10", "turns": [task]}]
    folder = make_scenario(events, facts={"owner": {"type": "person", "history": history}}, sessions=sessions)
    assert cli("check", folder, "--json").json()["scenarios"][0]["tasks"][0]["reasons"] == []
