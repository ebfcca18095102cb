### Swedish. This translation is model-written.

button-remind-on = Påminn mig
button-remind-off = Sluta påminna
me-remind-on = ⏰ Ospelat dagens spel? Jag pingar 3 timmar före slutet.
me-remind-off = ⏰ Jag kan påminna dig om dagens spel innan det stänger.
reminder = ⏰ **Än finns det tid för dagens spel!** Det stänger { $time }. 🔥 Spela så håller sviten.
reminder-last = Sista påminnelsen, om det inte blir något spel i dag: { $names }
reminder-stopped = 🔕 Du får inga fler påminnelser på den här servern. `/{ $command } me` slår på dem igen.
error-no-place-to-remind = Jag kan inte skicka en påminnelse i den här kanalen. Be om den i en kanal där jag får skriva och spel är tillåtna.
