"""Imported first by the process from which workers are forked, and by no other."""

import atexit
import gc
import signal

# Ctrl-C is for the command, which then stops its workers. It would print a traceback here.
signal.signal(signal.SIGINT, signal.SIG_IGN)
# It holds only libraries. Searching them for garbage would take about a sixth of its time.
gc.disable()
atexit.register(gc.freeze)
