### Why a typed time was turned down. Every example must be one that the bot reads.

night-time-example = Write it like `20:30` or “8:30 in the evening”.
error-night-time = I cannot find one time of day in that. { night-time-example }
error-night-time-word = I cannot read “**{ $word }**” as part of a time, a weekday or a time zone. { night-time-example }
error-night-time-range = The clock has no such time. { night-time-example }
error-night-time-period = That hour does not clearly fit that part of the day. { night-time-example }
error-night-time-fraction = Halves and quarters differ between languages, so I need the minutes in digits. { night-time-example }
error-night-time-days = That names two different days. Choose one. { night-time-example }
error-night-time-past = That moment has passed. { night-time-example }
error-night-time-far = A timestamp can be at most a week ahead. { night-time-example }
error-night-time-twice = The server’s clocks go back then and show that time twice. Choose another hour. { night-time-example }
night-converted = I converted that to the server’s time zone, whose clock the night follows.
error-night-time-weekday = Name the day of the week too. { night-time-example }
