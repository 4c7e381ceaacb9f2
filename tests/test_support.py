"""The fault tests are only as sound as the relay that they break things with."""

import socket

import redis as redis_client

from tests.support.processes import PATIENCE
from tests.support.relay import Relay


def test_the_relay_outlives_connections_that_die_as_they_are_made(redis):
    with Relay(redis.port) as relay:
        for _ in range(500):
            socket.create_connection(("127.0.0.1", relay.port), PATIENCE).close()
        with redis_client.Redis("127.0.0.1", relay.port, socket_timeout=PATIENCE) as client:
            assert client.ping()
