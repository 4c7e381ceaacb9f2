"""The Socket.IO events of the phones and the TV. They are private to the pages that this server sends."""

from collections.abc import Callable

from flask import request
from flask_socketio import ConnectionRefusedError, SocketIO, emit

from referee.record.text import Unreadable
from referee.service.problems import EXPECTED, problem
from referee.service.screens import AUDIENCES
from referee.service.service import EVENTS, Visitor
from referee.service.surroundings import Message
from referee.table.access import device_key
from referee.table.bad_input import NoSuchAudience
from referee.table.decoder import Fields
from referee.table.requests import TokenTooShort, TooFast
from referee.web.site import Site, network
from referee.web.sockets.outdated import OUTDATED, answer_to_first_release
from referee.web.throttle import Rate

_SHORTEST_TOKEN = 20


def register(socketio: SocketIO, site: Site, release: str) -> None:
    socketio.on_event("connect", lambda auth=None: _connect(site, release, auth))
    # These need no request, and making one for each would cost more than judging the move.
    socketio.server.on("disconnect", lambda sid, reason=None: site.rooms.leave(sid))
    for event in EVENTS:
        socketio.server.on(event, _answering(site, event))


def _connect(site: Site, release: str, auth: object) -> None:
    try:
        site.throttle.spend(Rate.REQUESTS, network())  # one socket can ask again and again
        fields = Fields(auth)
        theirs = fields.maybe("release", str)
        if theirs is None and request.origin:  # a script names no origin, and has no files to be out of date
            return  # it is a page of the first release, which is answered but enters no room
        if theirs not in (None, release):
            raise ConnectionRefusedError("outdated", OUTDATED)
        audience, token = fields.text("audience"), fields.maybe("token", str) or ""
        if audience not in AUDIENCES:
            raise Unreadable(NoSuchAudience())
        if audience == "phone" and len(token) < _SHORTEST_TOKEN:
            raise TokenTooShort(_SHORTEST_TOKEN)
        code, table = site.find(fields.text("code"), token)
        key = device_key(code, token) if audience == "phone" else ""
        sid, wants_view = request.sid, fields.flag("view")  # type: ignore[attr-defined]
        site.rooms.enter(sid, Visitor(code, audience, key), table)
        site.monitor.keep_running()
        if wants_view:  # which spares it the round trip of asking
            emit("view", _answering(site, "sync")(sid), ignore_queue=True)
    except EXPECTED as error:
        found = problem(error)
        raise ConnectionRefusedError(found.refused["message"], found.body) from None


def _answering(site: Site, event: str) -> Callable[..., Message]:
    def answer(sid: str, data: object = None, *_: object) -> Message:
        visitor = site.rooms.visitors.get(sid)
        try:
            site.throttle.spend(Rate.COMMANDS, visitor.key if visitor and visitor.key else sid)
        except TooFast as error:
            return problem(error).body
        if not visitor:
            return answer_to_first_release(event)
        reply = site.service.answer(visitor, event, data)
        if event == "sync" and reply["ok"]:
            reply["away"] = site.rooms.status(visitor.code).get("away", [])
        return reply

    return answer
