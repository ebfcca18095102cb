story-own-turn = ⚡ Fordulópont: { $round }. kör, { $name } beírása ({ $score }). Nyerési esélye előtte **{ $before }**, utána **{ $after }**.
story-rival-turn = ⚡ Fordulópont: { $round }. kör, { $name } beírása ({ $score }). { $winner } nyerési esélye előtte **{ $before }**, utána **{ $after }**.
story-alt = Vonaldiagram a játékosok nyerési esélyéről, körről körre.
story-course-alt = { $name }: legalább { $low }, legfeljebb { $high }, a végén { $last }.
milestone-comeback = Fordítás 10% alatti esélyről
