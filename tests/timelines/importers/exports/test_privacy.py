import json
import re

import pytest

from tests.exports import ISSUE, USERS, channel, contents_of, events_of, said, slack_files, ts, write_csv, write_zip

# In pieces, so that this file holds nothing that looks like a secret.
BODY = "Zq7" * 12
TOKEN = "xoxb-" + BODY


@pytest.fixture
def posted(cli, tmp_path):
    def texts(messages, *flags, users=USERS):
        files = slack_files(said(minute, text) for minute, text in enumerate(messages)) | {"users.json": users}
        cli("import", "slack", write_zip(tmp_path / "export.zip", files), "--out", "s", *flags)
        return [event["args"]["text"] for event in events_of(tmp_path / "s", "post")]

    return texts


def test_secrets_are_removed(posted):
    secrets = [TOKEN, "ghp_" + BODY, "lin_api_" + BODY, "sk-ant-" + BODY, "AKIA" + "Z7" * 8, "sk_live_" + BODY]
    secrets += ["glrt-" + BODY, "SK" + "a7" * 16, "a7" * 16 + "-us14", "123456789:" + BODY[:35], "ghp_" + BODY * 2]
    secrets += [
        f"eyJ{BODY}.eyJ{BODY}.{BODY}",
        "-----BEGIN RSA PRIVATE " + f"KEY-----\n{BODY}\n{BODY}\nAb=\n-----END RSA PRIVATE KEY-----",
    ]
    led = ["Bearer {}", "the password is {}", "API_KEY={}", '"client_secret": "{}"', "redis:" + "//app:{}@db"]
    texts = posted([f"use {secret} now" for secret in secrets] + [lead.format(BODY) for lead in led])
    assert texts == ["use [secret removed] now"] * len(secrets) + [lead.format("[secret removed]") for lead in led]


def test_urls_lose_their_tokens_and_keep_the_rest(posted):
    urls = {
        f"<https://files.slack.com/a.png?t={BODY}|a.png>": "a.png (https://files.slack.com/a.png?[secret removed])",
        f"<https://a.io/?p=2&amp;X-Amz-Signature={BODY}>": "https://a.io/?p=2&X-Amz-Signature=[secret removed]",
        "<https://hooks.slack.com/" + f"services/T1/B1/{BODY}>": "https://hooks.slack.com/[secret removed]",
    }
    assert posted(urls) == list(urls.values())


def test_talk_about_secrets_stays(posted):
    talk = [
        "the token is expired",
        "password: required",
        "token = get_token()",
        "API_KEY=${API_KEY}",
        "max_tokens: 4096",
    ]
    talk += ["task-management-for-everyone-here", "Basic authentication/authorization", "https://a.example/?v=1&t=30"]
    assert posted(talk) == talk


def test_ordinary_values_after_such_a_word_stay(posted):
    talk = [
        "The last day for the old API key is 2026-04-30.",
        "The date for resetting your password is 30.04.2026",
        "Expiry of the access key: 2026-04-30T09:00:00Z",
        "Renewal of the secret is 30-Apr-2026, and of the token is 09:30am",
        "Cost per token: 0.00015 USD, or per cached token: €0.00002",
        "Budget in token: 128000, and max_token=1,000,000",
        "The lifetime of a token is 90-day, of a password is 12months",
        "The ticket for the leaked secret is OPS-1234",
        "The version with the new token is v2.10.3",
        "The contact for the password is it-desk@acme.example",
        "Our home for each password is 1Password!",
        "The secret is base64-encoded",
        "The place for credentials: ~/.aws/credentials",
        "the token is expired—again, the secret is “patience”",
        "token: 已经过期了，请更新",
        "https://a.example/browse?key=OPS-12",
    ]
    assert posted(talk) == talk


