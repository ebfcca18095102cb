story-own-turn = ⚡ Punkt zwrotny to runda { $round }: { $name } zapisuje { $score } i z **{ $before }** szans na wygraną robi się **{ $after }**.
story-rival-turn = ⚡ Punkt zwrotny to runda { $round }: { $name } zapisuje { $score }, a { $winner } ma **{ $after }** szans na wygraną zamiast **{ $before }**.
story-alt = Wykres liniowy szans każdego gracza na wygraną, tura po turze.
story-course-alt = { $name }: najmniej { $low }, najwięcej { $high }, na końcu { $last }.
milestone-comeback = Wygrana z szans poniżej 10%
