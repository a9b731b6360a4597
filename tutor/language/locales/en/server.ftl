### The web server: what `hive-tutor web` prints, and why a request is refused.

## Starting

web-address = The tutor is at { $address }
web-class-address = Pupils join at { $address } with the class code { $code }.
web-class-unreachable = Only this machine can reach that address. To serve a room, join its network and start again.
web-teachers-address = Your own page, which is not for pupils' eyes: { $address }
web-remembered-lessons = With your lessons from last time: { LIST($paths, joiner: "comma") }
web-how-to-stop = Press Ctrl-C to stop it.
web-port-in-use = Port { $port } is in use. Choose another with --port, or leave that out.
# $cause is in the system's own words.
web-cannot-listen = The tutor cannot listen on { $host }, port { $port }. { $cause }.
web-unknown-host = The tutor cannot listen on { $host }, port { $port }. That is not an address of this machine.

## Refusals

web-wrong-host = The tutor answers only at the address that it printed.
web-foreign-post = Only the tutor's own page may send that.
web-foreign-fetch = Another site may link here, but no more.
web-form-too-long = That is too long.
web-join-first = Join the class first.
web-teachers-only = This is the teacher's page. Its address is printed where the tutor was started.
web-no-such-pupil = There is no such pupil.

## Searches

web-search-out-of-time = The search was stopped at the limit of { $seconds } seconds, and settled nothing.
web-search-not-started = The server could not start a process for that. Try again in a moment.
web-search-process-ended = The search's process ended before it had finished. Try again.
