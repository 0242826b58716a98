"""How other machines on the network can find this one."""

import re
import socket
from ipaddress import IPv4Interface, ip_network

from pydantic import HttpUrl, ValidationError

from birdsaway.core.faults import refuse

# What systems call the adapters of VPNs, containers and virtual machines.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|veth|virbr|vmnet|vbox)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|virtual|vmware|pangp|fortinet",
    re.IGNORECASE,
)
_HOME_NETWORKS = ip_network("192.168.0.0/16")


def public_url(typed: str, lan: bool) -> str:
    """Return the address of a tunnel or proxy as a browser spells it, with no final slash."""
    typed = typed.strip()
    try:
        url = HttpUrl(typed if "://" in typed else f"https://{typed}")
    except ValidationError:
        raise refuse("Give a web address, such as https://table.example.org.", "--url") from None
    if url.path != "/" or url.query or url.fragment or url.username or url.password:
        raise refuse("Give the address alone, with nothing after its name and port.", "--url")
    if url.scheme == "http" and not lan:
        message = "Over http, anyone on the way could read the seats' links. Give an https address."
        raise refuse(message, "--url")
    return str(url).rstrip("/?#")


def local_name() -> str:
    """Return this machine's `.local` name. macOS already reports it with that ending."""
    return f"{socket.gethostname().partition('.')[0]}.local"


def lan_address() -> str:
    """Return the address that a phone in the same room is likeliest to reach, or else the name."""
    # Not at the top: it cannot load in a browser, where the static site runs.
    import ifaddr

    routed = _routed_address()
    found = [
        (adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]

    def doubts(entry: tuple[str, IPv4Interface]) -> tuple[bool, ...]:
        name, address = entry
        has_no_neighbours = address.network.num_addresses <= 4
        return (
            has_no_neighbours or bool(_VIRTUAL.search(name)),
            str(address.ip) != routed,
            address.ip not in _HOME_NETWORKS,
        )

    # Windows keeps a link-local address on each adapter that is unplugged.
    usable = [each for each in found if not (each[1].ip.is_loopback or each[1].ip.is_link_local)]
    return str(min(usable, key=doubts)[1].ip) if usable else local_name()


def _routed_address() -> str | None:
    """Return the address of the default route, which a VPN takes over. No packet is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])
