"""Where the product's servers listen."""

import os
import socket

from ragas_dagster.core.errors import InputError

HOST = "127.0.0.1"


def listen(port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(f"Port {port} cannot be used ({reason}). Choose another with {option}.") from None
