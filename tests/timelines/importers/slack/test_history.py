import json

import pytest

from tests.exports import USERS, call, channel, events_of, read_channel, said, slack_files, ts, when, write_zip
from worldreplay import ToolError
from worldreplay.timelines.importers.slack.messages import UNKNOWN_TEXT


@pytest.fixture
def load(cli, tmp_path):
    def imported(files, *flags):
        printed = cli("import", "slack", write_zip(tmp_path / "export.zip", files), "--out", "s", "--json", *flags)
        assert printed.code == 0, printed.err
        return tmp_path / "s", printed.json()

    return imported


def texts(folder):
    return [event["args"]["text"] for event in events_of(folder, "post")]


@pytest.mark.parametrize("sample", ["slack-langchain", "slack-slackdump"])
def test_a_real_export_gives_its_counts_and_each_message_at_its_instant(cli, tmp_path, test_data, sample):
    expected = json.loads((test_data / sample / "EXPECTED.json").read_text())
    report = cli("import", "slack", test_data / sample / "export.zip", "--out", "s", "--json").json()
    people = expected["users"] + len(expected["author_ids_not_in_users"])
    counts = [report[name] for name in ("people", "channels", "messages", "skipped")]
    assert counts == [people, expected["channels"], expected["messages"], 0]
    posts = events_of(tmp_path / "s", "post")
    assert (posts[0]["args"]["ts"], posts[-1]["args"]["ts"]) == (expected["first_ts"], expected["last_ts"])
    assert sum("thread" in post["args"] for post in posts) == expected["thread_replies"]
    for post in posts:
        _, id, first = post["args"].get("thread", post["id"]).split(":")
        thread = call(tmp_path / "s", post["at"], "slack_read_thread", channel_id=id, message_ts=first)
        assert post["args"]["ts"] in thread
        assert not any(later["args"]["ts"] in thread for later in posts[posts.index(post) + 1 :])


def test_a_reply_shows_only_from_its_own_time_whichever_file_holds_it(load):
    files = slack_files([said(0, "Who has refunds?", thread_ts=ts(0), reply_count=1)])
    folder, _ = load(files | {"general/2025-01-01.json": [said(5, "I do", "U2", thread_ts=ts(0))]})
    assert "I do" not in call(folder, when(4), "slack_read_thread", channel_id="C1", message_ts=ts(0))
    assert "I do" in call(folder, when(5), "slack_read_thread", channel_id="C1", message_ts=ts(0))
    assert "I do" not in read_channel(folder)


def test_an_edited_text_does_not_show_before_its_edit(load):
    folder, report = load(slack_files([said(0, "It is 45 now", edited={"user": "U1", "ts": ts(60)})]))
    assert UNKNOWN_TEXT in read_channel(folder, when(59))
    assert "It is 45 now (edited)" in read_channel(folder, when(60))
    assert any("first text is not in the export" in warning for warning in report["warnings"])


@pytest.mark.parametrize(
    "log",
    [
        {"text": "45", "previous": {"text": "30"}, "original_ts": ts(0)},
        {"text": "45", "original": said(0, "30")},
        {"message": said(0, "45"), "previous_message": said(0, "30")},
    ],
)
def test_an_edit_log_gives_each_text_its_time(load, log):
    final = said(0, "45", edited={"ts": ts(9)})
    folder, report = load(slack_files([final, {"subtype": "message_changed", "ts": ts(9), "user": "U1", **log}]))
    assert (texts(folder), report["messages"], report["skipped"]) == (["30"], 1, 0)
    assert "45 (edited)" in read_channel(folder, when(9))


def test_a_logged_deletion_brings_the_message_back_until_then(load):
    gone = said(9, "", subtype="message_deleted", original_ts=ts(0), previous={"text": "oops"})
    folder, _ = load(slack_files([gone]))
    assert "oops" in read_channel(folder, when(8))
    assert "oops" not in read_channel(folder, when(9))


def test_reactions_come_at_the_end_or_before_the_channel_is_archived(load):
    liked = said(0, reactions=[{"name": "white_check_mark", "users": ["U2"], "count": 1}])
    folder, _ = load(slack_files([liked, said(30, subtype="channel_archive")], is_archived=True))
    assert "white_check_mark" not in read_channel(folder, when(29))
    assert "white_check_mark (1)" in read_channel(folder, when(30))


def test_a_channel_has_its_old_name_and_topic_until_they_changed(load):
    renamed = said(10, subtype="channel_name", old_name="chat", name="general")
    folder, _ = load(slack_files([renamed], topic={"value": "Launch", "creator": "U2", "last_set": ts(20)}))
    listed = [call(folder, when(minute), "slack_list_user_channels") for minute in (9, 10)]
    assert ["#chat" in listed[0], "#general" in listed[0], "#general" in listed[1]] == [True, False, True]
    assert ["Launch" in call(folder, when(m), "slack_search_channels", query="general") for m in (19, 20)] == [0, 1]