def test_real_passwords_go_and_the_report_says_where(cli, tmp_path):
    secrets = ["password: hunter22", "the wifi password is 48201937", "pwd=2026-04-30", "password is Grüße123!"]
    secrets += ["the secret is s3cr3tvalue", "token: 4820193748201937", "password: `sunshine`", "passwd: 123abc"]
    write_zip(tmp_path / "a.zip", slack_files([said(0), *(said(n, text) for n, text in enumerate(secrets, 1))]))
    report = cli("import", "slack", "a.zip", "--out", "s").out
    assert all("[secret removed]" in event["args"]["text"] for event in events_of(tmp_path / "s", "post")[1:])
    assert (f"8 (slack:C1:{ts(1)}," in " ".join(report.split()), ts(0) in report) == (True, False)


def test_no_field_of_any_export_carries_a_secret_or_a_real_name_through(cli, tmp_path):
    leak = f"Haddad {TOKEN}"
    message = said(0, leak, files=[{"name": leak, "url_private": f"https://a.example?t={TOKEN}"}])
    files = slack_files([message | {"attachments": [{"title": leak + "!"}]}], topic={"value": leak})
    files["channels.json"].append(channel("C2", leak))
    files["users.json"] = [*USERS, {"id": "U4", "name": "x", "profile": {"title": leak}}]
    columns = ("Team", "Title", "Description", "Status", "Project", "Project Milestone", "Labels", "Cycle Name")
    cycle = {"Cycle Number": "1", "Cycle Start": "2025-01-01", "Cycle End": "2025-01-14"}
    write_csv(tmp_path / "a.csv", [ISSUE | cycle | dict.fromkeys(columns, leak)])
    cli("import", "slack", write_zip(tmp_path / "a.zip", files), "--out", "s", "--redact")
    assert cli("import", "linear", "a.csv", "--into", "s").code == 0
    written = b"".join(contents_of(tmp_path / "s").values()).decode()
    assert not re.search(f"(?i){BODY}|haddad|maya|omar|lena|fischer|acme", written)
    assert events_of(tmp_path / "s", "create_issue")[0]["actor"] == events_of(tmp_path / "s", "post")[0]["actor"]


def test_redaction_gives_each_person_email_and_number_one_stand_in(posted, tmp_path):
    messages = [
        "Omar Haddad",
        "omar",
        "<@U2>",
        "OMAR@acme.example",
        "+49 30 1234 5678",
        "030 12345678",
        "(415) 555-2671",
    ]
    name, first, mention, email, abroad, at_home, other = posted(messages, "--redact")
    [omar] = [event["args"] for event in events_of(tmp_path / "s", "add") if event["args"]["name"] == name]
    assert (first, mention, email) == (name.split()[0].lower(), f"@{omar['handle']}", omar["email"])
    assert abroad == at_home != other
    assert not re.search("(?i)omar|haddad|acme|1234|2671", json.dumps([omar, abroad, other]))


def test_redaction_spares_ordinary_words_dates_and_numbers_but_finds_unspaced_names(posted):
    users = [*USERS, {"id": "U4", "real_name": "Will Park (back Monday)"}, {"id": "U5", "real_name": "田中 太郎"}]
    plain = "we will park it on Monday 01.02.2025 10:30, v1.20.3, PAY-1234567890, 1 200 000 EUR, 2025-01-06"
    same, will, tanaka = posted([plain, "ask Will", "明日田中さんに聞く"], "--redact", users=users)
    assert (same, "Will" in will, bool(re.fullmatch("明日[A-Za-z]+さんに聞く", tanaka))) == (plain, False, True)


def test_redaction_says_what_it_cannot_promise_and_cannot_be_begun_late(cli, tmp_path):
    write_csv(tmp_path / "a.csv", [ISSUE])
    assert "cannot promise" in cli("import", "linear", "a.csv", "--out", "hidden", "--redact").out
    cli("import", "linear", "a.csv", "--out", "plain")
    assert "holds real names" in cli("import", "linear", "a.csv", "--into", "plain", "--redact").err
