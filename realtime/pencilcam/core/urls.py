"""Stream URLs. One can hold a password in its user part, path or query, so only its host is ever shown."""

import re

ESCAPING = "In a password, write / as %2F, ? as %3F, # as %23 and @ as %40."
# A scheme, `user:password@`, or a `key=` in a path or query. A drive letter is not a scheme.
_URL_LIKE = re.compile(r"^[a-z][a-z\d+]+:?//|^[a-z][a-z\d+]+:/|:.*@|[/?&;][\w.-]+=", re.I | re.S)
_PLAIN_HOST = re.compile(r"[\w+]+://(?:[^/?#]*@)?((?:[\w.-]+|\[[\w:.%]+\])(?::\d+)?)(?:[/?#][^@]*)?")


def is_url(location: str) -> bool:
    return "://" in location


def looks_like_url(text: str) -> bool:
    """True also for a URL whose scheme is mistyped or left off."""
    return is_url(text) or bool(_URL_LIKE.search(text))


def stream_name(url: str) -> str:
    """What messages call it. With an @ after the host, what looks like the host may be a password."""
    found = _PLAIN_HOST.fullmatch(url)
    return f"the stream at {found[1]}" if found else "the stream"


def may_need_escaping(url: str) -> bool:
    return "#" in url or ("@" in url and not _PLAIN_HOST.fullmatch(url))


def has_bad_port(url: str) -> bool:
    """As when a password's / ends the host early. FFmpeg would look the user's name up as a host."""
    return bool(re.match(r"[\w+]+://[^/?#@:\[]*:(?!\d+[/?#])[^/?#@]*[/?#].*@", url))


def without_urls(text: str) -> str:
    """`text` with each line cut where a URL starts. A password can hold spaces, so its end is unknown."""
    return re.sub(r"[\w+]+://.*", "<URL>", text)
