// Model-written, in the terms of the games' locale, which has the phrases that the hub shares.
import games from '@games/react/locales/de';

export const own = {
  '200 rows': '200 Reihen',
  '2048 race': '2048-Rennen',
  '3 colours': '3 Farben',
  '4 colours': '4 Farben',
  '5×5, four new tiles': '5×5, vier neue Steine',
  'A 3×3 board': 'Ein 3×3-Brett',
  'A character in it is wrong. Check it, or copy it again.':
    'Ein Zeichen darin ist falsch. Prüfe den Code oder kopiere ihn erneut.',
  'A code takes your streak, stars, bests and medals to another device. It needs no account, and both devices keep all that they have.':
    'Ein Code bringt Serie, Sterne, Rekorde und Medaillen auf ein anderes Gerät. Du brauchst kein Konto, und beide Geräte behalten alles.',
  'A duel is for two. The others must choose to watch first.':
    'Ein Duell ist für zwei. Die anderen müssen erst aufs Zuschauen wechseln.',
  'A fast chain': 'Eine schnelle Kette',
  'A few lines for a chat, with nothing given away.':
    'Ein paar Zeilen für den Chat, ohne etwas zu verraten.',
  'A friend plays the same game, with your {score} to beat, against your ghost.':
    'Andere spielen dasselbe Spiel gegen deinen Geist. Zu schlagen: {score}.',
  'A friend plays the same game, with your {score} to beat.':
    'Andere spielen dasselbe Spiel gegen dein Ergebnis: {score}.',
  'A friend plays the same game, with {score} to beat, against its ghost.':
    'Andere spielen dasselbe Spiel gegen seinen Geist. Zu schlagen: {score}.',
  'A friend plays the same game, with {score} to beat.':
    'Andere spielen dasselbe Spiel. Zu schlagen: {score}.',
  'A friend plays the same game.': 'Andere spielen dasselbe Spiel.',
  'A friend sees the replay of its {count} [move|moves].':
    'Andere sehen das Replay mit {count} [Zug|Zügen].',
  'A friend sees the replay of your {count} [move|moves].':
    'Andere sehen dein Replay mit {count} [Zug|Zügen].',
  'A heart-shaped track': 'Eine Bahn in Herzform',
  'A mole digging through coloured slabs': 'Ein Maulwurf gräbt sich durch bunte Blöcke',
  'A name has 1 to {most} characters that can be seen.':
    'Ein Name hat 1 bis {most} sichtbare Zeichen.',
  'A part of it could not be fetched. Check your connection. Your games are kept.':
    'Ein Teil ließ sich nicht abrufen. Prüfe deine Verbindung. Deine Spiele bleiben erhalten.',
  'A part of this page broke. Your games are kept. Reload to get it back.':
    'Ein Teil dieser Seite ist abgestürzt. Deine Spiele bleiben erhalten. Lade die Seite neu.',
  'A part of this page did not load. Check your connection, then reload.':
    'Ein Teil dieser Seite wurde nicht geladen. Prüfe deine Verbindung und lade neu.',
  'A past day opens for practice, which changes no medal or streak.':
    'Vergangene Tage sind zum Üben da. Medaillen und Serie ändern sich nicht.',
  'A room’s code has six letters and digits. Check it, or ask for the link again.':
    'Ein Raumcode hat sechs Buchstaben und Ziffern. Prüfe ihn oder frag noch einmal nach dem Link.',
  'A round is under way. Choose when it is over.': 'Eine Runde läuft. Wähle, wenn sie vorbei ist.',
  'A saved game was left out: {cause}': 'Ein Spielstand wurde ausgelassen: {cause}',
  'A shaft twice as wide': 'Ein doppelt breiter Schacht',
  'A teapot firing a red marble into a chain of marbles':
    'Eine Teekanne schießt eine rote Kugel in eine Kugelkette',
  'A tie, at {target}': 'Gleichstand bei {target}',
  'A tie': 'Gleichstand',
  'A track in a knot': 'Eine verknotete Bahn',
  'A waiting score in {game} was not posted. {cause}':
    'Ein wartendes Ergebnis in {game} wurde nicht eingetragen. {cause}',
  'A winding track': 'Eine kurvige Bahn',
  'A {thing} did not fit: this browser’s storage is full or switched off.':
    'Kein Platz für: {thing}. Der Speicher dieses Browsers ist voll oder abgeschaltet.',
  'A {thing} was left out: {cause}': 'Ausgelassen: {thing}. {cause}',
  'Accuracy in {count} [game|games], from {first} on {firstDay} to {last} on {lastDay}':
    'Genauigkeit in {count} [Spiel|Spielen], von {first} am {firstDay} bis {last} am {lastDay}',
  'Add to this device': 'Zu diesem Gerät hinzufügen',
  'Added.': 'Hinzugefügt.',
  'Added. Your streak of {count} [day|days] goes on from here.':
    'Hinzugefügt. Deine Serie von {count} [Tag|Tagen] geht hier weiter.',
  'All games': 'Alle Spiele',
  'All games of {name} go from your history, with their replays.':
    'Alle Spiele von {name} verschwinden samt Replays aus deinem Verlauf.',
  'All get the same game. The best score in three minutes wins.':
    'Alle spielen dasselbe Spiel. Die meisten Punkte in drei Minuten gewinnen.',
  'All get the same shaft. The first to the bottom wins.':
    'Alle graben im selben Schacht. Wer zuerst unten ist, gewinnt.',
  'All seats are taken. You can watch.': 'Alle Plätze sind besetzt. Du kannst zuschauen.',
  'All time': 'Gesamt',
  'All you play is kept in this browser. An export holds your games, scores, progress and settings, and an import adds them to what is here.':
    'Alles, was du spielst, bleibt in diesem Browser. Ein Export enthält Spiele, Ergebnisse, Fortschritt und Einstellungen. Ein Import fügt sie dem Vorhandenen hinzu.',
  'Also in play': 'Ebenfalls begonnen',
  'An export holds everything.': 'Ein Export enthält alles.',
  'Anyone can then see this name, and watch the game. There is no account.':
    'Alle können dann diesen Namen und das Spiel sehen. Es gibt kein Konto.',
  'Ask the browser to keep them': 'Browser bitten, sie zu behalten',
  'At 0:00 the clock plays for you.': 'Bei 0:00 zieht die Uhr für dich.',
  Average: 'Schnitt',
  Away: 'Abwesend',
  'Be the first': 'Mach den Anfang',
  'Beat your best': 'Schlag deinen Rekord',
  Bests: 'Rekorde',
  Chart: 'Diagramm',
  'Race to the bottom in ten seconds, or dive as deep as you dare under falling blocks.':
    'Sei in zehn Sekunden unten, oder wage dich unter fallenden Blöcken in die Tiefe.',
  'Big tiles to join': 'Große Steine verschmelzen',
  Blue: 'Blau',
  'Board @ranking': 'Rangliste',
  Bronze: 'Bronze',
  Browser: 'Browser',
  'Bubble Jam race': 'Bubble-Jam-Rennen',
  'By forfeit': 'Durch Aufgabe',
  Calendar: 'Kalender',
  'Came in: {list}.': 'Übernommen: {list}.',
  'Caves to fall through': 'Höhlen zum Durchfallen',
  'Check your connection.': 'Prüfe deine Verbindung.',
  'Choice of board': 'Auswahl der Rangliste',
  'Choose a game': 'Spiel wählen',
  Code: 'Code',
  Colour: 'Farbe',
  Config: 'Konfiguration',
  Continue: 'Fortsetzen',
  Contrast: 'Kontrast',
  'Copied unread: {count} [value|values], damaged or from a newer release.':
    'Ungelesen kopiert: {count} [Wert|Werte], beschädigt oder aus einer neueren Version.',
  'Copied.': 'Kopiert.',
  Copy: 'Kopieren',
  'Copy code': 'Code kopieren',
  'Copy link': 'Link kopieren',
  'Copy result': 'Ergebnis kopieren',
  'Copy the code': 'Code kopieren',
  Corners: 'Ecken',
  Daily: 'Tagesaufgabe',
  'Daily challenge': 'Tagesaufgabe',
  'Daily challenges are ranked apart.': 'Tagesaufgaben haben eigene Ranglisten.',
  'Daily practice': 'Tagesaufgabe, Übung',
  Dark: 'Dunkel',
  Default: 'Standard',
  'Delete all {count} games': 'Alle {count} Spiele löschen',
  'Delete {count} [game|games]': '{count} [Spiel|Spiele] löschen',
  'Delete {count} [game|games]?': '{count} [Spiel|Spiele] löschen?',
  'Deleted {count} [game|games].': '{count} [Spiel|Spiele] gelöscht.',
  'Developer tools': 'Entwicklerwerkzeuge',
  'Dig race': 'Dig-Rennen',
  'Done @daily': 'Erledigt',
  'Drills everywhere': 'Überall Bohrer',
  'Duel, easy bot': 'Duell, leichter Bot',
  'Duel, hard bot': 'Duell, schwerer Bot',
  'Duel, normal bot': 'Duell, normaler Bot',
  'Each day’s medals appear here.': 'Hier erscheinen die Medaillen jedes Tages.',
  'Each one will be here with its replay, beside your best, your average and a chart of how you improve.':
    'Jedes erscheint hier mit seinem Replay, dazu dein Rekord, dein Schnitt und eine Kurve deiner Fortschritte.',
  Effects: 'Effekte',
  Embed: 'Einbetten',
  'Emoji tiles on a lawn': 'Emoji-Steine auf einem Rasen',
  'Emojinos duel': 'Emojinos-Duell',
  'Emojinos race': 'Emojinos-Rennen',
  Export: 'Exportieren',
  'Exporting…': 'Wird exportiert …',
  Files: 'Dateien',
  'Finished: {names}.': 'Fertig: {names}.',
  Font: 'Schrift',
  'From this device': 'Von diesem Gerät',
  Full: 'Voll',
  Game: 'Spiel',
  'Game Hub daily, {day}': 'Game-Hub-Tagesaufgabe, {day}',
  Games: 'Spiele',
  'Gave up': 'Aufgegeben',
  Giant: 'Mega',
  'Give up': 'Aufgeben',
  'Go to the games': 'Zu den Spielen',
  Gold: 'Gold',
  Green: 'Grün',
  Guest: 'Gast',
  Hazards: 'Fallen',
  'Hazards everywhere': 'Überall Fallen',
  Height: 'Höhe',
  High: 'Hoch',
  History: 'Verlauf',
  Huge: 'Riesig',
  Import: 'Importieren',
  'Imported in part.': 'Teilweise importiert.',
  'Imported.': 'Importiert.',
  'In play': 'Begonnen',
  'In this room': 'In diesem Raum',
  Inspect: 'Inspektor',
  'Invite friends': 'Freunde einladen',
  'It changes no medal or streak': 'Medaillen und Serie ändern sich nicht',
  'It has been changed since it was exported, so none of it is trusted.':
    'Die Datei wurde nach dem Export verändert, daher wird nichts übernommen.',
  'It has other text around it. Keep only the part from the first { to the last }.':
    'Drumherum steht anderer Text. Behalte nur den Teil von der ersten { bis zur letzten }.',
  'It holds no game that can be played here. ({cause})':
    'Darin ist kein Spiel, das sich hier spielen lässt. ({cause})',
  'It holds the results of your last 31 days of play, and no replays.':
    'Er enthält die Ergebnisse deiner letzten 31 Spieltage, aber keine Replays.',
  'It is cut short, or damaged: it is no longer valid JSON.':
    'Die Datei ist abgeschnitten oder beschädigt: kein gültiges JSON mehr.',
  'It is empty.': 'Die Datei ist leer.',
  'It is from a newer release. Reload to get that one.':
    'Das stammt aus einer neueren Version. Lade neu, um sie zu bekommen.',
  'It is larger than {most} MB.': 'Die Datei ist größer als {most} MB.',
  'It is longer than the {most} characters that a link may have.':
    'Er ist länger als die {most} Zeichen, die ein Link haben darf.',
  'It is not a replay or an export of Game Hub.':
    'Das ist weder ein Replay noch ein Export von Game Hub.',
  'It is too large to import. Delete some games first.':
    'Die Datei ist zu groß für einen Import. Lösche zuerst einige Spiele.',
  'It needs React 18.2 or later.': 'Benötigt React 18.2 oder neuer.',
  'It should hold {count} moves, but does not.':
    'Es sollten {count} Züge enthalten sein, sind es aber nicht.',
  'It unpacks to more than {most} MB, which is the limit.':
    'Entpackt sind es mehr als die erlaubten {most} MB.',
  'It was changed on its way, or is from a newer release. Reload to get that.':
    'Er wurde unterwegs verändert oder stammt aus einer neueren Version. Lade neu, um sie zu bekommen.',
  'It was changed on its way. Ask for it again.':
    'Der Inhalt wurde unterwegs verändert. Lass ihn dir noch einmal schicken.',
  'It was cut short. Ask for the whole of it.':
    'Der Inhalt ist abgeschnitten. Lass ihn dir vollständig schicken.',
  'It was cut short: {count} of its {length} characters arrived. Ask for the whole of it.':
    'Der Inhalt ist abgeschnitten: {count} von {length} Zeichen kamen an. Lass ihn dir vollständig schicken.',
  'Its callbacks show here as you play.': 'Hier erscheinen die Callbacks, während du spielst.',
  'JSON, like {sample}': 'JSON, etwa {sample}',
  Join: 'Beitreten',
  'Just watch': 'Nur zuschauen',
  'Keep your {count}-day streak': 'Halte deine {count}-Tage-Serie',
  Language: 'Sprache',
  Large: 'Groß',
  'Lay a tile, and watch one little story set off the next. Then write your own.':
    'Leg einen Stein und sieh zu, wie eine kleine Geschichte die nächste auslöst. Dann schreib eigene.',
  Leaderboards: 'Ranglisten',
  Leave: 'Verlassen',
  'Left out, since this browser has its own: {list}.':
    'Ausgelassen, da dieser Browser eigene hat: {list}.',
  'Let the wind help': 'Lass den Wind helfen',
  'Level {number}': 'Level {number}',
  Light: 'Hell',
  'Link to this room': 'Link zu diesem Raum',
  'Link to try my seed': 'Link zum Nachspielen meines Spiels',
  'Link to try this seed': 'Link zum Nachspielen dieses Spiels',
  'Link to watch my game': 'Link zum Ansehen meines Spiels',
  'Link to watch this game': 'Link zum Ansehen dieses Spiels',
  'Make a move first.': 'Mach zuerst einen Zug.',
  'Make the honey': 'Mach den Honig',
  Medals: 'Medaillen',
  'Melt ice for flowers': 'Schmilz Eis für Blumen',
  Mode: 'Modus',
  'Modes of {game}': 'Modi von {game}',
  Mono: 'Mono',
  Month: 'Monat',
  Motion: 'Bewegung',
  'Move your progress': 'Fortschritt übertragen',
  'Move your progress to another device': 'Fortschritt auf ein anderes Gerät übertragen',
  'Move your progress with a short code': 'Fortschritt mit einem kurzen Code übertragen',
  Moves: 'Züge',
  Music: 'Musik',
  Name: 'Name',
  'New here: {gains}.': 'Neu hier: {gains}.',
  'New here: {gains}. Your streak will be {count} [day|days].':
    'Neu hier: {gains}. Deine Serie hat dann {count} [Tag|Tage].',
  'Next month': 'Nächster Monat',
  'Next: {game}': 'Weiter: {game}',
  'No account and no ads. Your games wait here for you.':
    'Kein Konto, keine Werbung. Deine Spiele warten hier auf dich.',
  'No finished game of {game} yet': 'Noch kein beendetes Spiel in {game}',
  'No replay': 'Kein Replay',
  'No score here yet.': 'Hier gibt es noch kein Ergebnis.',
  'No score this week.': 'Diese Woche gibt es kein Ergebnis.',
  'No score today.': 'Heute gibt es kein Ergebnis.',
  'No score was posted here under the earlier rules.':
    'Nach den früheren Regeln wurde hier kein Ergebnis eingetragen.',
  'No score was posted that day.': 'An diesem Tag wurde kein Ergebnis eingetragen.',
  'No streak yet': 'Noch keine Serie',
  'Nobody has done anything for an hour.': 'Eine Stunde lang hat niemand etwas getan.',
  'Nobody scored': 'Niemand hat gepunktet',
  'None yet': 'Noch keins',
  'Not all of it was added.': 'Nicht alles wurde hinzugefügt.',
  'Not listed: {count} [game|games], damaged or from a newer release. Nothing has been removed.':
    'Nicht aufgeführt: {count} [Spiel|Spiele], beschädigt oder aus einer neueren Version. Nichts wurde entfernt.',
  'Not listed: {count} [game|games]. {cause} Nothing has been removed.':
    'Nicht aufgeführt: {count} [Spiel|Spiele]. {cause} Nichts wurde entfernt.',
  'Not ready': 'Nicht bereit',
  'Not solved': 'Nicht gelöst',
  'Nothing in it was new.': 'Nichts darin war neu.',
  'Nothing to move yet. Your code will be here after your first game.':
    'Noch nichts zu übertragen. Nach deinem ersten Spiel steht hier dein Code.',
  'Nothing was exported.': 'Nichts wurde exportiert.',
  Nowhere: 'Nirgends',
  'Numbered tiles on a board': 'Zahlensteine auf einem Brett',
  Off: 'Aus',
  'Offline. Play on, and your moves will follow.': 'Offline. Spiel weiter, deine Züge folgen.',
  'Offline. Reconnecting…': 'Offline. Neue Verbindung …',
  On: 'An',
  'One finished challenge a day keeps your streak.':
    'Eine beendete Aufgabe pro Tag hält deine Serie am Leben.',
  'One more go': 'Noch eine Runde',
  'Only this computer can join. To let other devices in, start the server with:':
    'Nur dieser Computer kann beitreten. Für andere Geräte starte den Server mit:',
  'Open a replay': 'Replay öffnen',
  'Open code': 'Code öffnen',
  'Opening the room…': 'Der Raum wird geöffnet …',
  'Opening {name}…': '{name} wird geöffnet …',
  'Page not found': 'Seite nicht gefunden',
  'Par {par}': 'Par {par}',
  Period: 'Zeitraum',
  'Persistent storage is granted: this browser keeps your games until you delete them.':
    'Dauerhafter Speicher ist erlaubt: Dieser Browser behält deine Spiele, bis du sie löschst.',
  'Persistent storage is not granted: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.':
    'Dauerhafter Speicher ist nicht erlaubt: Dieser Browser kann deine Spiele bei Platzmangel oder nach einer Woche Pause löschen. Ein Export ist davor sicher.',
  'Persistent storage was refused: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.':
    'Dauerhafter Speicher wurde abgelehnt: Dieser Browser kann deine Spiele bei Platzmangel oder nach einer Woche Pause löschen. Ein Export ist davor sicher.',
  'Plain HTML': 'Reines HTML',
  Play: 'Spielen',
  'Play on from here': 'Ab hier weiterspielen',
  'Play together': 'Zusammen spielen',
  'Play {game}': '{game} spielen',
  'Play {game} without it': '{game} ohne den Link spielen',
  'Played by': 'Gespielt von',
  'Playing together needs the hub’s own server, and this site has none.':
    'Zum gemeinsamen Spielen braucht der Hub seinen eigenen Server, und diese Website hat keinen.',
  Post: 'Eintragen',
  'Post score': 'Ergebnis eintragen',
  'Post {score}': '{score} eintragen',
  'Posted, at rank': 'Eingetragen auf Platz',
  'Posting…': 'Wird eingetragen …',
  Practice: 'Übung',
  'Practice: {outcome}': 'Übung: {outcome}',
  Practise: 'Üben',
  'Previous month': 'Voriger Monat',
  'Put a game on your site': 'Hol ein Spiel auf deine Seite',
  'Puzzle {number}': 'Rätsel {number}',
  'QR code of the link': 'QR-Code des Links',
  'Rabbits that multiply': 'Hasen, die sich vermehren',
  Race: 'Antreten',
  'Raise the hens': 'Zieh die Hennen groß',
  Random: 'Zufällig',
  'Rank {rank} · Leaderboard': 'Platz {rank} · Rangliste',
  Ready: 'Bereit',
  'Ready @state': 'Bereit',
  Reduced: 'Reduziert',
  Reload: 'Neu laden',
  Rematch: 'Revanche',
  'Replay of {name}': 'Replay von {name}',
  Results: 'Ergebnisse',
  'Retry challenge': 'Aufgabe wiederholen',
  'Ripen the grapes': 'Lass die Trauben reifen',
  'Rocks all around': 'Ringsum Felsen',
  'Room code': 'Raumcode',
  Roomy: 'Luftig',
  Round: 'Rund',
  'Round {number}': 'Runde {number}',
  'Row {row}': 'Reihe {row}',
  'Saved as {name}, with {count} [game|games] of your history.':
    'Gespeichert als {name}, mit {count} [Spiel|Spielen] aus deinem Verlauf.',
  'Saves and callbacks': 'Spielstände und Callbacks',
  Scores: 'Ranglisten',
  'Scores of {count} [game|games], from {first} on {firstDay} to {last} on {lastDay}':
    'Ergebnisse aus {count} [Spiel|Spielen], von {first} am {firstDay} bis {last} am {lastDay}',
  'See all games': 'Alle Spiele ansehen',
  'See the leaderboard': 'Rangliste ansehen',
  'See today’s': 'Zur heutigen',
  'See your history': 'Verlauf ansehen',
  'See yours': 'Zu deiner',
  Seed: 'Seed',
  Send: 'Senden',
  'Send link': 'Link senden',
  'Send the link to a friend to begin.': 'Schick jemandem den Link, um loszulegen.',
  Serif: 'Serif',
  'Serve the folder {folder} as {path}.': 'Stell den Ordner {folder} unter {path} bereit.',
  'Set aside in the Emojinos sandbox, under “Keep and share”: {count} rule [text|texts].':
    'Im Emojinos-Sandkasten unter „Sichern und teilen“ abgelegt: {count} [Regeltext|Regeltexte].',
  'Set aside in your history, as unfinished: the file’s {list}. Your own games in play are as they were.':
    'Aus der Datei als unbeendet im Verlauf abgelegt: {list}. Deine eigenen begonnenen Spiele bleiben unverändert.',
  Settings: 'Einstellungen',
  Share: 'Teilen',
  'Share result': 'Ergebnis teilen',
  'Show all {count}': 'Alle {count} zeigen',
  'Show more': 'Mehr zeigen',
  'Show older games': 'Ältere Spiele zeigen',
  'Shown {width} px wide, which is all the room here.':
    '{width} px breit gezeigt, mehr Platz ist hier nicht.',
  Silver: 'Silber',
  'Six colours': 'Sechs Farben',
  'Slide the tiles, join the twins, and see how far one small board can take you.':
    'Schieb die Steine, verschmilz die Paare und sieh, wie weit dich ein kleines Brett bringt.',
  'Small games,': 'Kleine Spiele,',
  Soft: 'Weich',
  'Some characters are missing. Copy the whole of it again.':
    'Es fehlen Zeichen. Kopiere den ganzen Code noch einmal.',
  'Some characters are missing: it has {count} of {length}. Copy the whole of it again.':
    'Es fehlen Zeichen: Er hat {count} von {length}. Kopiere den ganzen Code noch einmal.',
  'Some damaged or newer values were left out, for want of room.':
    'Einige beschädigte oder neuere Werte wurden aus Platzmangel ausgelassen.',
  Sound: 'Ton',
  'Sound effects': 'Soundeffekte',
  Square: 'Eckig',
  Standard: 'Standard',
  Standings: 'Zwischenstand',
  Stars: 'Sterne',
  'Start here': 'Fang hier an',
  'Start on a full board': 'Start auf vollem Brett',
  'Start without them': 'Ohne sie starten',
  Statistics: 'Statistik',
  'Storage is full or switched off, so it cannot wait.':
    'Der Speicher ist voll oder abgeschaltet, daher kann es nicht warten.',
  Streak: 'Serie',
  System: 'System',
  'Text to copy': 'Text zum Kopieren',
  'That day has not begun here.': 'Dieser Tag hat hier noch nicht begonnen.',
  'That is not JSON, whose names need "quotes" too.':
    'Das ist kein JSON. Dort brauchen auch Namen "Anführungszeichen".',
  'That is too much text. Paste only the code.': 'Das ist zu viel Text. Füge nur den Code ein.',
  'That language did not load. Check your connection, then reload.':
    'Die Sprache wurde nicht geladen. Prüfe deine Verbindung und lade neu.',
  'The address has more than one seed. Keep just one.':
    'Die Adresse enthält mehr als einen Seed. Behalte nur einen.',
  'The best games will be here to watch. Finish one with no undo or hint, and post it from its end screen.':
    'Hier gibt es die besten Spiele zum Ansehen. Beende eines ohne Rückgängig oder Tipp und trag es am Ende ein.',
  'The board in the address does not exist, so this is another.':
    'Die Rangliste aus der Adresse gibt es nicht. Dies ist eine andere.',
  'The board of {day} is not open.': 'Die Rangliste vom {day} ist nicht geöffnet.',
  'The bot played, so this wins no medal': 'Der Bot hat gespielt, daher gibt es keine Medaille',
  'The challenge of {day} is not open yet. Here it is still {today}.':
    'Die Aufgabe vom {day} ist noch nicht offen. Hier ist noch der {today}.',
  'The clipboard is not open to this page. Copy it from here:':
    'Diese Seite darf die Zwischenablage nicht nutzen. Kopiere von hier:',
  'The clock played for you. A third miss in a row loses.':
    'Die Uhr hat für dich gezogen. Beim dritten Mal in Folge verlierst du.',
  'The clock played for {name}.': 'Die Uhr hat für {name} gezogen.',
  'The code or link from your other device': 'Code oder Link von deinem anderen Gerät',
  'The database is away. Try again soon.':
    'Die Datenbank ist nicht erreichbar. Versuch es gleich noch einmal.',
  'The day in the address is not a date. Write it as ?daily={today}.':
    'Der Tag in der Adresse ist kein Datum. Schreib ihn als ?daily={today}.',
  'The game is too long for the score server’s host.':
    'Das Spiel ist zu lang für den Host des Ranglistenservers.',
  'The game starts when all are ready.': 'Es geht los, wenn alle bereit sind.',
  'The game waited too long to be replayed. Try again soon.':
    'Das Spiel hat zu lange auf seine Prüfung gewartet. Versuch es gleich noch einmal.',
  'The packages are not published: the README says how to install them from the repository.':
    'Die Pakete sind nicht veröffentlicht. Die README erklärt, wie du sie aus dem Repository installierst.',
  'The rest of its games were left out, since the history could not be written. {cause} Keep the file, and import it again later.':
    'Die übrigen Spiele wurden ausgelassen, da sich der Verlauf nicht schreiben ließ. {cause} Behalte die Datei und importiere sie später erneut.',
  'The run in it is not finished.': 'Der Lauf darin ist nicht beendet.',
  'The score server did not answer.': 'Der Ranglistenserver hat nicht geantwortet.',
  'The score server’s answer could not be read.':
    'Die Antwort des Ranglistenservers war nicht lesbar.',
  'The score server’s host answered with error {status}.':
    'Der Host des Ranglistenservers meldet Fehler {status}.',
  'The seed in the address has {count} characters. The limit is {most}.':
    'Der Seed in der Adresse hat {count} Zeichen. Erlaubt sind {most}.',
  'The seed in the address is empty. Put any text after “seed=”.':
    'Der Seed in der Adresse ist leer. Schreib beliebigen Text hinter „seed=“.',
  'The server cannot be reached. Trying again…': 'Der Server ist nicht erreichbar. Neuer Versuch …',
  'The server did not understand this page. Reload it.':
    'Der Server hat diese Seite nicht verstanden. Lade sie neu.',
  'The server does not take that name. Try a plainer one.':
    'Der Server nimmt diesen Namen nicht an. Versuch einen einfacheren.',
  'The server failed. Its log has why.':
    'Auf dem Server ist ein Fehler aufgetreten. Der Grund steht in seinem Protokoll.',
  'The server has failed. Try again.': 'Der Server hatte einen Fehler. Versuch es noch einmal.',
  'The server has other moves, so the game has gone back.':
    'Der Server hat andere Züge, daher wurde das Spiel zurückgesetzt.',
  'The server has too many connections. Trying again…':
    'Der Server hat zu viele Verbindungen. Neuer Versuch …',
  'The server has too many rooms. Try again later.':
    'Der Server hat zu viele Räume. Versuch es später noch einmal.',
  'The server refused a move, so the game has gone back.':
    'Der Server hat einen Zug abgelehnt, daher wurde das Spiel zurückgesetzt.',
  'The server’s database is away. Trying again…':
    'Die Datenbank des Servers ist nicht erreichbar. Neuer Versuch …',
  'The streak did not fit: this browser’s storage is full or switched off.':
    'Kein Platz für die Serie: Der Speicher dieses Browsers ist voll oder abgeschaltet.',
  'Their daily challenges will no longer count for your streak.':
    'Ihre Tagesaufgaben zählen dann nicht mehr für deine Serie.',
  Theme: 'Farbschema',
  'There is no entry with that id.': 'Es gibt keinen Eintrag mit dieser ID.',
  'There is no page at this address. It may have been mistyped, or cut short.':
    'Unter dieser Adresse gibt es keine Seite. Vielleicht ist sie vertippt oder abgeschnitten.',
  'There is no such room. Check its code. A room closes after an idle hour.':
    'Diesen Raum gibt es nicht. Prüfe den Code. Ein Raum schließt nach einer Stunde ohne Spiel.',
  'There is no whole code in it. A code begins with {sign}.':
    'Darin ist kein vollständiger Code. Ein Code beginnt mit {sign}.',
  'This browser does not hold that replay. To send a game to someone else, use Share.':
    'Dieses Replay liegt nicht in diesem Browser. Um jemandem ein Spiel zu schicken, nutze „Teilen“.',
  'This browser’s storage is full.': 'Der Speicher dieses Browsers ist voll.',
  'This browser’s storage is switched off or failing ({name}).':
    'Der Speicher dieses Browsers ist abgeschaltet oder gestört ({name}).',
  'This browser’s storage is switched off, or has no room for it.':
    'Der Speicher dieses Browsers ist abgeschaltet oder hat dafür keinen Platz.',
  'This code does not work': 'Dieser Code funktioniert nicht',
  'This code holds': 'Dieser Code enthält',
  'This device has all of it already.': 'Dieses Gerät hat schon alles davon.',
  'This game did not load': 'Dieses Spiel wurde nicht geladen',
  'This game is not in your history yet. Check your connection, then reload.':
    'Dieses Spiel ist noch nicht in deinem Verlauf. Prüfe deine Verbindung und lade neu.',
  'This game is not in your history yet. {cause}':
    'Dieses Spiel ist noch nicht in deinem Verlauf. {cause}',
  'This game is too large to fit in a link.': 'Dieses Spiel ist zu groß für einen Link.',
  'This hub has no score server, so your scores stay in this browser.':
    'Diese Seite hat keinen Ranglistenserver, daher bleiben deine Ergebnisse in diesem Browser.',
  'This hub has no score server.': 'Diese Seite hat keinen Ranglistenserver.',
  'This is too much to fit in a link.': 'Das ist zu viel für einen Link.',
  'This link does not work': 'Dieser Link funktioniert nicht',
  'This page broke': 'Diese Seite ist abgestürzt',
  'This page did not load': 'Diese Seite wurde nicht geladen',
  'This page is older than the server. Reload it.':
    'Diese Seite ist älter als der Server. Lade sie neu.',
  'This room cannot be opened': 'Dieser Raum lässt sich nicht öffnen',
  'This room has closed': 'Dieser Raum ist geschlossen',
  'This room has played all its rounds. Make a new one.':
    'Dieser Raum hat alle seine Runden gespielt. Erstelle einen neuen.',
  'This room is full. Try again when someone has left.':
    'Dieser Raum ist voll. Versuch es wieder, wenn jemand gegangen ist.',
  'This round is over for you.': 'Diese Runde ist für dich vorbei.',
  'This very game is already on the board, under the name “{name}”.':
    'Genau dieses Spiel steht schon in der Rangliste, unter dem Namen „{name}“.',
  'This week': 'Diese Woche',
  'Three of a colour pop. Pick the right three, and the rest come rolling back for more.':
    'Drei einer Farbe platzen. Triff die richtigen drei, und der Rest rollt für mehr zurück.',
  'Three tiles in the way': 'Drei Steine im Weg',
  'Through the tunnels': 'Durch die Tunnel',
  Tight: 'Eng',
  'To beat: {target}': 'Zu schlagen: {target}',
  'To beat: {target}, by {rival}': 'Zu schlagen: {target} von {rival}',
  'To this device': 'Auf dieses Gerät',
  Today: 'Heute',
  'Today’s': 'Heute:',
  'Today’s daily': 'Heutige Aufgabe',
  'Today’s leaders': 'Heute vorn',
  'Today’s result': 'Heutiges Ergebnis',
  'Today’s {game}': 'Heute: {game}',
  'Too many games are waiting to be replayed. Try again soon.':
    'Zu viele Spiele warten auf ihre Prüfung. Versuch es gleich noch einmal.',
  'Too many requests at once. Trying again…': 'Zu viele Anfragen auf einmal. Neuer Versuch …',
  'Too many requests. Try again in {seconds} s.':
    'Zu viele Anfragen. Versuch es in {seconds} s noch einmal.',
  'Try my seed': 'Spiel mein Spiel nach',
  'Try something new': 'Probier etwas Neues',
  'Try this seed': 'Spiel dieses Spiel nach',
  'Turn clock': 'Zuguhr',
  'Two chains at once': 'Zwei Ketten zugleich',
  'Two new tiles a move': 'Zwei neue Steine pro Zug',
  'Two players must be ready.': 'Zwei müssen bereit sein.',
  'Two take turns of 30 seconds. Miss one, and the clock plays for you.':
    'Zwei ziehen abwechselnd, je 30 Sekunden. Sonst zieht die Uhr für dich.',
  Unfinished: 'Unbeendet',
  'Unfinished, among those games: {list}.': 'Davon unbeendet: {list}.',
  Vibration: 'Vibration',
  Violet: 'Violett',
  'Waiting for {names}.': 'Warten auf {names}.',
  'Waiting to be posted': 'Wartet aufs Eintragen',
  'Waiting to be posted: {count} [score|scores].':
    'Noch einzutragen: {count} [Ergebnis|Ergebnisse].',
  'Watch @score': 'Ansehen',
  'Watch my game': 'Sieh dir mein Spiel an',
  'Watch the others': 'Den anderen zuschauen',
  'Watch this game': 'Sieh dir dieses Spiel an',
  Watching: 'Schaut zu',
  'Where it saves': 'Speicherort',
  'Where you left off': 'Wo du aufgehört hast',
  Width: 'Breite',
  Won: 'Siege',
  'Won @game': 'Gewonnen',
  Yesterday: 'Gestern',
  'You are offline.': 'Du bist offline.',
  'You are watching. Get ready to take a seat.':
    'Du schaust zu. Mach dich bereit, um mitzuspielen.',
  'You beat {target} by {margin}!': 'Du hast {target} um {margin} geschlagen!',
  'Your best': 'Dein Rekord',
  'Your game has reached the limit of moves. Its score stands.':
    'Dein Spiel hat die Höchstzahl an Zügen erreicht. Die Punkte zählen.',
  'Your game is ahead of the server’s clock. Trying again…':
    'Dein Spiel ist der Uhr des Servers voraus. Neuer Versuch …',
  'Your games are kept.': 'Deine Spiele bleiben erhalten.',
  'Your history could not be changed. {cause}': 'Dein Verlauf ließ sich nicht ändern. {cause}',
  'Your history could not be read. {cause}': 'Dein Verlauf ließ sich nicht lesen. {cause}',
  'Your history did not open, and nothing has been removed. {cause}':
    'Dein Verlauf ließ sich nicht öffnen. Nichts wurde entfernt. {cause}',
  'Your history did not open. {cause}': 'Dein Verlauf ließ sich nicht öffnen. {cause}',
  'Your next level': 'Dein nächstes Level',
  'Your own colour': 'Eigene Farbe',
  'Your progress did not open. {cause}': 'Dein Fortschritt ließ sich nicht öffnen. {cause}',
  'Your results did not open. {cause}': 'Deine Ergebnisse ließen sich nicht öffnen. {cause}',
  'Your server': 'Dein Server',
  'Your site is made with': 'Deine Seite nutzt',
  'Your text on the end screen': 'Dein Text am Spielende',
  'Your top ten stays. Only an export can bring them back.':
    'Deine Top 10 bleiben. Nur ein Export kann die Spiele zurückbringen.',
  assisted: 'mit Hilfe',
  'bronze medal': 'Bronzemedaille',
  'earlier rules': 'frühere Regeln',
  'earlier rules, version {version}': 'frühere Regeln, Version {version}',
  elsewhere: 'anderswo',
  'gold medal': 'Goldmedaille',
  'in play': 'begonnen',
  'no medal': 'keine Medaille',
  'not played': 'nicht gespielt',
  'not solved': 'nicht gelöst',
  'on the daily board of {day}': 'in der Tagesrangliste vom {day}',
  'one more go.': 'noch eine Runde.',
  played: 'gespielt',
  seed: 'Seed',
  'setting or list': 'Einstellung oder Liste',
  'silver medal': 'Silbermedaille',
  'stars:': 'Sterne:',
  'tile {tile}': 'Stein {tile}',
  'today’s rules': 'aktuelle Regeln',
  '{cause} Nothing here has changed.': '{cause} Hier hat sich nichts geändert.',
  '{cause} Your score waits here, and goes by itself later.':
    '{cause} Dein Ergebnis wartet hier und wird später von selbst gesendet.',
  '{count} [board|boards]': '{count} [Rangliste|Ranglisten]',
  '{count} [day|days] played, {medals}': '{count} [Tag|Tage] gespielt, {medals}',
  '{count} [game was|games were] here already.': '{count} [Spiel war|Spiele waren] schon da.',
  '{count} [game|games]': '{count} [Spiel|Spiele]',
  '{count} [game|games] joined your history.':
    '{count} [Spiel ist|Spiele sind] neu in deinem Verlauf.',
  '{count} [medal|medals]': '{count} [Medaille|Medaillen]',
  '{count} [setting|settings]': '{count} [Einstellung|Einstellungen]',
  '{count} [star|stars]': '{count} [Stern|Sterne]',
  '{count} [win|wins]': '{count} [Sieg|Siege]',
  '{count} best [run|runs]': '{count} [Rekordlauf|Rekordläufe]',
  '{count} best [score|scores]': '{count} [Rekord|Rekorde]',
  '{count} finished [daily|dailies]': '{count} [beendete Tagesaufgabe|beendete Tagesaufgaben]',
  'A chart appears after the second game.': 'Ein Diagramm erscheint nach dem zweiten Spiel.',
  '{count} earlier [draft|drafts]': '{count} [früherer Entwurf|frühere Entwürfe]',
  '{count} finished [game|games]': '{count} [beendetes Spiel|beendete Spiele]',
  '{count} games of {name}': '{count} Spiele von {name}',
  '{count} levels': '{count} Level',
  '{count} list [item|items]': '{count} [Listeneintrag|Listeneinträge]',
  '{count} moved [calendar|calendars]': '{count} [übertragener|übertragene] Kalender',
  '{count} moves are too many for a link. A friend opens the file on the History page.':
    '{count} Züge sind zu viele für einen Link. Die Datei lässt sich auf der Seite „Verlauf“ öffnen.',
  '{count} palette [tile|tiles]': '{count} [Palettenstein|Palettensteine]',
  '{count} played [day|days]': '{count} [Spieltag|Spieltage]',
  '{count} popped': '{count} geplatzt',
  '{count} [puzzle|puzzles]': '{count} [Rätsel|Rätsel]',
  '{count} rule [set|sets]': '{count} [Regelsatz|Regelsätze]',
  '{count} rule [text|texts]': '{count} [Regeltext|Regeltexte]',
  '{count} saved [game|games]': '{count} [Spielstand|Spielstände]',
  '{count} seconds left.': 'Noch {count} Sekunden.',
  '{count} top-ten [list|lists]': '{count} [Top-10-Liste|Top-10-Listen]',
  '{count} unposted [score|scores]':
    '{count} [nicht eingetragenes Ergebnis|nicht eingetragene Ergebnisse]',
  '{count}-day streak': '{count}-Tage-Serie',
  '{day} · next in {wait}': '{day} · nächste in {wait}',
  '{day}, no twist': '{day}, ohne Sonderregel',
  '{game} replay': 'Replay von {game}',
  '{game} today': '{game} heute',
  '{hours} h': '{hours} Std.',
  '{margin} short of {target}': '{margin} fehlen zu {target}',
  '{minutes} min': '{minutes} Min.',
  '{mode}, relaxed': '{mode}, gemütlich',
  '{name} did not open.': '{name} ließ sich nicht öffnen.',
  '{name} is away.': '{name} ist abwesend.',
  '{name} wins!': '{name} gewinnt!',
  '{place} of {count}': '{place}. von {count}',
  '{score} (assisted)': '{score} (mit Hilfe)',
  '{size}, {count} new tiles': '{size}, {count} neue Steine',
};

export default { ...games.labels, ...own };
