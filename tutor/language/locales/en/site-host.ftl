# What the static site says when the tutor itself goes wrong.

site-fault = Something went wrong in the tutor, so this page was opened afresh. Your progress is kept.
site-search-failed = The tutor could not finish working that out. Try again.
