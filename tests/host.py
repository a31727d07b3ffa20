"""Serves a built site to the tests' browser."""

import threading
import time
from http.server import SimpleHTTPRequestHandler

# A request with this header is answered at 10 Mbit/s, after 40 ms. Chromium can slow its own line,
# but on a busy machine that sometimes stalls every request for good. Fonts come later still, so
# that text which they would move is painted first.
SLOW_LINE = "X-Slow-Line"
_DELAY, _FONT_DELAY, _BYTES_A_SECOND = 0.04, 0.5, 1.25e6
_line = threading.Lock()  # replies share it


class Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        if SLOW_LINE in self.headers:
            time.sleep(_DELAY + _FONT_DELAY * self.path.endswith(".woff2"))
        super().do_GET()

    def copyfile(self, source, outputfile):
        while piece := source.read(2**14):
            if SLOW_LINE in self.headers:
                with _line:
                    time.sleep(len(piece) / _BYTES_A_SECOND)
            outputfile.write(piece)

    def log_message(self, *arguments):
        pass
