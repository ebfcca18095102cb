story-own-turn = Punkt zwrotny to runda { $round }: { $name } zapisuje { $score } i z **{ $before }** szans na wygraną robi się **{ $after }**.
story-rival-turn = Punkt zwrotny to runda { $round }: { $name } zapisuje { $score }, a { $winner } ma **{ $after }** szans na wygraną zamiast **{ $before }**.
story-dropped-out = Rywal odpada z gry, a { $winner } ma **{ $after }** szans na wygraną zamiast **{ $before }**.
story-tie = Remis liczy się jako pół wygranej.
story-alt = Wykres szans na wygraną, tura po turze. { $name }: na początku { $first }, najmniej { $low }, na końcu { $last }.
milestone-comeback = Wygrana z szans poniżej 10%
button-in-full = Szczegóły
