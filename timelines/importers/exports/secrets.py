"""Taking out of a text whatever looks like a key, a token or a password."""

import re
from collections.abc import Callable

from detect_secrets.plugins.aws import AWSKeyDetector
from detect_secrets.plugins.discord import DiscordBotTokenDetector
from detect_secrets.plugins.gitlab_token import GitLabTokenDetector
from detect_secrets.plugins.mailchimp import MailchimpDetector
from detect_secrets.plugins.pypi_token import PypiTokenDetector
from detect_secrets.plugins.sendgrid import SendGridDetector
from detect_secrets.plugins.square_oauth import SquareOAuthDetector
from detect_secrets.plugins.telegram_token import TelegramBotTokenDetector
from detect_secrets.plugins.twilio import TwilioKeyDetector

REMOVED = "[secret removed]"

_DETECTORS = (
    AWSKeyDetector, DiscordBotTokenDetector, GitLabTokenDetector, MailchimpDetector,
    PypiTokenDetector, SendGridDetector, SquareOAuthDetector, TelegramBotTokenDetector, TwilioKeyDetector,
)  # fmt: skip
"""Those of detect-secrets that match a key and nothing else. The others match prose, or only part of a key."""
_KNOWN_SHAPES = "|".join(shape.pattern for detector in _DETECTORS for shape in detector.denylist)
_KNOWN_TO_THE_LIBRARY = re.compile(rf"(?<![A-Za-z0-9])(?:{_KNOWN_SHAPES})[\w-]*", re.ASCII)
_SHORTEST_NUMERIC_KEY = 12
_LONG_RUN = re.compile(r"[\w/+-]{20}", re.ASCII)
_BY_SHAPE = re.compile(
    r"""
    -----BEGIN[ A-Z0-9]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----
        (?:(?:\s|\\[nr]|>)*+(?:[A-Za-z0-9+/=]{16,}+|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*+))++
        (?:[\sA-Za-z0-9+/=\\>]{0,40}?-----END[ A-Z0-9]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----)?
    | (?<![A-Za-z0-9])(?:
        xox[a-z][-.][\w.-]{8,}[\w] | xapp-\d-[\w-]{10,}
        | gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,}
        | lin_(?:api|oauth)_[A-Za-z0-9]{20,}
        | AIza[\w-]{30,} | ya29\.[\w-]{20,} | GOCSPX-[\w-]{20,}
        | sk-(?=[\w-]{0,40}[A-Z0-9])(?:(?:ant|proj|svcacct|or|live|test)-[\w-]{16,} | [A-Za-z0-9]{20,})
        | [sr]k_(?:live|test)_[A-Za-z0-9]{10,} | whsec_[A-Za-z0-9]{20,}
        | (?:npm|hf|gsk|ntn|shpat|dop_v1)_[A-Za-z0-9]{30,}
        | (?<![_-])eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]*
    )
    | (?<=hooks\.slack\.com/)(?:services|workflows|triggers)/[\w/]{12,}
    | (?<=discord\.com/api/webhooks/)\d+/[\w-]{20,}
    """,
    re.VERBOSE | re.ASCII,
)
_CREDENTIALS_IN_URL = re.compile(r"(?P<lead>://[^\s/:@\[]{0,100}:)(?P<secret>[^\s/@]{1,200})(?=@[\w\[])")
_AFTER_A_SCHEME = re.compile(r"(?P<lead>\b(?:[Bb]earer|Basic) )(?P<secret>[\w+/=~-][\w.+/=~-]{14,}[\w=])", re.ASCII)
_AFTER_A_NAME = re.compile(
    r"""(?P<lead>
        (?:pass(?:word|wd|phrase)|pwd|secret|token|credentials?|(?:api|access|secret|private|account)[ _-]?key)
        ["'`*]{0,2}\ {0,3}(?:=>|[:=]|\ is:?\ )\s{0,3}(?P<quote>["'`]{0,3})
    )(?P<secret>[^\s"'`&\[\0][^\s"'`\0]{4,}[^\s"'`.,;)\0])""",
    re.VERBOSE | re.IGNORECASE,
)
_URL_WITH_QUERY = re.compile(
    r"(?P<place>https?://(?P<host>[^\s/?<>]*+)[^\s?<>|]{0,2000}+)\?(?P<query>[^\s<>|\"')\]`]+)"
)
_FILE_HOST = re.compile(r"(?:^|\.)(?:files\.slack\.com|slack-files\.com|uploads\.linear\.app|githubusercontent\.com)$")
_SECRET_PARAMETER = re.compile(
    r"[\w.-]*(?:token|secret|signature|password|credential|api_?key)|sig|key|pwd|jwt|auth", re.IGNORECASE
)
_ORDINARY = re.compile(
    r"""
    [~≈(+-]?[€£¥]?v?(?:\d+(?:[.,:/'-]\d+)+|\d{1,4})(?:T[\d:.+-]+Z?|e-?\d+)?   # a date, a time, a version or an amount
        (?:[%€£$+]|-?(?:[kmgx]|[kmg]b|m?s|h|d|[ap]m|st|nd|rd|th|eur|usd|gbp|(?:sec|min|hour|day|week|month|year|bit
        |byte|char|digit|cent)[a-z]*))?(?:/\w+)?
    | (?:\d{1,2}[ -]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|q[1-4]|h[12])[a-z]*[-/]\d{1,4}
    | (?-i:[A-Z]{2,10}-\d{1,6}) | \#\d{1,6} | [#@][a-z][a-z-]+ | [\w.+-]+@[a-z-]+(?:\.[a-z]{2,})+
    | (?:1password|oauth2|base64|auth0|[hr]s256|sha256|ed25519|2fa)(?:-[a-z]+)*
    | (?:~|\.{1,2})?(?:/[a-z_.-]+\d?)+ | [a-z_.-]+\d?(?:/[a-z_.-]+\d?)+
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORDS = re.compile(r"[(“‘«]?(?:[^\W\d_]|[_./-]|[^\x00-\x7f]|[,;(](?=[^\W\d_]))++")
_STAND_IN = re.compile(r"[$<{%*]|[A-Za-z_.]+[(\[]|https?://|(?i:pass(?:word)?|secret|x+)$")


def without_secrets(text: str) -> tuple[str, int]:
    """What people wrote, and how many secrets were taken out of it."""
    text, count = _replaced(_URL_WITH_QUERY, _without_tokens, text) if "?" in text else (text, 0)
    text, more = without_keys(text)
    for pattern in (_AFTER_A_SCHEME, _AFTER_A_NAME):
        text, found = _replaced(pattern, _unless_ordinary, text)
        more += found
    return text, count + more


def without_keys(text: str) -> tuple[str, int]:
    """For source code, where `token = value` is everywhere: only what its own shape gives away."""
    text, count = _BY_SHAPE.subn(REMOVED, text)
    if _LONG_RUN.search(text):
        text, known = _KNOWN_TO_THE_LIBRARY.subn(REMOVED, text)
        count += known
    text, more = _replaced(_CREDENTIALS_IN_URL, _unless_a_stand_in, text) if "://" in text else (text, 0)
    return text, count + more


def _replaced(pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], text: str) -> tuple[str, int]:
    changed: list[bool] = []

    def replace(found: re.Match[str]) -> str:
        new = replacement(found)
        changed.append(new != found[0])
        return new

    return pattern.sub(replace, text), sum(changed)


def _without_tokens(url: re.Match[str]) -> str:
    def cleaned(pair: str) -> str:
        name, _, value = pair.partition("=")
        is_secret = _SECRET_PARAMETER.fullmatch(name) and value and not _ORDINARY.fullmatch(value)
        return f"{name}={REMOVED}" if is_secret else pair

    query = REMOVED if _FILE_HOST.search(url["host"]) else "&".join(map(cleaned, url["query"].split("&")))
    return f"{url['place']}?{query}"


def _unless_a_stand_in(found: re.Match[str]) -> str:
    return found[0] if _STAND_IN.match(found["secret"]) else found["lead"] + REMOVED


def _unless_ordinary(found: re.Match[str]) -> str:
    """No secret follows in "the token is expired", nor in "the deadline for the API key is 2025-03-31"."""
    lead, value = found["lead"].lower(), found["secret"].rstrip("!?:")
    is_password = "pass" in lead or "pwd" in lead
    if is_password and (lead.rstrip().endswith("=") or found.groupdict().get("quote")):
        return _unless_a_stand_in(found)
    is_words = _WORDS.fullmatch(value) and not re.search(r"(?:[a-z][A-Z].*){4}", value)
    is_count = not is_password and value.isdigit() and len(value) < _SHORTEST_NUMERIC_KEY
    return found[0] if is_words or is_count or _ORDINARY.fullmatch(value) else _unless_a_stand_in(found)
