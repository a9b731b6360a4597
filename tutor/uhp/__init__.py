"""The Universal Hive Protocol, as an engine and as a client of one."""
