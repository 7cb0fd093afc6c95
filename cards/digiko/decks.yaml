# Three ready decks. The first two are played when none is chosen.
format: 2
game: digiko
decks:
  # Red and yellow. Attacks early and often, and pierces what stands in the way.
  Summer Festival:
    - 3x Goldfish Kinako
    - 3x Candy Apple Suzu
    - 3x Taiko Ponta
    - 3x Cork Gun Ruri
    - 3x Noodle Stall Moko
    - 2x Float Captain Suzu
    - 2x Firework Kinako
    - 2x Dragon Dance Ponta
    - 3x Paperboy Hotaru
    - 3x Lantern Hotaru
    - 2x Thunder Moko
    - Sunflower Ruri
    - 2x Shaved Ice Rush
    - 3x Stray Rocket
    - Grand Finale
    - 3x Morning Exercises
    - Lucky Dip

  # Blue and white. Strikes first, and puts rivals to sleep or sends them home.
  Night Aquarium:
    - 3x Jellyfish Moko
    - 3x Penguin Ponta
    - 3x Swordfish Suzu
    - 3x Diver Kinako
    - 3x Lullaby Ruri
    - 3x Anglerfish Hotaru
    - 3x Admiral Ruri
    - 2x Whale Song Moko
    - 3x Night Guard Ponta
    - 2x Bedsheet Suzu
    - 3x Snow Globe Kinako
    - 3x Rip Tide
    - 2x Feeding Time
    - 2x Closing Time
    - 2x Lost and Found

  # Green and white. Hides behind cover, refills its deck and outlasts the opponent.
  Greenhouse Tea Party:
    - 3x Seedling Hotaru
    - 3x Teapot Moko
    - 3x Beekeeper Ruri
    - 3x Cactus Suzu
    - 3x Gardener Ponta
    - 2x Scarecrow Kinako
    - 3x Hedge Maze Ruri
    - 3x Prize Pumpkin Ponta
    - 3x Night Guard Ponta
    - 2x Bedsheet Suzu
    - 2x Snow Globe Kinako
    - 2x Moon Clerk Hotaru
    - 2x Second Helping
    - 2x Tea Cosy
    - 2x Hungry Flytrap
    - 2x Spring Cleaning
