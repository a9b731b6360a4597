"""This package builds the static site. It runs on the publisher's machine, and is no part of the site."""
