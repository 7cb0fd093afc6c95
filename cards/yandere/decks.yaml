# Three ready decks. The first two are played when none is chosen.
format: 2
game: yandere
decks:
  # Many yandere who make each other stronger, and a TAG to finish with.
  Head over Heels:
    - Lunchbox Akane
    - Umbrella Shizuku
    - Class Rep Reika
    - Love Letter Fumi
    - Track Star Hayate
    - Scissors Kiriko
    - Next Door Nagisa
    - Red Thread Tsumugi
    - Bride-to-be Towa
    - Doll Maker Hina
    - Kendo Captain Tomoe
    - Blanket Fort Nemu
    - Unread Mio
    - Plushie Kurumi
    - Sleeve Tugger Koko
    - Headphones Oto
    - Cardboard Hako
    - Drama Club Maya
    - Porcelain Riri
    - Picnic in the Rain
    - 3x Oblivious Yukimaru
    - Cornered Yukimaru
    - 2x Frying Pan of Love
    - Exchange Diary
    - Homemade Chocolate
    - Transfer Notice
    - Pocket Admirer

  # A wall of menhera that punishes careless attacks, with a few sharp yandere behind it.
  Do Not Disturb:
    - Childhood Friend Chika
    - Rival Spotter Kaede
    - Librarian Tsuzuri
    - Scissors Kiriko
    - Next Door Nagisa
    - Stargazer Subaru
    - Petal Counter Momo
    - Detective Sumire
    - Kendo Captain Tomoe
    - Blanket Fort Nemu
    - Unread Mio
    - Plushie Kurumi
    - Midnight Poet Shiori
    - Tarot Luna
    - Porcelain Riri
    - Headphones Oto
    - Cardboard Hako
    - Sleeve Tugger Koko
    - Prayer Charm Inori
    - All-Night Group Chat
    - 2x Oblivious Yukimaru
    - Apologetic Yukimaru
    - Cornered Yukimaru
    - Oversized Hoodie
    - Frying Pan of Love
    - Matching Keyrings
    - Homemade Chocolate
    - Making Up
    - Worry Bunny

  # Hunts the opponent's yandere, and trusts the rest to coins and dice.
  Fortune and Jealousy:
    - Petal Counter Momo
    - Rival Spotter Kaede
    - Shrine Maiden Mikoto
    - Stargazer Subaru
    - Black Cat Yoru
    - Detective Sumire
    - Childhood Friend Chika
    - Nurse Chiyu
    - Bride-to-be Towa
    - Class Rep Reika
    - Raincloud Ame
    - Mood Swing Yura
    - Tarot Luna
    - Parfait Amane
    - Drama Club Maya
    - Plushie Kurumi
    - Blanket Fort Nemu
    - Headphones Oto
    - Prayer Charm Inori
    - Midnight Stakeout
    - 3x Sprinting Yukimaru
    - Cornered Yukimaru
    - 2x Opera Glasses
    - Frying Pan of Love
    - Homemade Chocolate
    - Exchange Diary
    - Pocket Admirer
