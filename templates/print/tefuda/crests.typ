// A card with no picture gets a crest, made from its name, so that it can be told from across the table.

// Half of a petal that points up from the centre, as the control points and end of each curve. The radius is 1.
#let _petals = (
  (((0.62, 0.30), (0.52, 0.68), (0, 1)),), // a leaf
  (((0.30, 0.30), (0.62, 0.62), (0.42, 0.86)), ((0.30, 1.02), (0.08, 1), (0, 1))), // round
  (((0.60, 0.42), (0.58, 0.78), (0.17, 1)), ((0.17, 1), (0, 0.84), (0, 0.84))), // notched
  (((0, 0.1), (0.46, 0.56), (0.46, 0.56)), ((0.46, 0.56), (0, 1), (0, 1))), // a lozenge
  (((0.70, 0.52), (0.48, 0.80), (0.22, 0.84)), ((0.10, 0.87), (0.04, 0.92), (0, 1))), // pointed
  (((0.16, 0.35), (0.25, 0.62), (0.62, 0.84)), ((0.40, 0.98), (0.15, 1), (0, 1))), // a fan
  (((0.75, 0.55), (0.45, 1.20), (0, 0.80)),), // a heart
)

#let _flower(shape, count, radius, turn, ..style) = {
  let half = ((0, 0.1),) + _petals.at(shape).join()
  let outline = half + half.rev().slice(1).map(((x, y)) => (-x, y))
  let breadth = calc.min(1.05, 3.9 / count)
  let steps = for n in range(count) {
    let angle = (n + turn) * 360deg / count
    let (cos, sin) = (calc.cos(angle), calc.sin(angle))
    let points = outline.map(((x, y)) => (
      radius * (x * breadth * cos + y * sin), radius * (x * breadth * sin - y * cos),
    ))
    (curve.move(points.first()), ..points.slice(1).chunks(3).map(three => curve.cubic(..three)), curve.close())
  }
  place(dx: 50%, dy: 50%, curve(..style, ..steps))
}

// In `colour` on `ground`; with no ground, in outline. The same seed gives the same crest.
#let crest(seed, size, colour, ground) = box(width: size, height: size, {
  let digit(place, base) = calc.rem(calc.quo(seed, place), base)
  let (shape, count) = (digit(1, 7), (3, 5, 5, 6, 7, 8, 10).at(digit(7, 7)))
  if shape == 5 { count = calc.max(count, 6) } // fewer fans look like a warning sign
  let (ring, inner, turn) = (digit(49, 4), digit(196, 4), digit(784, 2) / 2)
  let (radius, line) = (size / 2, size / 70)
  let ink = if ground == none { (fill: white, stroke: 0.4pt + colour) } else { (fill: colour, stroke: line + ground) }
  let disc(share, ..style) = place(center + horizon, circle(radius: radius * share, ..style))

  disc(0.97, fill: ground, stroke: if ground == none { 0.4pt } else { line * (1, 3.5, 1, 2).at(ring) } + colour)
  if ring == 2 { disc(0.90, stroke: calc.min(line, 0.6pt) + colour) }
  if inner == 1 { _flower(3, count, radius * 0.76, turn + 0.5, ..ink) }
  _flower(shape, count, radius * 0.8, turn, ..ink)
  if inner == 2 { _flower(shape, count, radius * 0.48, turn + 0.5, ..ink) }
  if inner == 3 { _flower(0, count, radius * 0.52, turn, fill: ground, stroke: ink.stroke) }
  disc(0.13, ..ink)
})

// Lines about the middle of a box: waves, rings, a lattice or stripes.
#let _lines(motif, width, height, colour) = {
  let far = (width + height) / 2
  let slants(sign) = for n in range(-8, 9) {
    (curve.move((far * n / 8 - sign * height / 2, -height / 2)), curve.line((far * n / 8 + sign * height / 2, height / 2)))
  }
  if motif == 0 {
    let (step, swell, rows) = (far / 4, far / 14, calc.ceil(5.5 * (height / far)))
    place(dx: 50%, dy: 50%, curve(stroke: far / 50 + colour, ..for row in range(-rows, rows + 1) {
      let y = row * far / 11
      (curve.move((-4 * step, y)),)
      range(-4, 4).map(n => curve.cubic(((n + 0.4) * step, y - swell), ((n + 0.6) * step, y + swell), ((n + 1) * step, y)))
    }))
  } else if motif == 1 {
    for n in range(2, 9) { place(center + horizon, circle(radius: far * n / 10, stroke: far / 22 + colour)) }
  } else {
    let lines = if motif == 2 { slants(1) + slants(-1) } else { slants(-1) }
    place(dx: 50%, dy: 50%, curve(stroke: (thickness: far / (70, 24).at(motif - 2), paint: colour, cap: "square"), ..lines))
  }
}

// Lies behind whatever follows it in the same box. Each number gives one of four patterns.
#let pattern(number, colour) = if colour != none {
  place(top + left, block(width: 100%, height: 100%, layout(space => block(
    ..space, _lines(calc.rem(number, 4), space.width, space.height, colour),
  ))))
}

// Fills the space that it is put in with the card's crest, on a pattern that goes with its colour.
#let emblem(card, paint) = block(width: 100%, height: 100%, fill: paint.wash, clip: true, {
  pattern(card.colour-number, paint.tint)
  layout(space => block(..space, place(center + horizon, crest(
    card.seed, calc.min(0.82 * space.height, 0.56 * space.width), paint.bright, if paint.wash != none { white },
  ))))
})
