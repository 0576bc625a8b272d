"""Keeps other sites in the same browser from reading the playground or acting on it."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.settings import LOOPBACK

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A site can point its own name at this machine, and would then count as the same origin.
    if request.host.partition(":")[0] not in (LOOPBACK, "localhost"):
        raise web.HTTPForbidden(text=f"The playground answers only as {LOOPBACK} or localhost.")
    acts = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD) or hdrs.UPGRADE in request.headers
    if acts and request.headers.get(hdrs.ORIGIN) != f"http://{request.host}":
        raise web.HTTPForbidden(text="Only the playground's own page can act on it.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
