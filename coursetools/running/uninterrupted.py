"""Imported first by the process from which workers are forked, and by no other.

Ctrl-C is for the command, which then stops its workers. It would print a traceback here.
"""

import signal

signal.signal(signal.SIGINT, signal.SIG_IGN)
