story-own-turn = Fordulópont: { $round }. kör, { $name } beírása ({ $score }). Nyerési esélye előtte **{ $before }**, utána **{ $after }**.
story-rival-turn = Fordulópont: { $round }. kör, { $name } beírása ({ $score }). { $winner } nyerési esélye előtte **{ $before }**, utána **{ $after }**.
story-dropped-out = Egy ellenfél kiesett. { $winner } nyerési esélye előtte **{ $before }**, utána **{ $after }**.
story-tie = Döntetlen lett, ez fél győzelem.
story-alt = Grafikon: { $name } nyerési esélye körről körre. Kezdetben { $first }, mélyponton { $low }, végül { $last }.
milestone-comeback = Fordítás 10% alatti esélyről
button-in-full = Részletek
