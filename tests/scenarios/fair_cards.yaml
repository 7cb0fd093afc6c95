cards:
  - {name: Ball, type: toy, worth: 1}
  - {name: "007", type: toy, worth: 7}
  - name: Kite
    type: toy
    worth: 2
    skills: |
      after put this: this gains shiny
  - name: Drum
    type: toy
    worth: 3
    skills: |
      action bang: this.worn = true
      after rain: this.worn = true
decks:
  Toys: [4x Ball, 2x Kite, 2x Drum, "007"]
