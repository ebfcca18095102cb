button-milestones = Milestones
milestones-reached = Reached
milestones-ahead = Still to get
milestones-new = 🏅 { $number ->
        [one] Milestone
       *[other] Milestones
    } for { $names }: { $milestones }
milestones-more = 🏅 New milestones: +{ $number }
milestone-five = Five of a kind
milestone-two-fives = Five of a kind twice in a game
milestone-no-zero = A card with no zero
milestone-points-300 = 300 points
milestone-points-400 = 400 points
milestone-beat-perfect = A win over the best computer
milestone-flawless = Under 5 points given away
milestone-streak-7 = A daily streak of 7
milestone-streak-30 = A daily streak of 30
milestone-season = A season won
milestone-night = A game night won
rivals-lead = { $name } leads { $score }
rivals-even = All square at { $score }
rivals-first = ⚔️ First meeting. { $standing }
rivals-ties = { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
rivals-run = { $wins } in a row
rivals-run-by = { $wins } in a row for { $name }
button-step-up = Try { $level }
stats-computers = 🤖 Won–lost: { $records }
stats-computers-tied = 🤖 Won–lost–tied: { $records }
milestone-cup = A cup won
progress-best = Best so far: { $value }
progress-streak = Streak now: { $value }
milestones-counted = Games with hints or real dice do not count.
milestones-withheld = Today’s daily game is added when its day closes.
