### Swedish. This translation is model-written.

game = Spel
practice = Träning
daily = Dagens spel
host = värd
out = ute
ends = slutar
deleted-player = F.d. spelare
done = Klart.

button-join = Gå med
button-leave = Lämna
button-begin = Start
button-begin-alone = Spela själv
button-add-computer = Lägg till dator
button-options = Alternativ
button-undo = Ångra
button-undo-named = Ångra drag av { $name }
button-hint = Tips
button-cards = Protokoll
button-open = Öppna
button-refresh = Uppdatera
button-quit = Ge upp
button-rematch = Revansch
button-review = Analys
button-share = Dela
button-previous = Bakåt
button-next = Nästa
button-resume = Öppna { $game }
button-go = Till spelet
button-thread = Nytt bord i en tråd
button-aside = Lägg det åt sidan

title-lobby = Nytt spel
title-rematch = Revansch
lobby-who = Vilka spelar?
lobby-you-host = Du är redan med, som värd. Vänta tills vännerna trycker på **{ $join }**, eller tryck på **{ $begin }** för att börja nu.
lobby-host-chooses = Värden, { $name }, väljer hur ni spelar.
lobby-left = Du har lämnat spelet.
title-closed = Inget spel den här gången
lobby-gather = **Vill du vara med? Tryck på { button-join }.**
lobby-begin = **Värden trycker på { button-begin }** när alla är med.
lobby-mode-turns = Ni turas om att slå.
lobby-mode-party = **Party:** alla spelar samtidigt, med samma tärningar.
lobby-pace-turns-blitz = Är ni flera: 20 sekunder per slag eller val av ruta.
lobby-pace-turns-live = Är ni flera: 2 minuter per slag eller val av ruta.
lobby-pace-turns-slow = Är ni flera: 24 timmar per slag eller val av ruta.
lobby-pace-party-blitz = Varje runda får ta 1 minut.
lobby-pace-party-live = Varje runda får ta 6 minuter.
lobby-pace-party-slow = Varje runda får ta 3 dagar.
lobby-hints = Tips är på, så spelet räknas inte på topplistorna.
lobby-seated = Vid bordet: { $seated } av { $seats }
lobby-closes = Händer inget stängs lobbyn
computer-menu = Datorer och tips…
computer-add = Lägg till dator: { $level }
computer-remove = Ta bort { $name }
computer-hints-on = { button-practice }
computer-hints-off = Stäng av tips
rematch-joined = Revanschen var redan öppen, så du har fått en plats där.
thread-name = Tärning med { $name }
thread-opened = Ditt bord står klart i { $thread }.
put-aside = Ditt spel är lagt åt sidan. `/{ $command } games` tar fram det igen.

last-score = { $name } fick { $points } på { $box } med { $dice }.
last-timeout = ⏰ Tiden tog slut för { $name }: { $points } på { $box } med { $dice }.
last-keeps = Sparade { $keeps }.
last-undone = { $name } ångrade sitt val.
board-below = Fortsätter nedan.
nothing = inget
title-parked = Pausat
parked = Det här solospelet lämnade plats åt ett annat. { $name } kan fortsätta det privat.
party-thinking = Funderar än: { $thinking } av { $players }
waiting = Väntar på { $players } spelare

announce-left = { $name } lämnade spelet.
announce-kicked = { $name } tog bort { $target } från spelet.
announce-ended = { $name } avbröt spelet.
announce-vote = { $name } vill avbryta spelet utan resultat. Alla som är kvar måste godkänna med `/{ $command } end`.
moderator-behind = Du ligger under i spelet, eller så är ett protokoll redan fullt. Därför räknas du som en spelare som röstar, inte som moderator.
ask-leave = **Lämna spelet?** Du kan inte komma tillbaka.
ask-leave-cost = Lämnar du nu kommer du sist.
button-confirm-leave = Ja, lämna
button-stay = Spela vidare

title-final = Spelet är slut
title-cards = Protokoll
cards-out = 🚪 { $name } är ute ur spelet
title-abandoned = Inget resultat
headline-alone = { $name } fick { $points } poäng
headline-win = 🏆 { $winners ->
        [one] { $names } vinner
       *[other] { $names } delar på vinsten
    }
headline-many = 🏆 { $winners } spelare delar på vinsten
headline-among-people = 🏆 Bäst av människorna: { $names }
headline-no-winner = Ingen vinst räknas i det här spelet
why-no-win = Den som spelar vidare utan någon annan avstår vinsten: { $names }.
why-clock = Ett protokoll som klockan har fyllt i till största delen hamnar sist: { $names }.
why-all-left = Alla lämnade före slutet.
why-others-left = De andra lämnade spelet.
record-server = ⭐ Nytt serverrekord för { $name }!
record-personal = ✨ Nytt personbästa för { $name }!
# As in English.
rating-change = rating { $rating } ({ $change })
result-five = 🎉 Yatzy: { $names }
result-bonus = 🎯 Tog bonusen: { $names }
result-flawless = 🧠 { $name } valde nästan perfekt
voided = En admin har ogiltigförklarat spelet.
ending-empty = Ingen spelar längre.
ending-unearned = En vinst kräver ett halvt protokoll, ifyllt av spelaren och inte av klockan. Så ingen får något resultat.
ending-ended = Spelet avbröts.
ending-expired = Ingen startade spelet, så lobbyn har stängts.
ending-unreachable = Spelet stängdes eftersom boten inte kom åt kanalen.

daily-rank = 🏅 Plats { $rank } av { $players }
daily-streak = 🔥 Svit: { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    }
daily-perfect = 🤖 Perfekt spel gav { $points } med de här tärningarna
daily-players = { $players } spelare spelade klart
daily-opens = Din analys öppnas
daily-share = 🎲 { $name } fick **{ $points }** i dagens spel { $day }
daily-here = Här kommer dagens spel (`/{ $command } daily`) och vinnarna varje dag.
daily-invite = Spela dagens tärningar med `/{ $command } daily`

title-games = Dina spel
games-none = Du har inga öppna spel här. Starta ett med `/{ $command } start`.
games-waiting = runda { $round }
games-lobby = inte startat

lobby-menu-rules = Regler: { $chosen }
lobby-menu-pace = Tempo: { $chosen }
lobby-speed-blitz = Blixt
# As in English.
lobby-speed-live = Live
lobby-speed-slow = Lugnt
cmd-start-opponent = Bjud in någon att spela

headline-margin = 🏆 { $name } vinner med { $points } poängs marginal
more-players = Och { $players } till: tryck på Protokoll
button-fair = Rent spel
fair-about = Varje slag kommer ur ett hemligt slumpfrö, som bestämdes före första slaget. Fröets hash står nedan. När spelet är slut visas även fröet här, och `/{ $command } record` ger en logg där vem som helst kan kontrollera varje slag.
fair-hash = Slumpfröets hash (SHA-256)
fair-seed = Slumpfröet
