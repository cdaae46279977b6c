"""Rebuilding a workspace: its people first, then each conversation."""

from collections.abc import Collection, Iterator
from contextlib import nullcontext

from worldreplay.timelines.importers.exports.accounts import Account
from worldreplay.timelines.importers.exports.fields import object_at, objects_at, text_at, texts_at
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.slack.channel import Channel
from worldreplay.timelines.importers.slack.day_files import Shelf
from worldreplay.timelines.importers.slack.layout import Conversation, Layout
from worldreplay.timelines.importers.slack.messages import History
from worldreplay.timelines.importers.slack.names import Names, event_id
from worldreplay.timelines.importers.slack.seams import mend_seams
from worldreplay.timelines.importers.slack.timestamps import time_at
from worldreplay.timelines.importers.slack.users import key_of, listed_account, unlisted_account
from worldreplay.timelines.progress import working


def rebuild(job: Job, layout: Layout, chosen: Collection[Conversation], shelf: Shelf) -> None:
    job.tally.read.update(people=len(layout.users), channels=len(layout.conversations))
    job.tally.skip("channels outside --channels", times=len(layout.conversations) - len(chosen))
    _enrol(job, layout, chosen, shelf)
    end = max([shelf.end, *(at for conversation in layout.conversations for at in _times(conversation))])
    names = Names(job, layout.conversations, chosen)
    with working("Replaying messages", shelf.count) as work:
        for same in _distinct(job, chosen, shelf):
            first = next(shelf.messages(same), None)
            start = min(filter(None, [time_at(same[0].listing, "created"), first and first.at, end]), default=None)
            if start is None:
                job.tally.skip("channels with no date and no messages", same[0].name)
                continue
            channel = Channel(job, same, shelf, names)
            channel.open(start)
            with nullcontext() if job.spool.has(channel.id) else job.spool.apart():
                History(job, channel, shelf, names).replay(same, end, work)
    if any(job.spool.has(event_id(conversation)) for conversation in chosen):
        mend_seams(job)


def _enrol(job: Job, layout: Layout, chosen: Collection[Conversation], shelf: Shelf) -> None:
    accounts: dict[str, Account] = {}
    for account in map(listed_account, layout.users):
        accounts.setdefault(account.key, account)
    in_dms = (id for each in chosen if each.kind == "direct" for id in _direct_members(each, shelf) if id)
    for id in dict.fromkeys([*shelf.strangers, *in_dms]):
        if key_of(id) not in accounts:
            account = accounts[key_of(id)] = shelf.strangers.get(id) or unlisted_account(id, {})
            if account.role != "bot":
                job.tally.remark("People whom the list of users lacks, added with what messages tell of them", id)
    job.people.enrol(accounts.values())


def _distinct(job: Job, chosen: Collection[Conversation], shelf: Shelf) -> list[list[Conversation]]:
    """The same people have only one DM, though an export may give them two."""
    groups: dict[object, list[Conversation]] = {}
    for each in chosen:
        if each.kind == "direct":
            ids = each.listing["members"] = [id for id in _direct_members(each, shelf) if key_of(id) in job.people]
            groups.setdefault(frozenset(job.people.handle(key_of(id)) for id in ids), []).append(each)
        else:
            groups[each] = [each]
    return list(groups.values())


def _direct_members(conversation: Conversation, shelf: Shelf) -> list[str]:
    """Whoever wrote in a DM was in it, though its listing may have lost them."""
    listed = [*texts_at(conversation.listing, "members"), text_at(conversation.listing, "user")]
    bots = {id for id in shelf.authors[conversation] if id in shelf.strangers and shelf.strangers[id].role == "bot"}
    return [
        id for id in dict.fromkeys([*listed, *shelf.authors[conversation]]) if id and (id in listed or id not in bots)
    ]


def _times(conversation: Conversation) -> Iterator[int]:
    listing = conversation.listing
    dated = [listing, object_at(listing, "topic"), object_at(listing, "purpose"), *objects_at(listing, "pins")]
    return filter(None, (time_at(each, "created", "last_set") for each in dated))
