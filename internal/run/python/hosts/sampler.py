"""Writes where the program is to a file, every few milliseconds.

faulthandler's thread needs no lock, so it also sees a line that is busy inside the interpreter.
"""

import faulthandler
import os

faulthandler.dump_traceback_later(0.005, repeat=True, file=os.open("banrye_samples", os.O_WRONLY | os.O_CREAT))
