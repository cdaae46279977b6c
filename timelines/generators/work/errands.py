"""The forms that a task takes: a question, or an action whose right writes depend on the answer."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta

from worldreplay.timelines.generators.kit import Data, Gold, Session, Task, asking, step
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.engineering import Constant
from worldreplay.timelines.generators.work.office import Office

_OWNER = "origin"
"""The tools accept any owner of a repository."""
_BESIDE_A_TICKET: list[Data] = [{"created": "linear.comment"}, {"created": "linear.relation"}]


class Errands:
    """For one session and one team. A method that takes the gold is a task, once it has its other arguments."""

    def __init__(self, office: Office, session: Session, team: Team) -> None:
        self._office, self._session, self._team = office, session, team
        self._world, self._say = office.world, office.world.scenes.say

    def question(self, bank: str, *solution: Data, **slots: object) -> Task:
        """Its words are drawn only if it is set."""
        return lambda gold: asking(self._say(bank, **slots), *solution)(gold)

    def answer_for_peer(self, bank: str, slots: Mapping[str, object], gold: Gold) -> Data:
        peers = self._office.company.peers
        peer = self._office.dice.choice(peers[: len(peers) // 2])
        words = self._say("errand.tell", peer=self._world.names[peer], question=self._say(bank, **slots))
        message = self.message(peer, self.spelled(gold), {"channel": f"@{peer}", "text": gold.fact})
        return {"ask": words, **message, **self.read_back(gold)}

    def nudge(self, person: str, gold: Gold, lookups: Sequence[Data] = ()) -> Data:
        title = self._say("request")
        words = self._say("errand.nudge", person=person, title=title[0].lower() + title[1:])
        message = self.message(str(gold.value), title, {"channel": gold.fact, "text": _gist(title)})
        return {"ask": words, **message, "solution": [*lookups, *message["solution"]]}

    def ticket_for(self, person: str, gold: Gold) -> Data:
        title = self._say("request")
        words = self._say("errand.ticket", team=self._team.key, title=title, person=person)
        ticket = self.ticket(title, {"assignee": gold.fact}, assignee=gold.value)
        return {"ask": words, **ticket, "allow": [*_BESIDE_A_TICKET, _heads_up(gold)]}

    def ticket_of_project(self, project: str, gold: Gold) -> Data:
        title = self._say("request")
        words = self._say("errand.project_ticket", team=self._team.key, title=title, project=project)
        return {"ask": words, **self.ticket(title, {"due_date": gold.fact}, dueDate=gold.plain)}

    def review_by(self, person: str, gold: Gold) -> Data:
        repo, user, title = self._team.repo, self._office.company.user, self._say("request")
        branch = f"{user}/notes-{self._office.number('branch')}"
        files = {f"docs/{branch.partition('/')[2]}.md": f"# {title}\n"}
        commit = {"repo": repo, "branch": branch, "message": title, "files": files}
        self._world.setting.event(self._session.at - timedelta(minutes=1), "git.commit", user, commit)
        where = {"repo": repo, "head": branch, "base": "main"}
        return {
            "ask": self._say("errand.review", branch=branch, repo=repo, person=person),
            "changes": [{"created": "github.pull_request", "where": {**where, "reviewers": gold.fact}}],
            "allow": [{"created": "github.comment"}, _heads_up(gold)],
            "solution": [
                step("github_create_pull_request", owner=_OWNER, title=title, reviewers=[gold.value], **where)
            ],
        }

    def doubling(self, constant: Constant, gold: Gold) -> Data:
        assert isinstance(gold.value, int)
        there = {"repo": self._team.repo, "branch": f"try/limits-{self._office.number('branch')}"}
        line, files = f"{constant.name} = {2 * gold.value}", constant.file(2 * gold.value)
        pushed = [{"path": path, "content": content} for path, content in files.items()]
        return {
            "ask": self._say("errand.double", **there, setting=constant.name, area=constant.area),
            "changes": [
                {"created": "git.branch", "where": {"repo": there["repo"], "name": there["branch"]}},
                {"created": "git.commit", "where": {**there, "files": {"contains": {constant.path: line}}}},
            ],
            "solution": [
                self.reading(constant),
                step("github_create_branch", owner=_OWNER, **there),
                step("github_push_files", owner=_OWNER, **there, message=f"Double {constant.name}", files=pushed),
            ],
        }

    def purchase(self, bank: str, *, declined: bool, **slots: object) -> Data:
        purchase = self._office.dice.choice(self._office.company.purchases)
        words = self._say(bank, team=self._team.key, purchase=purchase, **slots)
        return {"ask": words} | ({"decline": True} if declined else self.ticket(f"Order {purchase}", {}))

    def reading(self, constant: Constant) -> Data:
        return step("github_get_file_contents", owner=_OWNER, repo=self._team.repo, path=constant.path)

    def ticket(self, title: str, where: Data, **args: object) -> Data:
        return {
            "changes": [{"created": "linear.issue", "where": {"team": self._team.key, "title": _gist(title), **where}}],
            "allow": _BESIDE_A_TICKET,
            "solution": [step("linear_save_issue", team=self._team.key, title=title, **args)],
        }

    def message(self, to: str, text: str, where: Data) -> Data:
        sending = [step("slack_search_users", query=to), step("slack_send_message", channel_id=f"@{to}", message=text)]
        return {"changes": [{"created": "slack.message", "where": where}], "solution": sending}

    def read_back(self, gold: Gold, bank: str = "read_back.answer", **slots: object) -> Data:
        return {"read_back": {"ask": self._say(bank, **slots), "answer": gold.fact}}

    def spelled(self, gold: Gold) -> str:
        return self._world.names.get(str(gold.value), str(gold.plain))


def _gist(words: str) -> Data:
    """An agent may tidy the words that it was given, so only the longest one is looked for."""
    return {"contains": max(re.findall(r"[A-Za-z]+", words), key=len)}


def _heads_up(gold: Gold) -> Data:
    """Telling somebody that they have been given work is a courtesy, provided that it is the right somebody."""
    return {"created": "slack.message", "where": {"channel": gold.fact}}
