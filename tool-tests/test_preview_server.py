"""What the preview's server tells the browser, and learns from it."""

import json
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor, wait

from coursetools.preview_server import State, serve


def get(port, path):
    with urllib.request.urlopen(f"http://127.0.0.1:{port}/{path}") as reply:
        return reply.read()


def test_a_question_during_an_update_is_answered_with_its_result(tmp_path):
    port = serve(0, state := State(tmp_path))
    with ThreadPoolExecutor() as thread:
        with state.updating:
            answer = thread.submit(get, port, "__preview")
            assert not wait([answer], timeout=0.2).done
            state.builds = 7
        assert json.loads(answer.result()) == {"builds": 7, "faults": ""}


def test_a_browser_that_leaves_before_its_answer_prints_nothing(tmp_path, capsys):
    port = serve(0, State(tmp_path, fresh={"big.html": bytes(20_000_000)}))
    before = set(threading.enumerate())
    with urllib.request.urlopen(f"http://127.0.0.1:{port}/big.html"):
        [answering] = [t for t in set(threading.enumerate()) - before if "request" in t.name]
    answering.join()
    assert capsys.readouterr().err == ""


def test_the_open_page_is_known_and_what_it_loads_does_not_count(tmp_path):
    fresh = {"weeks/é.html": b"page", "assets/page.js": b"script"}
    port = serve(0, state := State(tmp_path, fresh=fresh))
    assert get(port, "weeks/%C3%A9.html").startswith(b"page<script>")
    assert get(port, "assets/page.js") == b"script"
    assert state.viewed == "weeks/é.html"
