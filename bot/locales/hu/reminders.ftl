### Emlékeztető a napi játékra.

button-remind-on = Emlékeztess
button-remind-off = Ne emlékeztess
me-remind-on = ⏰ Ha hátravan a napi játék, zárás előtt 3 órával szólok.
me-remind-off = ⏰ Zárás előtt emlékeztethetlek a napi játékra.
reminder = ⏰ **Még van idő a napi játékra!** Vége: { $time }. 🔥 Játssz, hogy ne szakadjon meg a sorozat.
reminder-last = Utolsó emlékeztető, ha ma is elmarad a játék: { $names }
reminder-stopped = 🔕 Ezen a szerveren nem kapsz több emlékeztetőt. Itt kapcsolhatod vissza: `/{ $command } me`
error-no-place-to-remind = Ebbe a csatornába nem tudok emlékeztetőt küldeni. Kérd olyanban, ahová írhatok, és ahol szabad játszani.
