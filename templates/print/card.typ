// How a card looks, in Typst (https://typst.app/docs). `front` and `back` each draw one whole card.
// The manual's page on printing lists what `card` and `game` hold, and the parts on the next line.
#import "/tefuda/parts.typ": crest, emblem, fit, one-line, paints, pattern, picture, pips, rules-text, unit

// Lengths are for a card of 63 by 88 mm. Each is multiplied by `u` to suit other sizes.
#let border = 2.8mm // white, so that a crooked cut does not show
#let name-size = (en: 12pt, ja: 11pt)
#let text-size = (en: 9.6pt, ja: 8.8pt)
#let serif = ("Libertinus Serif", "Noto Sans CJK JP")

#let japanese = regex("[\p{Han}\p{Hiragana}\p{Katakana}]") // which has no italics
#let code = regex("^[A-Z0-9/#. -]{1,12}$") // small print such as "B-012", which needs no label
#let one-symbol = regex("^\p{So}\p{Mn}?$")

#let framed(game, stroke, fill: none, body) = pad(border * unit(game), {
  let shape = (width: 100%, height: 100%, radius: 2.2mm * unit(game))
  block(..shape, fill: fill, clip: true, body)
  place(top + left, rect(..shape, stroke: stroke))
})

// A stat: its sign, with its label below.
#let figure-of(stat, size, colour) = stack(
  spacing: 0.13 * size,
  one-line(size: size, text(weight: "bold", top-edge: "cap-height", bottom-edge: "baseline", stat.sign)),
  one-line(size: calc.max(5pt, 0.39 * size), text(fill: colour, stat.label)),
)

#let title-band(card, paint, u, size) = {
  let badges = card.corner.map(stat => block(
    width: 9mm * u, height: 8.6mm * u, radius: 1.5mm * u, inset: (x: 0.4mm * u), fill: white, stroke: paint.outline,
    align(center + horizon, figure-of(stat, 14pt * u, paint.deep)),
  ))
  let name = text(weight: "bold", fill: paint.on-band, card.name)
  block(width: 100%, height: 100%, fill: paint.band, inset: (left: 1.1mm * u, right: 2mm * u), grid(
    columns: (auto,) * badges.len() + (1fr,), rows: 100%, column-gutter: 0.8mm * u, align: horizon,
    ..badges,
    pad(left: 1.2mm * u, y: 0.8mm * u, fit(name, size: size * u, unbroken: 0.78 * size * u, align: horizon)),
  ))
}

#let type-line(card, paint, u) = {
  let traits = card.traits.map(stat => stat.phrase)
  let parts = if card.type == "" { traits } else { (strong(card.type), ..traits) }
  if parts != () { text(fill: paint.deep, parts.join([ · ])) }
}

#let text-box(card, paint) = {
  let parts = ()
  if card.heading != "" { parts.push(text(weight: "bold", fill: paint.deep, card.heading)) }
  if card.paragraphs != () { parts.push(rules-text(card)) }
  if card.flavour != "" {
    let style = if japanese in card.flavour { (size: 0.82em) } else { (font: serif, style: "italic", size: 0.95em) }
    parts.push(pad(top: 0.25em, text(..style, fill: luma(30%), card.flavour)))
  }
  if parts != () { stack(spacing: 0.45em, ..parts) }
}

#let number-rows(card) = calc.ceil(card.numbers.len() / 4)

#let numbers(card, paint, u) = {
  let rows = card.numbers.chunks(calc.ceil(card.numbers.len() / number-rows(card)))
  grid(rows: (1fr,) * rows.len(), ..rows.map(row => grid(
    columns: (1fr,) * row.len(), rows: 100%, align: center + horizon, inset: (x: 1mm * u), fill: paint.tint,
    stroke: (x, y) => (top: paint.rule, left: if x > 0 { paint.rule }),
    ..row.map(stat => if row.len() > 2 { figure-of(stat, 15pt * u, paint.deep) } else {
      set text(top-edge: "cap-height", bottom-edge: "baseline")
      one-line[#text(8pt * u, fill: paint.deep, stat.label)#h(1.5mm * u)#text(17pt * u, weight: "bold", stat.sign)]
    }),
  )))
}

