"""Taking out of a text whatever looks like a key, a token or a password."""

import re
from collections.abc import Callable

REMOVED = "[secret removed]"

_BY_SHAPE = re.compile(
    r"""
    -----BEGIN[ A-Z0-9]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----
        (?:(?:\s|\\[nr]|>)*+(?:[A-Za-z0-9+/=]{16,}+|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*+))++
        (?:[\sA-Za-z0-9+/=\\>]{0,40}?-----END[ A-Z0-9]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----)?
    | (?<![A-Za-z0-9])(?:
        xox[a-z][-.][\w.-]{8,}[\w] | xapp-\d-[\w-]{10,}
        | gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,} | glpat-[\w-]{20,}
        | lin_(?:api|oauth)_[A-Za-z0-9]{20,}
        | (?:AKIA|ASIA)[A-Z0-9]{16}\b | AIza[\w-]{30,} | ya29\.[\w-]{20,} | GOCSPX-[\w-]{20,}
        | sk-(?=[\w-]{0,40}[A-Z0-9])(?:(?:ant|proj|svcacct|or|live|test)-[\w-]{16,} | [A-Za-z0-9]{20,})
        | [sr]k_(?:live|test)_[A-Za-z0-9]{10,} | whsec_[A-Za-z0-9]{20,}
        | (?:npm|hf|gsk|ntn|shpat|dop_v1)_[A-Za-z0-9]{30,} | pypi-AgE[\w-]{30,} | SG\.[\w-]{16,}\.[\w-]{16,}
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
_STAND_IN = re.compile(r"[$<{%*]|[A-Za-z_.]+[(\[]|https?://|(?i:pass(?:word)?|secret|x+)$")


def without_secrets(text: str) -> tuple[str, int]:
    """What people wrote, and how many secrets were taken out of it."""
    text, count = _replaced(_URL_WITH_QUERY, _without_tokens, text) if "?" in text else (text, 0)
    text, more = without_keys(text)
    for pattern in (_AFTER_A_SCHEME, _AFTER_A_NAME):
        text, found = _replaced(pattern, _unless_a_word, text)
        more += found
    return text, count + more


def without_keys(text: str) -> tuple[str, int]:
    """For source code, where `token = value` is everywhere: only what its own shape gives away."""
    text, count = _BY_SHAPE.subn(REMOVED, text)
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
    if _FILE_HOST.search(url["host"]):
        return url["place"]
    pairs = [(pair, *pair.partition("=")[::2]) for pair in url["query"].split("&")]
    kept = [pair for pair, name, value in pairs if not (_SECRET_PARAMETER.fullmatch(name) or value.startswith("xox"))]
    return url["place"] + ("?" + "&".join(kept) if kept else "")


def _unless_a_stand_in(found: re.Match[str]) -> str:
    return found[0] if _STAND_IN.match(found["secret"]) else found["lead"] + REMOVED


def _unless_a_word(found: re.Match[str]) -> str:
    """In "the token is expired" no secret follows."""
    lead, value = found["lead"], found["secret"]
    assigned = "pass" in lead.lower() and (lead.endswith("=") or bool(found.groupdict().get("quote")))
    wordlike = re.fullmatch(r"(?:[^\W\d_]|[_./-])+[!?:]*", value) and not re.search(r"(?:[a-z][A-Z].*){4}", value)
    return found[0] if wordlike and not assigned else _unless_a_stand_in(found)
