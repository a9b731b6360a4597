### The story of a game: its chart, its turning points, and what to study next.

## The chart of who stood better.

chart-estimate = estimate
# This has room for 24 characters. White's bars rise, and Black's hang.
chart-terminal-caption = Estimate: ▲White ▼Black
chart-spoken = A chart that estimates who stood better.
chart-spoken-chance = Here White's chance is about { $percent }%.
chart-spoken-marks = { COUNT($numbers) ->
    [one] Move { LIST($numbers) } is marked.
   *[other] Moves { LIST($numbers) } are marked.
}