#let small-print(card) = if card.notes != () {
  let is-code(note) = code in note.value
  let labelled = card.notes.filter(note => not is-code(note))
  labelled.map(note => [#text(fill: luma(42%), note.label)~#note.value]).join([ · ])
  h(1fr)
  box(card.notes.filter(is-code).map(note => note.value).join(" · "))
}

#let text-card(card, game) = {
  let (u, paint) = (unit(game), paints(card.colour, game))
  let (margin, size, small) = (2.4mm * u, calc.max(7pt, text-size.at(game.language) * u), calc.max(6pt, 6pt * u))
  let (kind, words, notes) = (type-line(card, paint, u), text-box(card, paint), small-print(card))
  framed(game, paint.frame, layout(inside => {
    let height-of(body, size, spare, most) = if body == none { 0pt } else {
      calc.min(most, measure(text(size, body), width: inside.width - 2 * margin).height + spare)
    }
    let band = 10.8mm * u
    let kind-height = height-of(kind, 0.85 * size, 2.2mm * u, 10mm * u)
    let foot = calc.min(9.4mm * u * number-rows(card), 0.3 * inside.height)
    let aside = height-of(notes, small, 1.4mm * u, 9mm * u)

    // The picture gives way to the text, down to a strip. A crest gives way altogether.
    let room = inside.height - band - kind-height - foot - aside
    let spare = room - height-of(words, size, 4.4mm * u, room)
    let art = if words == none { room } else { calc.min(spare, room - 19mm * u, 40mm * u) }
    if card.picture != none { art = calc.max(art, calc.min(16mm * u, 0.4 * room)) }
    if card.picture == none and art < 8mm * u { art = 0pt }

    let strip(height, body, ..style) = if height > 0pt { block(width: 100%, height: height, ..style, body) }
    stack(
      strip(band, title-band(card, paint, u, name-size.at(game.language))),
      strip(art, if card.picture != none { picture(card.picture) } else { emblem(card, paint) }),
      strip(kind-height, fit(kind, size: 0.85 * size, align: horizon),
        inset: (x: margin, y: 0.8mm * u), fill: paint.tint, stroke: (y: paint.rule)),
      strip(room - art, fit(words, size: size), inset: (x: margin, top: 2.2mm * u, bottom: 1.8mm * u)),
      strip(aside, fit(notes, size: small, smallest: 4.5pt), inset: (x: margin, bottom: 1mm * u)),
      if foot > 0pt { strip(foot, numbers(card, paint, u)) },
    )
    place(top + left, dy: band, line(length: 100%, stroke: paint.frame))
  }))
}

// The middle of a playing card: pips, if a symbol has a number beside it in the corner, or else a panel.
#let centrepiece(card, paint, u) = {
  let signs = card.centre.map(stat => stat.sign)
  let rank = card.corner.map(stat => stat.sign).find(sign => sign not in signs)
  if signs.len() == 1 and one-symbol in signs.first() and rank != none {
    if rank in ("1", "A") { return align(center + horizon, text(90pt * u, signs.first())) }
    if rank in range(2, 11).map(str) { return pips(signs.first(), int(rank)) }
    signs.insert(0, rank)
  }
  let size = calc.min(96pt, 130pt / signs.len()) * u
  block(width: 100%, height: 100%, radius: 2mm * u, stroke: paint.frame, fill: paint.tint, clip: true, {
    if paint.tint != none { pattern(card.colour-number, white) }
    let lines = signs.map(sign => one-line(sign, size: size))
    pad(3mm * u, fit(align(center, stack(spacing: 0.32 * size, ..lines)), align: horizon))
  })
}

// For a game whose layout has `centre`: an index in the corners, as on a playing card.
#let playing-card(card, game) = {
  let (u, paint) = (unit(game), paints(card.colour, game))
  let large(body) = text(fill: paint.bright, weight: "bold", top-edge: "cap-height", bottom-edge: "baseline", body)
  let indexed = if card.corner == () { card.centre } else { card.corner }
  let size-of(sign) = if sign.clusters().len() > 2 { 7.5pt * u } else { 20pt * u }
  let signs = indexed.map(stat => one-line(stat.sign, size: size-of(stat.sign)))
  let index = large(block(width: 8mm * u, align(center, stack(spacing: 2.6mm * u, ..signs))))
  let middle = if card.picture == none { large(centrepiece(card, paint, u)) } else {
    block(radius: 2mm * u, clip: true, picture(card.picture))
  }
  let rest = (card.traits + card.numbers + card.notes).map(stat => stat.phrase).join(" · ")
  let words = (rest, text-box(card, paint)).filter(part => part != none)
  let rows = if text-box(card, paint) == none { (1fr, 7mm * u) } else { (1fr, 1fr) }
  framed(game, paint.rule, {
    place(top + left, dx: 1mm * u, dy: 2.6mm * u, index)
    place(bottom + right, dx: -1mm * u, dy: -2.6mm * u, rotate(180deg, index))
    // The name that logs and deck lists use.
    place(bottom + center, dy: -1mm * u, block(
      width: 60%, height: 4mm * u, fit(align(center, text(fill: luma(45%), card.name)), size: 6.5pt, align: horizon),
    ))
    pad(x: 10.2mm * u, y: 7mm * u, block(width: 100%, height: 100%, if words == () { middle } else {
      grid(rows: rows, row-gutter: 2mm * u, middle, fit(align(center, stack(spacing: 0.45em, ..words)), size: 8pt * u))
    }))
  })
}

#let front(card, game) = if card.centre == () { text-card(card, game) } else { playing-card(card, game) }

#let back(game) = {
  if game.back != none { return picture(game.back) }
  let (u, paint) = (unit(game), paints("#2c3f73", game))
  framed(game, paint.frame, fill: paint.band, {
    place(center + horizon, rect(
      width: 100% - 4mm * u, height: 100% - 4mm * u, radius: 1mm * u, stroke: 0.5pt + paint.on-band,
    ))
    let title = align(center, text(font: serif, weight: "bold", fill: paint.on-band, game.title))
    pad(x: 5mm * u, y: 8mm * u, grid(
      columns: 100%, rows: (3fr, 1fr), align: center + horizon,
      crest(game.seed, 34mm * u, paint.on-band, paint.band),
      fit(title, size: 15pt * u),
    ))
  })
}
