"""A host for a built site, and a visitor with a phone."""

import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from urllib.parse import urlsplit

from judge.site.server import HOST, SiteHandler, SiteServer

PATIENCE = 180_000
"""In milliseconds. Tests wait for states, so only a failure ever takes this long."""


class _UnderAPath(SiteHandler):
    def send_head(self):
        host, path = self.server.host, urlsplit(self.path).path
        host.requests.append(path.removeprefix(host.path))
        self.directory = str(host.site)
        if not path.startswith(host.path) or not host.allows(path.removeprefix(host.path)):
            return self.send_error(404)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path.replace(self.server.host.path, "/", 1))

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # So that it can stand in for a CDN.
        super().end_headers()


class Host:
    """Serves a site under a sub-path. A test may change `site`, or `allows` to refuse a file."""

    def __init__(self, site):
        self.site, self.path, self.requests = site, f"/events/{site.name}/", []
        self.allows = lambda address: True
        self._server = SiteServer((HOST, 0), partial(_UnderAPath, directory=str(site)))
        self._server.host = self
        self.origin = self._server.url
        self.url = self.origin + self.path[1:]
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    @contextmanager
    def holding(self, part):
        """Files with this in their address are on their way until the block ends."""
        allows, released = self.allows, threading.Event()
        self.allows = lambda address: (part not in address or released.wait()) and allows(address)
        try:
            yield
        finally:
            self.allows = allows
            released.set()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor(ExitStack):
    """Opens pages at a phone's width. Any script error, or request to another host, fails the test."""

    def __init__(self, browser):
        super().__init__()
        self._browser, self._hosts, self._errors, self._requests = browser, [], [], []
        self.callback(self._check)

    def __call__(self, site, address="", **options):
        """A page in a new browser profile. `site` is a folder or a Host, which is then `page.host`."""
        host = site if isinstance(site, Host) else self.host(site)
        context = self._browser.new_context(**{"viewport": {"width": 390, "height": 844}, **options})
        self.callback(context.close)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda failure: self._errors.append(failure.error))
        context.on("request", lambda request: self._requests.append(request.url))
        page = context.new_page()
        page.host = host
        page.goto(host.url + address)
        return page

    def host(self, site):
        self._hosts.append(Host(site))
        self.callback(self._hosts[-1].stop)
        return self._hosts[-1]

    def _check(self):
        ours = ("data:", "blob:", *(host.origin for host in self._hosts))
        assert [url for url in self._requests if not url.startswith(ours)] == []
        assert self._errors == []
