"""Taking a port, and saying who can reach it."""

import errno
import ipaddress
import socket

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from ..game import HeartsError
from .options import USUAL_PORT, Options

_SPARE_PORTS = 20


def listen(options: Options) -> list[socket.socket]:
    """A port that was asked for, or that a class's link names, is never swapped for another."""
    first = USUAL_PORT if options.port is None else options.port
    spare = _SPARE_PORTS if options.port is None and not options.is_class else 0
    for port in range(first, first + spare + 1):
        try:
            return bind_sockets(port, options.host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HeartsError(
                    f"Cannot listen on port {port} of {options.host}: {error.strerror}."
                ) from None
    raise HeartsError(
        f"Port {first} is already in use, perhaps by another Hearts Tutor. "
        "Stop that program, or choose another port with --port."
    )


def links(address: str, port: int, prefix: str) -> list[str]:
    is_everywhere = ipaddress.ip_address(address).is_unspecified
    hosts = (public_ips() or ["localhost"]) if is_everywhere else [address]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}{prefix}" for host in hosts]


def announcement(options: Options, address: str, port: int, teachers_secret: str) -> str:
    ways_in = links(address, port, options.prefix)
    lines = [f"Hearts Tutor is at {' or '.join(ways_in)}"]
    if teachers_secret:
        lines.append(f"For the teacher only: {ways_in[0]}teacher?key={teachers_secret}")
    if ipaddress.ip_address(address).is_loopback:
        lines.append("Only this computer can reach it.")
    else:
        lines.append(
            "Anyone who can reach this computer over the network can open it. "
            "There is no password, and the connection is not encrypted."
        )
    if options.class_folder:
        lines += [
            f"Each browser is its own learner. Their progress is kept in {options.class_folder}",
            f"Up to {options.limits.kernels} pages can be open at once, and each sleeps after "
            f"{options.limits.idle_minutes:g} idle minutes.",
        ]
    return "\n".join([*lines, "Press Ctrl-C to stop."])
