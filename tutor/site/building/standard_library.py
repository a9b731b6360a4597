"""This module trims Python's standard library to what a site can use.

It names what goes, and does not trace what the tutor imports. So the runtime stays the same from one release of the
tutor to the next, and a module that is imported late, such as a codec, is not lost.
"""

from tutor.site.building.files import Files, unzipped

_DEVELOPERS_TOOLS = """
    __hello__ __phello__ _pyrepl antigravity bdb cProfile cmd code compileall doctest modulefinder pdb pickletools
    profile pstats py_compile pyclbr pydoc rlcompleter runpy symtable tabnanny this timeit trace tracemalloc unittest
    zipapp
"""
_NETWORKS_AND_PROCESSES = """
    concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters email ftplib getpass http imaplib
    mailbox mimetypes multiprocessing netrc poplib pty smtplib socketserver tty urllib/request urllib/robotparser
    webbrowser wsgiref xmlrpc
"""
_OTHER_FORMATS = "configparser html/parser optparse plistlib shelve tarfile tomllib wave xml zoneinfo"
_OTHERS = "_pydatetime _pyio argparse ctypes importlib/metadata"  # The first two are built in too.
LEFT_OUT = f"{_DEVELOPERS_TOOLS} {_NETWORKS_AND_PROCESSES} {_OTHER_FORMATS} {_OTHERS}".split()


def trimmed_library(whole_zip: bytes) -> Files:
    """Return the files of the standard library that a site keeps."""
    prefixes = tuple(module + ending for module in LEFT_OUT for ending in ("/", ".py"))
    return {path: content for path, content in unzipped(whole_zip).items() if not path.startswith(prefixes)}
