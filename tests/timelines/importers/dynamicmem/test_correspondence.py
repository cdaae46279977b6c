"""The logs of Gmail, WhatsApp, LinkedIn, Instagram and Notion, read back through the apps' tools."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldreplay.timelines.importers.dynamicmem.apps import translators

APIS = {
    "Gmail": "GetInbox ReadEmail SendEmail ReplyEmail",
    "WhatsApp": "GetMessages SendMessage SendMedia",
    "LinkedIn": "UpdateProfile AddExperience AddSkill PostUpdate GetFeed LikePost CommentOnPost SearchJobs ApplyJob "
    "SendConnectionRequest",
    "Instagram": "CreatePost PostStory LikePost CommentOnPost SendDirectMessage FollowUser UnfollowUser GetFollowing",
    "Notion": "GetPages CreatePage UpdatePage SearchContent CreateDatabaseEntry",
}
BILL = {"email_id": "m1", "from_address": "gas@power.example", "subject": "Bill", "timestamp": "2025-01-20T09:00-04:00"}


def test_a_listing_never_cuts_an_email_down_to_its_snippet(replay_logs):
    listing = ("GetInbox", {}, {"emails": [{**BILL, "snippet": "You owe", "is_read": False}]})
    assert replay_logs("Gmail", listing).json("gmail_get_inbox")["emails"][0]["snippet"] == "You owe"
    read = ("ReadEmail", {"email_id": "m1"}, {"email": {**BILL, "body": "You owe 80.", "labels": ["inbox", "Home"]}})
    world = replay_logs("Gmail", listing, read, listing)
    assert world.json("gmail_get_inbox")["unread_count"] == 0
    email = world.json("gmail_read_email", email_id="m1")["email"]
    assert (email["body"], email["labels"]) == ("You owe 80.", ["inbox", "Home"])
    assert email["timestamp"] == "2025-01-20T09:00:00Z"


def test_a_reply_joins_the_thread_of_an_email_that_only_a_later_log_shows(replay_logs):
    reply = {"email_id": "m2", "to_address": "gas@power.example", "subject": "Re: Bill"}
    world = replay_logs(
        "Gmail",
        ("ReplyEmail", {"email_id": "m1", "body": "Paid."}, {"email": reply}),
        ("SendEmail", {"to": "Landlord", "subject": "Gas", "body": "It is paid."}, {}),
        ("ReadEmail", {"email_id": "m1"}, {"email": BILL}),
    )
    assert [email["snippet"] for email in world.json("gmail_read_email", email_id="m1")["thread"]] == ["Paid."]
    sent = world.json("gmail_get_inbox", folder="sent")["emails"]
    assert [email["to_address"] for email in sent] == ["Landlord", "gas@power.example"]


def test_a_reply_that_repeats_the_id_of_its_original_does_not_replace_it(replay_logs):
    world = replay_logs(
        "Gmail",
        ("ReadEmail", {"email_id": "m1"}, {"email": {**BILL, "body": "You owe 80."}}),
        ("ReplyEmail", {"email_id": "m1", "body": "Paid."}, {"email": {"email_id": "m1"}}),
    )
    assert [email["snippet"] for email in world.json("gmail_get_inbox", folder="all")["emails"]] == [
        "Paid.",
        "You owe 80.",
    ]


def test_a_chat_is_one_whether_logs_give_its_name_or_its_number(replay_logs):
    mine = {"message_id": "w1", "from_user": "+15550100", "to_user": "+15550111", "content": "Lunch?"}
    his = {"message_id": "w2", "from_user": "Mark", "to_user": "+15550100", "content": "Yes."}
    world = replay_logs(
        "WhatsApp",
        ("SendMessage", {"to": "Mark", "message": "Lunch?"}, {"message": mine}),
        ("GetMessages", {"contact_id": "Mark"}, {"messages": [mine, his]}),
        ("SendMedia", {"to": "+15550111", "media_type": "video", "caption": "The queue"}, {}),
        ("SendMessage", {"to": "Walkers", "message": "Late."}, {"message": {"to_user": "grp_walk"}}),
    )
    chats = world.json("whatsapp_get_chats")["chats"]
    assert [(chat["name"], "is_group" in chat) for chat in chats] == [("Walkers", True), ("Mark", False)]
    messages = world.json("whatsapp_get_messages", contact_id="Mark")["messages"]
    assert [(m["from_me"], m.get("media_type"), m["content"]) for m in messages] == [
        (True, "video", "The queue"),
        (False, None, "Yes."),
        (True, None, "Lunch?"),
    ]


def test_a_name_that_two_contacts_share_still_compiles(replay_logs):
    sends = [("SendMessage", {"to": "Mark", "message": "Hi"}, {"message": {"to_user": to}}) for to in ("a", "b", None)]
    assert len(replay_logs("WhatsApp", *sends).json("whatsapp_get_messages")["messages"]) == 3


def test_a_linkedin_profile_is_built_from_its_logs(replay_logs):
    world = replay_logs(
        "LinkedIn",
        ("UpdateProfile", {"headline": "Inspector"}, {"updated_fields": {"summary": "Bridges."}}),
        ("AddExperience", {"company": "Arch", "title": "Lead", "start_date": "May 2020", "end_date": "Present"}, {}),
        ("AddSkill", {"skill": "Rope"}, {"skills": ["Welding", "Rope"]}),
        ("SearchJobs", {"query": "lead"}, {"jobs": [{"job_id": "j1", "title": "Lead", "company": "Pier"}]}),
        ("ApplyJob", {"job_id": "j1"}, {}),
        ("ApplyJob", {"job_id": "unseen"}, {}),
        ("SendConnectionRequest", {"user_id": "ada", "message": "Hello"}, {}),
    )
    assert world.json("linkedin_get_profile") == {
        "name": "Sam Okafor",
        "headline": "Inspector",
        "summary": "Bridges.",
        "experiences": [{"company": "Arch", "title": "Lead", "start_date": "May 2020", "end_date": None}],
        "skills": ["Welding", "Rope"],
    }
    applications = world.json("linkedin_get_profile", section="applications")["applications"]
    assert [(job["job_id"], job["company"]) for job in applications] == [("unseen", ""), ("j1", "Pier")]
    assert world.json("linkedin_get_profile", section="connections")["connections"][0]["message"] == "Hello"


def test_a_post_that_was_liked_before_any_log_showed_it_gets_its_content_later(replay_logs):
    world = replay_logs(
        "LinkedIn",
        ("PostUpdate", {"content": "Hiring."}, {"post": {"post_id": "p0"}}),
        ("LikePost", {"post_id": "p1"}, {"new_likes_count": 8}),
        ("CommentOnPost", {"post_id": "p1", "comment": "Useful."}, {}),
        ("GetFeed", {}, {"posts": [{"post_id": "p1", "author": "Ada", "content": "On rust."}]}),
    )
    posts = world.json("linkedin_get_feed")["posts"]
    assert [(p["author"], p["content"], p["likes_count"], p["comments_count"]) for p in posts] == [
        ("Ada", "On rust.", 8, 1),
        ("Sam Okafor", "Hiring.", 0, 0),
    ]


def test_instagram_logs_leave_posts_follows_and_messages(replay_logs):
    world = replay_logs(
        "Instagram",
        ("CreatePost", {"content_type": "photo", "caption": "Bowl", "location": "Kiln"}, {"post": {"post_id": "p1"}}),
        ("PostStory", {"content_type": "video"}, {"post": {"content_type": "story"}}),
        ("LikePost", {"post_id": "p1"}, {"new_likes_count": 3}),
        ("CommentOnPost", {"post_id": "unseen", "comment": "Lovely."}, {}),
        ("SendDirectMessage", {"to_user_id": "kiln", "message": "Friday?"}, {"message_id": "d1"}),
        ("GetFollowing", {}, {"following": ["memes"]}),
        ("FollowUser", {"user_id": "kiln"}, {"following": ["trails"]}),
        ("UnfollowUser", {"user_id": "memes"}, {"following": ["memes", "kiln"]}),
    )
    story, post = world.json("instagram_get_posts")["posts"]
    assert (story["is_story"], story["content_type"]) == (True, "video")
    assert (post["author"], post["location"], post["likes_count"]) == ("Sam Okafor", "Kiln", 3)
    assert world.json("instagram_get_posts", post_id="unseen")["comments"][0]["comment"] == "Lovely."
    assert world.json("instagram_get_direct_messages")["messages"][0]["message_id"] == "d1"
    assert world.json("instagram_get_following")["following"] == ["kiln", "trails"]


def test_notion_listings_add_pages_and_never_erase_content(replay_logs):
    found = [{"page_id": id, "snippet": "a piece"} for id in ("p1", "p3", "e1")]
    world = replay_logs(
        "Notion",
        ("CreatePage", {"title": "Shed", "content": "Paint it."}, {"page": {"page_id": "p1"}}),
        ("UpdatePage", {"page_id": "p2", "content": "Never created."}, {}),
        ("CreateDatabaseEntry", {"database_name": "Log", "properties": {"Hours": 2}}, {"entry": {"entry_id": "e1"}}),
        ("GetPages", {}, {"pages": [{"page_id": "p1", "title": "Shed"}, {"page_id": "p2", "title": "Fence"}]}),
        ("SearchContent", {"query": "piece"}, {"results": found}),
    )
    listed = world.json("notion_get_pages")["pages"]
    pages = [world.json("notion_get_page", page_id=page["page_id"])["page"] for page in listed]
    assert [(page["title"], page["content"]) for page in pages] == [
        ("Untitled", "a piece"),
        ("Fence", "Never created."),
        ("Shed", "Paint it."),
    ]
    assert world.json("notion_get_pages", database_name="Log")["entries"][0]["properties"] == {"Hours": 2}


FIELDS = (
    "email_id to to_address from_address subject body snippet labels is_read timestamp contact_id message message_id "
    "from_user to_user message_type content media_type caption headline company title start_date end_date skill skills "
    "post_id author likes_count new_likes_count comment query job_id user_id to_user_id following content_type "
    "page_id database_name entry_id"
)
VALUES = [None, "", " ", "a", "A", "b", "me", "sent", "media", "story", "grp", "+1 555 0100", "log_00000", "\ud83d"]
VALUES += [-1, 2.5, float("nan"), True, ["a", None], {}, "0001-01-01", "2025-01-01T10:00:00-04:00"]


def garbled(random):
    def fields():
        return {name: random.choice(VALUES) for name in FIELDS.split()}

    objects = {name: fields() for name in ("email", "message", "post", "page", "entry", "properties")}
    lists = {name: [fields(), fields()] for name in ("emails", "messages", "posts", "jobs", "pages", "results")}
    return fields() | {name: part for name, part in (objects | lists).items() if random.random() < 0.7}


@pytest.mark.parametrize("app_name", APIS)
@settings(max_examples=4)
@given(random=st.randoms(use_true_random=True))
def test_every_api_is_known_and_garbled_logs_always_compile(replay_logs, app_name, random):
    apis = APIS[app_name].split()
    assert sorted(translators()[app_name].apis) == sorted(apis)
    world = replay_logs(app_name, *((random.choice(apis), garbled(random), garbled(random)) for _ in range(40)))
    assert all("it has " in warning for warning in world.warnings)
