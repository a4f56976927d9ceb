"""Requests to Cloudflare's API, tried again while the fault may pass."""

import os
import re
from collections.abc import Callable
from time import sleep
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from pydantic import BaseModel, TypeAdapter, ValidationError
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from flagbridge.names import counted
from flagbridge.problems import BuildError
from flagbridge.workbench import CannotDo

T = TypeVar("T")

_API = "https://api.cloudflare.com/client/v4"
_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_TRIES = 6
# Cloudflare shuts out a caller who is over its rate limit for five minutes.
_LONGEST_WAIT = 300
# In seconds. The first also bounds the sending of a request, which a slow line makes long.
_TIMEOUTS = (300, 120)
_TOKEN = re.compile("[!-~]+")
# A token that is unknown, or not even of the right form, may get one of these codes under status 400.
_BAD_TOKEN_CODES = {6003, 9109, 10000}
_LINK_SECRET = re.compile("[0-9a-f]{32}")


class HostError(BuildError):
    """Cloudflare refused a request, or could not be reached."""

    def __init__(self, message: str, status: int = 0, codes: frozenset[int] = frozenset()) -> None:
        super().__init__(message)
        # It is 0 if there was no answer.
        self.status, self.codes = status, codes
        self.retry_after = 0

    @property
    def may_pass(self) -> bool:
        return self.status in (0, 408, 429) or self.status >= 500

    @property
    def is_about_token(self) -> bool:
        return self.status in (401, 403) or (not self.may_pass and bool(self.codes & _BAD_TOKEN_CODES))


class _Error(BaseModel):
    code: int = 0
    message: str = ""


class _Envelope(BaseModel):
    success: bool = False
    result: Any = None
    errors: list[_Error] | None = None


def base_url() -> str:
    url = os.environ.get("CLOUDFLARE_BASE_URL", "").strip().rstrip("/") or _API
    try:
        parts = urlsplit(url)
        is_safe = parts.hostname and parts.scheme in (
            "https",
            "http" if parts.hostname in _LOOPBACK else None,
        )
    except ValueError:
        is_safe = False
    if not is_safe:
        raise CannotDo("CLOUDFLARE_BASE_URL must be an https:// address, since the token is sent to it")
    return url


class Connection:
    def __init__(self, token: str, tell: Callable[[str], None]) -> None:
        """`tell` is given a note for the GM before each wait."""
        self._base, self._token, self._tell = base_url(), token, tell
        self._session = requests.Session()

    def call(self, method: str, path: str, shape: type[T], *, token: str = "", **parts: Any) -> T:
        """The answer's result, in that shape. Every request that we make may safely be made twice."""
        retrying = Retrying(
            sleep=sleep,
            stop=stop_after_attempt(_TRIES),
            wait=_wait,
            retry=retry_if_exception(lambda error: isinstance(error, HostError) and error.may_pass),
            before_sleep=self._before_waiting,
            reraise=True,
        )
        result = retrying(self._once, method, path, token or self._token, parts)
        try:
            return TypeAdapter(shape).validate_python(result)
        except ValidationError:
            raise HostError("Cloudflare's answer is not of a form that this Flagbridge knows", 200) from None

    def _once(self, method: str, path: str, token: str, parts: dict[str, Any]) -> object:
        # A library's own complaint about a header would quote it.
        if not _TOKEN.fullmatch(token):
            raise HostError("it has a space or a character that no token has", 401)

        # Given as a plain header, it would lose to an entry in the user's `.netrc`.
        def signed(request: requests.PreparedRequest) -> requests.PreparedRequest:
            request.headers["Authorization"] = f"Bearer {token}"
            return request

        try:
            answer = self._session.request(
                method, self._base + path, auth=signed, timeout=_TIMEOUTS, allow_redirects=False, **parts
            )
        except requests.exceptions.SSLError:
            raise HostError("no secure connection to Cloudflare could be made") from None
        except requests.RequestException:
            raise HostError("Cloudflare could not be reached") from None
        try:
            envelope = _Envelope.model_validate_json(answer.content)
        except ValidationError:
            envelope = _Envelope()
        if answer.ok and envelope.success:
            return envelope.result
        raise self._refusal(answer, envelope.errors or [], token)

    def _refusal(self, answer: requests.Response, errors: list[_Error], token: str) -> HostError:
        said = "; ".join(f"{each.message} (code {each.code})" for each in errors)
        # Its words may quote a token or a private link's path, and a log may have many readers.
        said = _LINK_SECRET.sub("...", said.replace(token, "...").replace(self._token, "..."))[:500]
        message = f"Cloudflare answered with status {answer.status_code}{f': {said}' if said else ''}"
        error = HostError(message, answer.status_code, frozenset(each.code for each in errors))
        if re.fullmatch("[0-9]{1,9}", wait := answer.headers.get("Retry-After", "")):
            error.retry_after = int(wait)
        return error

    def _before_waiting(self, state: RetryCallState) -> None:
        self._tell(f"{_error_of(state)}. Trying again in {counted(_wait(state), 'second')}")


def _error_of(state: RetryCallState) -> HostError:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, HostError)
    return error


def _wait(state: RetryCallState) -> int:
    return min(_LONGEST_WAIT, max(_error_of(state).retry_after, 1 << (state.attempt_number - 1)))
