"""Serving the app from one process, with gevent's own server."""

import errno
import signal
import socket
from collections.abc import Callable

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIServer

from referee.web.config import BadConfig


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadConfig(f"Port {port} is in use: stop what is using it, or choose another with --port.") from None
        raise BadConfig(f"Can't listen on {host} port {port}: {error.strerror}.") from None
    # Accepted sockets inherit this. With Nagle's algorithm on, each acknowledgement waits some 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve_until_stopped(listener: socket.socket, app: Flask, ready: Callable[[], None]) -> None:
    stopped = Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            gevent.signal_handler(getattr(signal, name), stopped.set)
    server = WSGIServer(listener, app, log=None)
    server.start()
    ready()
    stopped.wait()
    server.close()  # whatever was acknowledged is stored, so there is nothing to wait for
