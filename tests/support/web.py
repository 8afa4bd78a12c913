import urllib.error
import urllib.request

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def post(url, body, kind, timeout=10):
    return get(urllib.request.Request(url, body, {"Content-Type": kind}), timeout)


def get(url, timeout=10):
    """(status, text), or (None, "") where nothing answers."""
    try:
        with _direct.open(url, timeout=timeout) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()
    except OSError:
        return None, ""
