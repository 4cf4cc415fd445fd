"""Keys, join codes and ids. All are random, so none reveals a name or a count."""

import hashlib
import secrets

# No 0/O or 1/I/L, which get misread from a TV, and no vowels, which would spell words.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """Safe in a URL, and as a file name where letter case is ignored."""
    return secrets.token_hex(6)


def new_join_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def parse_join_code(typed: str) -> str:
    """Letter case, spaces and dashes do not matter."""
    return "".join(letter for letter in typed.upper() if letter.isalnum())


def fingerprint(key: str) -> str:
    """What is stored and compared in a key's place, so that neither a file nor the time taken gives the key away."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
