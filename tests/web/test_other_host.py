"""A friend on another host: two network namespaces of the test's own, joined by a cable and to nothing else."""

import json
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from web_harness import SERVE, Link, names

HOST, FRIEND = "192.0.2.1", "192.0.2.2"
# Makes the requests that it reads, from inside a namespace.
RELAY = """
import http.client, json, sys
for line in sys.stdin:
    address, port, *request = json.loads(line)
    try:
        connection = http.client.HTTPConnection(address, port, timeout=30)
        connection.request(*request)
        response = connection.getresponse()
        print(json.dumps([response.status, response.read().decode()]), flush=True)
    except OSError as error:
        print(json.dumps([0, str(error)]), flush=True)
"""


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


class Machine:
    def __init__(self, relay):
        self.relay = relay
        self.inside = ["nsenter", "--target", str(relay.pid), "--user", "--net", "--preserve-credentials"]

    def ip(self, *commands):
        subprocess.run([*self.inside, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def client(self, origin, address):
        """It calls `address`, whatever name the origin has, as if that name led there."""

        def relayed(request):
            asked = [request.method, request.url.raw_path.decode(), request.content.decode(), dict(request.headers)]
            print(json.dumps([address, request.url.port, *asked]), file=self.relay.stdin, flush=True)
            status, text = json.loads(self.relay.stdout.readline())
            if not status:
                raise httpx.ConnectError(text)
            return httpx.Response(status, text=text)

        return httpx.Client(base_url=origin, transport=httpx.MockTransport(relayed))


@pytest.fixture(scope="module")
def machines():
    probe = ["unshare", "--map-root-user", "--net", "ip", "link", "add", "name", "near", "type", "veth"]
    if (
        not all(map(shutil.which, ("unshare", "nsenter", "ip")))
        or subprocess.run(probe, capture_output=True).returncode
    ):
        pytest.skip("this system gives no network namespaces")
    with ExitStack() as stack:

        def machine(*prefix):
            relay = stack.enter_context(running(*prefix, sys.executable, "-Sc", f"print(flush=True)\n{RELAY}"))
            relay.stdout.readline()
            return Machine(relay)

        host = machine("unshare", "--map-root-user", "--net")
        friend = machine(*host.inside, "unshare", "--net")
        host.ip("link add name near type veth peer name far", f"link set far netns {friend.relay.pid}")
        host.ip("link set lo up", f"address add {HOST}/24 dev near", "link set near up")
        friend.ip(f"address add {FRIEND}/24 dev far", "link set far up")
        yield host, friend


@contextmanager
def table_on(machine, *flags):
    with running(*machine.inside, *SERVE, "leduc", "--bot", "friend", "--port", "0", *flags) as server:
        url = httpx.URL(server.stdout.readline().strip())
        yield Link(machine.client(f"http://{url.netloc.decode()}", url.host), url.path), url.port


def test_without_host_no_other_machine_reaches_the_server(machines):
    with table_on(machines[0]) as (host, port):
        friend = Link(machines[1].client(f"http://{HOST}:{port}", HOST), host.seat(1).path)
        with pytest.raises(httpx.ConnectError, match="refused"):
            friend.state()


def test_a_friend_plays_by_address_or_by_an_allowed_name_and_comes_back_after_a_kill(machines, tmp_path):
    flags = "--host", "0.0.0.0", "--allow-host", "table.example", "--state", str(tmp_path)
    with table_on(machines[0], *flags) as (host, port):
        path = host.seat(1).path
        by_address, by_name, by_other = (
            Link(machines[1].client(f"http://{name}:{port}", HOST), path)
            for name in (HOST, "table.example", "other.example")
        )
        assert "<script" in by_name.client.get(path).text and by_other.get("state").status_code == 403
        assert host.state()["host"]["origin"].endswith(f":{port}")
        host.choose("raise")
        before = by_address.choose("raise")
        assert names(before, "p1.hand") == [None] and by_name.get("save").status_code == 403
    with table_on(machines[0], *flags) as (again, _):
        assert again.url == host.url and by_name.state()["sides"] == before["sides"]
        again.choose("fold")
        assert by_name.state()["result"]["title"] == "You win!"
