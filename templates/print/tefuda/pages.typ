// Lays a template's cards on pages: several to a sheet of paper, or each on a page of its own size.
#import "/tefuda/parts.typ": one-line
#import "/tefuda/card.typ" as usual

// Noto's Latin letters are those of Source Sans, made larger to suit Japanese, but it lacks many with accents.
#let _latin = (en: regex("\P{So}"), ja: regex("[\u{100}-\u{52f}\u{1e00}-\u{1eff}]"))
#let _fonts(language) = ((name: "Source Sans Pro", covers: _latin.at(language)), "Noto Sans CJK JP", "Source Sans Pro")
#let _grey = 0.3pt + luma(35%)

// Lines in the margins for a ruler or a guillotine, and a cross at each corner for when those are cut off.
#let _cut-marks(columns, rows, width, height) = {
  let stroke(x, y, dx, dy) = (curve.move((x, y)), curve.line((x + dx, y + dy)))
  let (xs, ys) = (range(columns + 1).map(n => n * width), range(rows + 1).map(n => n * height))
  place(curve(stroke: _grey, ..{
    for x in xs { stroke(x, -1.5mm, 0mm, -5mm) + stroke(x, ys.last() + 1.5mm, 0mm, 5mm) }
    for y in ys { stroke(-1.5mm, y, -5mm, 0mm) + stroke(xs.last() + 1.5mm, y, 5mm, 0mm) }
    for x in xs { for y in ys { stroke(x - 1mm, y, 2mm, 0mm) + stroke(x, y - 1mm, 0mm, 2mm) } }
  }))
}

#let _in-left-margin(down, body) = place(dx: -1.2mm, dy: down, rotate(90deg, origin: top + left, box(
  width: 82mm, one-line(text(fill: luma(35%), body), size: 5.5pt, smallest: 0pt),
)))

// Shows whether the printer has scaled the page.
#let _ruler(language) = {
  box(width: 50mm, height: 1.2mm, stroke: (x: _grey, bottom: _grey))
  h(1em)
  if language == "ja" [原寸なら50 mm] else [50 mm at actual size]
}

#let pages(template, job) = {
  let game = job.game + (width: job.game.width * 1mm, height: job.game.height * 1mm)
  let template = (back: usual.back) + dictionary(template)
  assert("front" in template, message: "a template needs a line such as: #let front(card, game) = card.name")
  let face(body) = block(width: game.width, height: game.height, clip: true, body)
  let draw(number) = if number == "back" { face([#metadata((card: none))<tefuda>#(template.back)(game)]) } else {
    face([#metadata((card: number))<tefuda>#(template.front)(job.cards.at(number), game)])
  }

  let ascent = if game.language == "ja" { 0.88em } else { 0.8em }
  set document(title: game.title, date: none)
  set text(
    font: _fonts(game.language), size: 9pt, fill: luma(10%), lang: game.language,
    top-edge: ascent, bottom-edge: ascent - 1em, hyphenate: false, ligatures: false, cjk-latin-spacing: none,
  )
  set par(leading: if game.language == "ja" { 0.42em } else { 0.2em }, spacing: 0.5em)
  set block(spacing: 0pt)

  if job.sheet == none {
    for number in job.pages { page(width: game.width, height: game.height, margin: 0pt, draw(number)) }
    return
  }
  let sheet = job.sheet
  let (width, height) = if sheet.sideways { (game.height, game.width) } else { (game.width, game.height) }
  let margin = (x: (sheet.width * 1mm - sheet.columns * width) / 2, y: (sheet.height * 1mm - sheet.rows * height) / 2)
  for each in job.pages {
    page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: margin, {
      for (n, number) in each.cards.enumerate() {
        let (column, row) = (calc.rem(n, sheet.columns), calc.quo(n, sheet.columns))
        // Turning the paper over its long edge swaps left and right.
        if number == "back" { column = sheet.columns - 1 - column }
        let card = draw(number)
        if sheet.sideways { card = rotate(if number == "back" { -90deg } else { 90deg }, reflow: true, card) }
        place(dx: column * width, dy: row * height, card)
      }
      // A back never lies exactly behind its front, so marks on it would mislead.
      if each.caption != none {
        let count = each.cards.len()
        _cut-marks(calc.min(count, sheet.columns), calc.ceil(count / sheet.columns), width, height)
        _in-left-margin(3mm, _ruler(game.language))
        _in-left-margin(calc.min(height * calc.ceil(85mm / height), 150mm) + 3mm, each.caption)
      }
    })
  }
}