def test_markup_becomes_text_and_mentions_become_the_apps_own(load):
    text = "<@U2>さん &amp; <@U3|x>: <#C1|> <!here> <https://a.example/x|the plan> 1 &lt; 2 <mailto:a@b.io|a@b.io>"
    folder, _ = load(slack_files([said(0, text)]))
    assert texts(folder) == ["<@omar>さん & <@lena>: #general @here the plan (https://a.example/x) 1 < 2 a@b.io"]
    assert "|omar>さん" in read_channel(folder)


@pytest.mark.parametrize(
    "odd", [{"replies": [{"ts": ts(1)}]}, {"replies": [{"user": "U2"}]}, {"reply_count": 1}, {"text": None}]
)
def test_a_thread_needs_no_list_of_replies_and_no_text(load, odd):
    folder, _ = load(slack_files([said(0, thread_ts=ts(0)) | odd, said(1, "a reply", thread_ts=ts(0))]))
    assert "a reply" in call(folder, None, "slack_read_thread", channel_id="C1", message_ts=ts(0))


@pytest.mark.parametrize(
    "content",
    [
        {"attachments": [{"title": "Build 7", "text": "failed", "fallback": "ignored"}]},
        {"attachments": [{"fallback": "Build 7\nfailed"}]},
        {"blocks": [{"type": "header", "text": {"text": "Build 7"}}, {"fields": [{"text": "failed"}]}]},
    ],
)
def test_a_bot_post_with_no_text_shows_its_attachments_and_takes_replies(load, content):
    bot = {"subtype": "bot_message", "ts": ts(0), "bot_id": "B1", "username": "CI", "text": "", **content}
    folder, _ = load(slack_files([bot, said(1, "on it", thread_ts=ts(0))]))
    thread = call(folder, None, "slack_read_thread", channel_id="C1", message_ts=ts(0))
    assert texts(folder)[0] == "Build 7\nfailed"
    assert all(part in thread for part in ("CI", "Build 7", "on it"))


def test_orphans_unknown_subtypes_and_unknown_authors_are_kept_and_reported(load):
    stranger = said(1, "hi", "U9", subtype="new_kind", user_profile={"real_name": "Ida Berg", "name": "ida"})
    folder, report = load(slack_files([said(0, "late reply", thread_ts=ts(-9999)), stranger]))
    assert all(part in read_channel(folder) for part in ("late reply", "Ida Berg"))
    assert (report["messages"], report["people"]) == (2, 4)
    assert all(part in str(report["warnings"]) for part in ("Replies whose thread", "U9"))


def test_what_is_skipped_is_counted_with_its_reason(load):
    files = slack_files([said(0), said(10), said(10), said(20), {"text": "no ts"}, "junk"])
    files |= {"channels.json": [channel(), channel("C2", "random")], "random/2025-01-06.json": [said(10)]}
    folder, report = load(files, "--since", when(5), "--until", when(15), "--channels", "#General")
    assert report["skipped_why"] == {
        "messages that repeat an earlier one's ts": 1,
        "messages with no readable ts": 2,
        "messages outside --channels": 1,
        "channels outside --channels": 1,
        "messages before --since": 1,
        "messages after --until": 1,
    }
    assert (report["read"]["messages"], report["messages"], report["skipped"]) == (7, 1, 7)
    assert [post["args"]["ts"] for post in events_of(folder, "post")] == [ts(10)]


PRIVATE = {
    "users.json": USERS,
    "groups.json": [channel("G1", "leads", members=["U1", "U3"])],
    "dms.json": [{"id": "D1", "members": ["U1", "U2"]}, {"id": "D2", "members": ["U2", "U3"]}],
    "leads/2025-01-06.json": [said(0, "budget"), said(5, "", "U3", subtype="group_join")],
    "D1/2025-01-06.json": [said(1, "psst"), said(2, "psst")],
    "D2/2025-01-06.json": [said(3, "between us", "U2")],
}


def test_the_user_is_whoever_wrote_most_and_sees_only_their_own_private_conversations(load):
    folder, report = load(PRIVATE)
    assert report["user"] == "maya"
    assert "It can see 2 of the 3 private conversations: the DM of maya, omar; #leads." in report["warnings"]
    assert "psst" in read_channel(folder, id="D1")
    with pytest.raises(ToolError, match="channel_not_found"):
        read_channel(folder, id="D2")


def test_another_user_sees_a_private_channel_only_once_they_joined(load):
    folder, _ = load(PRIVATE, "--user", "Lena Fischer")
    assert "budget" in read_channel(folder, when(5), "G1")
    with pytest.raises(ToolError, match="channel_not_found"):
        read_channel(folder, when(4), "G1")
