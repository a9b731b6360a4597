"""This package speaks the Universal Hive Protocol, both as an engine and as the client of one."""
