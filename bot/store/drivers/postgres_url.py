"""PostgreSQL URLs as hosted databases and other programs give them, reworded for asyncpg."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, urlencode

from bot.env_file import UNFILLED, without_comment
from bot.errors import UserError

BAD_URL = (
    "The PostgreSQL URL is malformed: write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with any of @ / ? # % [ ] in the user or password percent-encoded."
)
# Also as JDBC and SQLAlchemy spell it, and inside the psql command that dashboards offer to copy.
START = re.compile(r"(psql\s+['\"]?)?(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)

# Meant for other clients. asyncpg would hand them to the server, which refuses the connection.
_NOT_FOR_THE_SERVER = re.compile(
    r"channel_binding|connect_timeout|fallback_application_name|gssencmode|keepalives\w*"
    r"|load_balance_hosts|sslcompression|sslsni"
    r"|connection_limit|pgbouncer|pool_timeout|statement_cache_size|supa|uselibpqcompat"
)
_PASSWORD = re.compile(r"(password|pwd)\s*=", re.IGNORECASE)
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_SPELLINGS = {
    **dict.fromkeys(("1", "true", "on", "required", "no-verify"), "require"),
    **dict.fromkeys(("0", "false", "off", "disabled"), "disable"),
}


@dataclass(frozen=True)
class PostgresUrl:
    """A parsed PostgreSQL URL. Show only `address`, since `dsn` may hold the password."""

    address: str
    dsn: str = field(repr=False)
    system_certificates: bool


def read_url(url: str) -> PostgresUrl:
    """Parse a URL, dropping the options that neither asyncpg nor the server understands.

    The result never has less protection than the URL asked for.
    """
    start = START.match(url)
    if start is None:
        raise UserError(BAD_URL)
    rest = url[start.end() :].rstrip("'\"") if start[1] else url[start.end() :]
    login, at, place = rest.rpartition("@")
    # With one of these unescaped, part of the password would be quoted in errors as the host.
    if set(login) & set("@/?#"):
        raise UserError(BAD_URL)
    address, _, query = without_comment(place).partition("?")
    if UNFILLED.search(address):
        raise UserError(
            "The PostgreSQL URL has a variable that nothing filled in: write out its value."
        )
    options = _options(query)
    # Behind the wrong separator, a password is part of a name that we or the server would quote.
    names = (text for name, text in options.items() if name not in ("password", "sslpassword"))
    if any(map(_PASSWORD.search, (address, *names))):
        raise UserError(BAD_URL)
    system_certificates = options.get("sslrootcert") == "system"
    dsn = f"postgresql://{login}{at}{address}?{urlencode(options, quote_via=quote)}"
    return PostgresUrl(address, dsn, system_certificates)


def _options(query: str) -> dict[str, str]:
    try:
        options = dict(parse_qsl(query, strict_parsing=True))
    except ValueError:
        raise UserError(BAD_URL) from None
    ssl = options.pop("ssl", "")
    if mode := options.get("sslmode", ssl).lower().replace("_", "-"):
        options["sslmode"] = mode = _SSL_SPELLINGS.get(mode, mode)
        if mode not in _SSL_MODES:
            raise UserError(f"The PostgreSQL URL's sslmode must be one of {', '.join(_SSL_MODES)}.")
    if options.get("channel_binding", "").lower() == "require":
        # asyncpg lacks the binding, so an impostor is kept out by its certificate instead.
        options["sslmode"] = "verify-full"
        if not mode.startswith("verify"):
            options.setdefault("sslrootcert", "system")
    if (schema := options.pop("schema", "public")) != "public":
        options["search_path"] = schema
    return {name: text for name, text in options.items() if not _NOT_FOR_THE_SERVER.fullmatch(name)}
