"""The Content Security Policy, which says what a page may load and run."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def policy_allowing(scripts: Iterable[str]) -> str:
    """Return the policy for a page that holds these scripts inline."""
    hashes = (f"'sha256-{b64encode(sha256(each.encode()).digest()).decode()}'" for each in scripts)
    return POLICY.replace("script-src 'self'", " ".join(["script-src 'self'", *hashes]))
