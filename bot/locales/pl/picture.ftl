picture-player = Gracz { $number }
picture-computer = { $level } (komputer)
picture-chances = Szanse na wygraną
picture-chance = Szansa na wygraną: { $name }
picture-turn = Punkt zwrotny w rundzie { $round }: { $box }, { $points }
picture-turn-round = Punkt zwrotny w rundzie { $round }
picture-swing-alt = { $name }: szansa na wygraną zmieniła się z { $before } na { $after }.
picture-cards-alt = Końcowe karty obok siebie.
