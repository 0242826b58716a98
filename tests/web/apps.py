"""Applications that are used again, since FastAPI works out every route anew for each one."""

from contextlib import contextmanager

from birdsaway.web.app import create_app

_idle = []


@contextmanager
def borrowed_app(host):
    """Provide an application for a host. Its jobs and drafts are made afresh when it starts."""
    # A shared table's middleware is made for its one host.
    if host.shared:
        yield create_app(host)
        return
    app = _idle.pop() if _idle else create_app(host)
    app.state.host = host
    yield app
    _idle.append(app)
