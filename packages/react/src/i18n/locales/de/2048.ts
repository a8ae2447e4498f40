export const OF_2048 = {
  '2048 board, {size} by {size}': '2048-Brett, {size} mal {size}',
  '8 and 8 make 16': '8 und 8 ergibt 16',
  'All tiles slide as far as they can.': 'Alle Steine rutschen, so weit sie können.',
  'Bigger joins score more, and your moves are limited.':
    'Größere Paare bringen mehr Punkte, und deine Züge sind begrenzt.',
  'Board size': 'Brettgröße',
  'Board size: {size}': 'Brettgröße: {size}',
  'Each move adds {count} new [tile|tiles].': 'Jeder Zug bringt {count} [neuen Stein|neue Steine].',
  'Each move slides every tile as far as it goes. Two alike join into one, and you score their sum. Then a new tile appears. Make {goal} before the board fills up.':
    'Jeder Zug schiebt alle Steine, so weit es geht. Zwei gleiche verschmelzen, und du bekommst ihre Summe als Punkte. Dann erscheint ein neuer Stein. Erreiche {goal}, bevor das Brett voll ist.',
  'Each size’s game waits while you play another. From 6×6 up, each move adds several tiles.':
    'Jede Größe behält ihren Spielstand. Ab 6×6 bringt jeder Zug mehrere Steine.',
  'Each slide brings a new tile.': 'Jeder Zug bringt einen neuen Stein.',
  'Game over': 'Spiel vorbei',
  'Game over.': 'Spiel vorbei.',
  Gems: 'Edelsteine',
  'Go on doubling: a {goal} tile wins.': 'Verdopple weiter: Mit {goal} gewinnst du.',
  'Goal {goal}': 'Ziel {goal}',
  'Highest tile: {tile}': 'Höchster Stein: {tile}',
  'Keep going': 'Weiterspielen',
  'Keep it there, and the board stays tidy. Good luck!':
    'Lass ihn dort, dann bleibt das Brett aufgeräumt. Viel Glück!',
  'Keep joining equal tiles. Make {tile}.': 'Verschmilz weiter gleiche Steine. Erreiche {tile}.',
  'Made {tiles}.': 'Entstanden: {tiles}.',
  'Make a move that leaves your biggest tile in its corner.':
    'Zieh so, dass dein größter Stein in seiner Ecke bleibt.',
  'Moved down.': 'Nach unten geschoben.',
  'Moved left.': 'Nach links geschoben.',
  'Moved right.': 'Nach rechts geschoben.',
  'Moved up.': 'Nach oben geschoben.',
  'Moves left': 'Restzüge',
  Neon: 'Neon',
  'New {tile} at row {row}, column {column}.': 'Neue {tile} in Zeile {row}, Spalte {column}.',
  'No moves left': 'Keine Züge mehr',
  'Nothing can move down.': 'Nach unten geht nichts.',
  'Nothing can move left.': 'Nach links geht nichts.',
  'Nothing can move right.': 'Nach rechts geht nichts.',
  'Nothing can move up.': 'Nach oben geht nichts.',
  'On this board each move adds {count} tiles: a 2, a 4, and so on.':
    'Auf diesem Brett bringt jeder Zug {count} Steine: eine 2, eine 4 und so weiter.',
  Paper: 'Papier',
  'Playing on.': 'Es geht weiter.',
  'Press an arrow key to slide all the tiles.':
    'Drück eine Pfeiltaste, um alle Steine zu schieben.',
  'Press the d-pad to slide all the tiles.': 'Drück das Steuerkreuz, um alle Steine zu schieben.',
  'Press {way} to join the two ringed tiles.':
    'Drück {way}, um die markierten Steine zu verschmelzen.',
  'Reach {goal}': 'Erreiche {goal}',
  'Row {row}: {tiles}.': 'Zeile {row}: {tiles}.',
  'Score all you can in {count} [move|moves].':
    'Hol in {count} [Zug|Zügen] möglichst viele Punkte.',
  Slide: 'Schieben',
  'Slide until two equal tiles line up.': 'Schiebe, bis zwei gleiche Steine in einer Reihe liegen.',
  'Slide with the arrow keys. Two alike join into one.':
    'Schiebe mit den Pfeiltasten. Zwei gleiche verschmelzen.',
  'Slide your biggest tile into a corner.': 'Schieb deinen größten Stein in eine Ecke.',
  Sweets: 'Bonbons',
  'Swipe to slide all the tiles.': 'Wische, um alle Steine zu schieben.',
  'Swipe to slide. Two alike join into one.': 'Wische zum Schieben. Zwei gleiche verschmelzen.',
  'Swipe {way} to join the two ringed tiles.':
    'Wische {way}, um die markierten Steine zu verschmelzen.',
  'The arrow keys slide the tiles. B reads the board, and U takes a move back.':
    'Die Pfeiltasten schieben die Steine. B liest das Brett vor, U nimmt einen Zug zurück.',
  'The bot would slide down.': 'Der Bot würde nach unten schieben.',
  'The bot would slide left.': 'Der Bot würde nach links schieben.',
  'The bot would slide right.': 'Der Bot würde nach rechts schieben.',
  'The bot would slide up.': 'Der Bot würde nach oben schieben.',
  'The game ends when nothing can move.': 'Das Spiel endet, wenn sich nichts mehr bewegt.',
  'Two alike join into one, which scores its number.':
    'Zwei gleiche verschmelzen und bringen ihre Summe als Punkte.',
  'Wooden blocks': 'Holzklötze',
  'You can also drag on the board, or swipe with two fingers. In trackpad mode, a flick of one finger plays with no click.':
    'Du kannst auch auf dem Brett ziehen oder mit zwei Fingern wischen. Im Trackpad-Modus genügt ein Finger, ohne Klick.',
  'You made {goal}!': '{goal} geschafft!',
  'slide down': 'nach unten',
  'slide left': 'nach links',
  'slide right': 'nach rechts',
  'slide up': 'nach oben',
  '{count} [move|moves] left.': 'Noch {count} [Zug|Züge].',
  '{count} new tiles a move': '{count} neue Steine pro Zug',
  '{half} and {half} make {value}.': '{half} und {half} ergibt {value}.',
  '{percent}% more risk of losing': '{percent} % mehr Verlustrisiko',
};
