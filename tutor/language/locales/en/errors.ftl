### What any error is made of.

# $place is a file, or a part of one.
error-at = { $place }: { $cause }
